// Four boys share a couch. No two have the same name, age, shirt colour, taste in films or snack.
import { beforeo, caro, conde, defrel, lasto, lefto, membero, ntho } from 'relato';
import { puzzle, rowOf } from 'relato/puzzle';

const boy = rowOf('seat', 'name', 'age', 'shirt', 'films', 'snack');

const atEndo = defrel((x, list) => conde(caro(list, x), lasto(list, x)));

// `middle` is one variable, so both comparisons are about the same boy.
const inOrdero = defrel((left, middle, right, list) => [beforeo(left, middle, list), beforeo(middle, right, list)]);

export const couch = puzzle({
  title: 'Four boys on a couch',
  structure: [1, 2, 3, 4].map((seat) => boy({ seat })),
  // biome-ignore format: each clue is one line under its statement
  clues: (boys) => ({
    '1. Joshua has an end seat.':
      atEndo(boy({ name: 'Joshua' }), boys),
    '2. The black shirt is somewhere left of the ten-year-old.':
      beforeo(boy({ shirt: 'black' }), boy({ age: 10 }), boys),
    '3. The horror fan is Joshua.':
      membero(boy({ name: 'Joshua', films: 'horror' }), boys),
    '4. The boy in the third seat is fourteen.':
      ntho(2, boys, boy({ age: 14 })),
    '5. From the left come the thirteen-year-old, later the red shirt, and later the action fan.':
      inOrdero(boy({ age: 13 }), boy({ shirt: 'red' }), boy({ films: 'action' }), boys),
    '6. The thriller fan is Daniel.':
      membero(boy({ name: 'Daniel', films: 'thriller' }), boys),
    '7. The cookies are in an end seat.':
      atEndo(boy({ snack: 'cookies' }), boys),
    '8. The black shirt is directly left of the thriller fan.':
      lefto(boy({ shirt: 'black' }), boy({ films: 'thriller' }), boys),
    '9. The comedy fan is directly left of the crackers.':
      lefto(boy({ films: 'comedy' }), boy({ snack: 'crackers' }), boys),
    '10. From the left come the popcorn, later the red shirt, and later Nicholas.':
      inOrdero(boy({ snack: 'popcorn' }), boy({ shirt: 'red' }), boy({ name: 'Nicholas' }), boys),
    '11. The thriller fan has an end seat.':
      atEndo(boy({ films: 'thriller' }), boys),
    '12. From the left come Joshua, later Nicholas, and later Daniel.':
      inOrdero(boy({ name: 'Joshua' }), boy({ name: 'Nicholas' }), boy({ name: 'Daniel' }), boys),
    '13. Simon, aged twelve, has the chocolate.':
      membero(boy({ name: 'Simon', age: 12, snack: 'chocolate' }), boys),
    '14. The green shirt is in the leftmost seat.':
      caro(boys, boy({ shirt: 'green' })),
  }),
  queries: (boys) => ({
    'Which films does the boy in white prefer?': {
      find: (films) => membero(boy({ shirt: 'white', films }), boys),
      say: (films) => `The boy in white prefers ${films} films.`,
    },
    'Which shirt does Simon wear?': {
      find: (shirt) => membero(boy({ name: 'Simon', shirt }), boys),
      say: (shirt) => `Simon wears the ${shirt} shirt.`,
    },
    "What is Daniel's age?": {
      find: (age) => membero(boy({ name: 'Daniel', age }), boys),
      say: (age) => `Daniel is ${age}.`,
    },
  }),
});
