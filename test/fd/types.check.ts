import { fresh } from 'relato';
import { distinct, equal, plus, range, sum, within } from 'relato/fd';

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
