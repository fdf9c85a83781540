/** A house is a list of these five. */
export const ATTRIBUTES = ['colour', 'nation', 'cigar', 'pet', 'drink'];

/** Einstein's clues in their usual order, then the fish: a relation, and what is known of each house that it takes. */
export const CLUES = [
  ['member', { nation: 'brit', colour: 'red' }],
  ['member', { nation: 'swede', pet: 'dog' }],
  ['member', { nation: 'dane', drink: 'tea' }],
  ['left', { colour: 'green' }, { colour: 'white' }],
  ['member', { colour: 'green', drink: 'coffee' }],
  ['member', { cigar: 'pallmall', pet: 'bird' }],
  ['member', { colour: 'yellow', cigar: 'dunhill' }],
  ['middle', { drink: 'milk' }],
  ['first', { nation: 'norwegian' }],
  ['next', { cigar: 'blend' }, { pet: 'cat' }],
  ['next', { pet: 'horse' }, { cigar: 'dunhill' }],
  ['member', { cigar: 'bluemaster', drink: 'beer' }],
  ['member', { nation: 'german', cigar: 'prince' }],
  ['next', { nation: 'norwegian' }, { colour: 'blue' }],
  ['next', { cigar: 'blend' }, { drink: 'water' }],
  ['member', { pet: 'fish' }],
];

const STREET = [
  ['yellow', 'norwegian', 'dunhill', 'cat', 'water'],
  ['blue', 'dane', 'blend', 'horse', 'tea'],
  ['red', 'brit', 'pallmall', 'bird', 'milk'],
  ['green', 'german', 'prince', 'fish', 'coffee'],
  ['white', 'swede', 'bluemaster', 'dog', 'beer'],
];

export const ITEMS = Array.from({ length: 100 }, (_, at) => at);

/** Every engine has a function for each key, which must return these answers in this order. */
export const PROBLEMS = {
  einstein: { title: 'Einstein, all solutions', answers: [STREET] },
  join: { title: `\`appendo\`, join two lists of ${ITEMS.length}`, answers: [[...ITEMS, ...ITEMS]] },
  split: {
    title: `\`appendo\`, all splits of ${ITEMS.length}`,
    answers: [...ITEMS, ITEMS.length].map((at) => [ITEMS.slice(0, at), ITEMS.slice(at)]),
  },
};
