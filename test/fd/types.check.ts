import { fresh } from 'relato';
import {
  distinct,
  element,
  equal,
  label,
  less,
  minimize,
  notEqual,
  occurrences,
  plus,
  range,
  sum,
  table,
  within,
} from 'relato/fd';

fresh<[number, number[], string]>((n, list, text) => [
  within([n, [n, plus(n, 1)]], range(1, n)),
  within(n, list),
  distinct(list),
  equal(sum(list), sum([n, 2], [3, 4])),
  // @ts-expect-error a string is no operand
  equal(text, 1),
  // @ts-expect-error a variable that holds a list is no operand
  within(list, [1, 2]),
]);

type Colour = 'red' | 'blue';
fresh<[Colour, Colour, number]>((door, roof, price) => [
  within([door, roof], ['red', 'blue']),
  distinct([door, roof, 'red']),
  notEqual(door, 'blue'),
  equal(occurrences([door, roof], 'red'), 1),
  equal(element(['red', 'blue'], price), roof),
  table(
    [door, price],
    [
      ['red', 3],
      ['blue', 4],
    ],
  ),
  label([door, price], { value: 'max' }),
  // @ts-expect-error a word that the variable cannot be
  within(door, ['red', 'bleu']),
  // @ts-expect-error
  equal(door, 'bleu'),
  // @ts-expect-error
  equal(occurrences([door, roof], 'bleu'), 1),
  // @ts-expect-error
  table([door, price], [['bleu', 3]]),
  // @ts-expect-error
  equal(element([door, roof], price), 'bleu'),
  // @ts-expect-error words have no order
  less(door, roof),
]);

const best = minimize<[number, Colour]>((price, door) => table([door, price], [['red', 3]]), { ground: true });
best satisfies [number, Colour] | undefined;
// @ts-expect-error there may be no answer
best satisfies [number, Colour];
