// Three friends took the top three places in a contest. Each has a different name, home city and sport.
import { beforeo, caro, membero } from 'relato';
import { puzzle, rowOf } from 'relato/puzzle';

const friend = rowOf('place', 'name', 'city', 'sport');

export const friends = puzzle({
  title: 'Three friends',
  structure: ['first', 'second', 'third'].map((place) => friend({ place })),
  // biome-ignore format: each clue is one line under its statement
  clues: (ranking) => ({
    '1. Mike, the ice hockey player, finished ahead of the friend from Edmonton.':
      beforeo(friend({ name: 'Mike', sport: 'ice hockey' }), friend({ city: 'Edmonton' }), ranking),
    '2. Simon, of Vancouver, finished ahead of the friend who rows.':
      beforeo(friend({ name: 'Simon', city: 'Vancouver' }), friend({ sport: 'rowing' }), ranking),
    '3. First place went to the friend who plays soccer.':
      caro(ranking, friend({ sport: 'soccer' })),
  }),
  queries: (ranking) => ({
    "Which sport is Julie's?": {
      find: (sport) => membero(friend({ name: 'Julie', sport }), ranking),
      say: (sport) => `Julie's sport is ${sport}.`,
    },
    'Whose home is Calgary?': {
      find: (name) => membero(friend({ name, city: 'Calgary' }), ranking),
      say: (name) => `${name} is from Calgary.`,
    },
    'Who came first?': {
      find: (name) => caro(ranking, friend({ name })),
      say: (name) => `${name} came first.`,
    },
  }),
});
