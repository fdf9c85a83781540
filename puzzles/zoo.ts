// Three girls went to the zoo, each with a relative. Each had an ice lolly and a favourite animal.
import { distincto, eq, everyo, fresh, type Goal, membero, neq, type Var } from 'relato';
import { puzzle, rowOf } from 'relato/puzzle';

const visit = rowOf('girl', 'animal', 'lolly', 'relative');

/** Every visit has one of `items` as its `field`, and no two have the same. */
function usedOnce(field: 'animal' | 'lolly' | 'relative', items: string[], visits: Var): Goal {
  return fresh(items.length, (column) => [
    eq(
      visits,
      column.map((item) => visit({ [field]: item })),
    ),
    distincto(column),
    everyo((item) => membero(item, items), column),
  ]);
}

export const zoo = puzzle({
  title: 'A day at the zoo',
  // The visits have no order. Giving each girl her own row keeps one grouping from being found in several orders.
  structure: ['Ellie', 'Emily', 'Jessica'].map((girl) => visit({ girl })),
  // biome-ignore format: each clue is one line under its statement
  clues: (visits) => ({
    '1. Grandma took Ellie, whose lolly was not the Magnum.':
      fresh((lolly) => [membero(visit({ girl: 'Ellie', relative: 'Grandma', lolly }), visits), neq(lolly, 'Magnum')]),
    '2. The girl who liked the elephant best came with Mum.':
      membero(visit({ animal: 'elephant', relative: 'Mum' }), visits),
    "3. The giraffe lover's lolly was not the Cornetto.":
      fresh((lolly) => [membero(visit({ animal: 'giraffe', lolly }), visits), neq(lolly, 'Cornetto')]),
    '4. The girl who came with Aunt had the Twister, and was not Jessica.':
      fresh((girl) => [membero(visit({ girl, relative: 'Aunt', lolly: 'Twister' }), visits), neq(girl, 'Jessica')]),
    'Each animal was the favourite of one girl.':
      usedOnce('animal', ['elephant', 'giraffe', 'zebra'], visits),
    'Each lolly went to one girl.':
      usedOnce('lolly', ['Cornetto', 'Magnum', 'Twister'], visits),
    'Each relative took one girl.':
      usedOnce('relative', ['Aunt', 'Grandma', 'Mum'], visits),
  }),
  queries: (visits) => ({
    'Who liked the zebra best?': {
      find: (girl) => membero(visit({ girl, animal: 'zebra' }), visits),
      say: (girl) => `${girl} liked the zebra best.`,
    },
  }),
});
