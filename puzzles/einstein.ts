// Five houses stand in a row. No two have the same colour, or owners with the same nationality, cigar, pet or drink.
import { caro, lefto, membero, nexto, ntho } from 'relato';
import { puzzle, rowOf } from 'relato/puzzle';

export const house = rowOf('house', 'colour', 'owner', 'cigar', 'pet', 'drink');

export const einstein = puzzle({
  title: "Einstein's fish",
  structure: [1, 2, 3, 4, 5].map((number) => house({ house: number })),
  // biome-ignore format: each clue is one line under its statement
  clues: (street) => ({
    "1. The red house is the Brit's.":
      membero(house({ owner: 'Brit', colour: 'red' }), street),
    '2. The dog belongs to the Swede.':
      membero(house({ owner: 'Swede', pet: 'dog' }), street),
    "3. Tea is the Dane's drink.":
      membero(house({ owner: 'Dane', drink: 'tea' }), street),
    '4. The green house stands directly left of the white one.':
      lefto(house({ colour: 'green' }), house({ colour: 'white' }), street),
    '5. Coffee is drunk in the green house.':
      membero(house({ colour: 'green', drink: 'coffee' }), street),
    '6. The bird belongs to the Pall Mall smoker.':
      membero(house({ cigar: 'Pall Mall', pet: 'bird' }), street),
    '7. Dunhill is smoked in the yellow house.':
      membero(house({ colour: 'yellow', cigar: 'Dunhill' }), street),
    '8. Milk is drunk in the middle house.':
      ntho(2, street, house({ drink: 'milk' })),
    "9. The leftmost house is the Norwegian's.":
      caro(street, house({ owner: 'Norwegian' })),
    '10. The cat lives next door to the Blend smoker.':
      nexto(house({ cigar: 'Blend' }), house({ pet: 'cat' }), street),
    '11. The horse lives next door to the Dunhill smoker.':
      nexto(house({ pet: 'horse' }), house({ cigar: 'Dunhill' }), street),
    "12. Beer is the Bluemaster smoker's drink.":
      membero(house({ cigar: 'Bluemaster', drink: 'beer' }), street),
    "13. Prince is the German's cigar.":
      membero(house({ owner: 'German', cigar: 'Prince' }), street),
    "14. The blue house stands beside the Norwegian's.":
      nexto(house({ owner: 'Norwegian' }), house({ colour: 'blue' }), street),
    '15. Water is drunk next door to the Blend smoker.':
      nexto(house({ cigar: 'Blend' }), house({ drink: 'water' }), street),
  }),
  queries: (street) => ({
    'Whose pet is the fish?': {
      find: (owner) => membero(house({ owner, pet: 'fish' }), street),
      say: (owner) => `The ${owner} keeps the fish.`,
    },
  }),
});
