// Compiled by types.test.ts and never run.
import { _, aggregate, constraint, eq, facts, forall, holds, isVar, not, runAll, type Var, when } from 'relato';

declare const text: Var<string>;
declare const count: Var<number>;
declare const texts: Var<string[]>;
declare const rows: Var<[number, string][]>;
const sale = facts([['tea', 3]]);

holds([not(sale(text, _)), not([sale(text, count), eq(count, 1)])], { maxSteps: 10 }) satisfies boolean;
// @ts-expect-error a negation takes a goal
not(true);

forall(
  (a, b) => sale(a, b),
  (a) => eq(a, 'tea'),
);
forall(
  (item: Var<string>) => sale(item, _),
  (item) => eq(item, 'tea'),
);
forall(
  (item: Var<string>) => sale(item, _),
  // @ts-expect-error the goal has the condition's variables
  (item) => eq(item, 1),
);

runAll((n, items) => [aggregate('count', () => sale(_, _), n), aggregate('list', (a, b) => sale(a, b), items)]);
aggregate('sum', (price) => sale(_, price), count);
aggregate('sum', (price) => sale(_, price), 3);
aggregate('min', (item) => sale(item, _), text);
aggregate('list', (item) => sale(item, _), texts);
aggregate('sum', (price: Var<number>, item: Var<string>) => sale(item, price), count, { distinct: true });
aggregate('max', (item: Var<string>) => sale(item, _), text);
aggregate('list', (item: Var<string>) => sale(item, _), texts);
aggregate('list', (price: Var<number>, item: Var<string>) => sale(item, price), rows);
// @ts-expect-error a count is a number
aggregate('count', (item) => sale(item, _), text);
// @ts-expect-error strings have no sum
aggregate('sum', (item: Var<string>) => sale(item, _), count);
// @ts-expect-error the list is of numbers
aggregate('list', (price: Var<number>) => sale(_, price), texts);
// @ts-expect-error no such kind
aggregate('mean', (price) => sale(_, price), count);

when([text, count], (item, price) => eq(count, item.length + price));
// @ts-expect-error the value is a string
when([text], (item) => eq(count, item * 2));

const even = constraint<[number]>('even', (n) => (isVar(n) ? undefined : n % 2 === 0));
even(count);
constraint('short', (word) => (isVar(word) ? 'not yet' : word.length < 4))(text);
constraint('positive', (n: number | Var<number>) => (isVar(n) ? undefined : n > 0))(count);
// @ts-expect-error it takes a number
even(text);
// @ts-expect-error the value may still be a variable
constraint<[number]>('odd', (n) => n % 2 === 1);
