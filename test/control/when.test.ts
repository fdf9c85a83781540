import {
  appendo,
  conde,
  constraint,
  constraintsOf,
  defrel,
  eq,
  fail,
  fresh,
  holds,
  isVar,
  membero,
  numbero,
  partial,
  project,
  run,
  runAll,
  show,
  succeed,
  tabled,
  when,
} from 'relato';
import { equal, plus, range, within } from 'relato/fd';
import { expect, test } from 'vitest';

const isOdd = (x) => when([x], (value) => (value % 2 === 1 ? succeed : fail));
const doubled = defrel((x, y) => when([x], (value) => eq(y, 2 * value)));

test('when runs its goal as soon as the values are ground, and once', () => {
  expect(runAll((q) => [isOdd(q), membero(q, [1, 2, 3])]).sort()).toEqual([1, 3]);
  expect(runAll((q) => fresh((a, b) => [doubled(b, q), doubled(a, b), eq(a, 1)]))).toEqual([4]);
  const seen = (q) => fresh((a, b) => [doubled(a, b), eq(a, 1), project([b], (value) => eq(q, value + 1))]);
  expect(runAll((q) => seen(q))).toEqual([3]);
  const length = (items, n) => when([items], (value) => eq(n, value.length));
  expect(runAll((q) => fresh((items) => [length(items, q), appendo([1, 2], [3], items)]))).toEqual([3]);
  const either = (a, b, q) => when([a, b], (x, y) => conde(eq(q, x), eq(q, y)));
  expect(runAll((q) => fresh((a, b, c) => [either(a, b, q), eq(a, c), eq([b, c], [2, 1])])).sort()).toEqual([1, 2]);
});

test('labelling wakes it', () => {
  expect(runAll((q) => [isOdd(q), within(q, range(1, 99))])).toEqual(
    Array.from({ length: 50 }, (_n, at) => 2 * at + 1),
  );
  expect(runAll((q) => fresh((n) => [doubled(n, q), within(n, range(1, 3))]))).toEqual([2, 4, 6]);
  expect(runAll((q) => fresh((n) => [isOdd(n), within(q, range(1, 4)), equal(n, plus(q, 1))]))).toEqual([2, 4]);
  const parity = (n, q) => when([n], (value) => eq(q, value % 2));
  expect(runAll((q) => fresh((n) => [parity(n, q), within(n, range(1, 6))])).sort()).toEqual([0, 1]);
  const upTo = (n, q) => when([n], (value) => within(q, range(1, value)));
  expect(runAll((n, q) => [upTo(n, q), within(n, [1, 2])]).sort()).toEqual([
    [1, 1],
    [2, 1],
    [2, 2],
  ]);
  const impossible = (n) => when([n], () => fresh((r) => [partial(r, { a: 1 }), numbero(r)]));
  expect(runAll((n) => [impossible(n), within(n, [1, 2])])).toEqual([]);
});

test('one that is left is printed, or is an error if the answer has no place for it', () => {
  expect(runAll((q) => isOdd(q)).map(show)).toEqual(['_.0 where when(goal(_.0))']);
  expect(() => holds(fresh((x) => isOdd(x)))).toThrow('when waits for a variable that is never bound');
});

test('a long list that is bound item by item costs by its length, and a recursion starves no one', () => {
  const ground = (q) => fresh(20_000, (items) => [when([items], () => eq(q, 1)), items.map((item) => eq(item, 0))]);
  expect(runAll((q) => ground(q), { maxSteps: 200_000 })).toEqual([1]);
  const spin = defrel((x) => when([x], () => spin(x)));
  expect(run(1, (q) => conde(spin(0), eq(q, 1)), { search: 'interleave' })).toEqual([1]);
});

const even = constraint('even', (n) => (isVar(n) ? undefined : n % 2 === 0));
const ascending = constraint('ascending', (items) => {
  const known = items.filter((item) => !isVar(item));
  if (known.some((item, at) => item <= known[at - 1])) return false;
  return known.length === items.length || 'not yet';
});

test('a constraint is tested at each binding, by labelling and in tables too', () => {
  expect(runAll((q) => [even(q), membero(q, [1, 2, 3, 4])])).toEqual([2, 4]);
  expect(runAll((q) => [even(q), within(q, range(1, 5))])).toEqual([2, 4]);
  expect(runAll((a, b) => [ascending([a, 2, b]), eq(b, 1)])).toEqual([]);
  expect(holds(fresh((n) => [even(n), within(n, [1, 3])]))).toBe(false);
  const stored = tabled((x) => conde(stored(x), even(x)));
  expect(runAll((q) => [stored(q), membero(q, [1, 2])])).toEqual([2]);
});

test('a constraint that cannot tell yet is printed once', () => {
  expect(runAll((x, y) => [even(x), even(y), eq(x, y)]).map(show)).toEqual(['[_.0, _.0] where even(_.0)']);
  expect(constraintsOf(runAll((q) => even(q))[0]).map(({ kind, term }) => [kind, `${term}`])).toEqual([
    ['even', '_.0'],
  ]);
  expect(runAll((a, b) => ascending([a, b])).map(show)).toEqual(['[_.0, _.1] where ascending([_.0, _.1])']);
  const either = constraint('either', (a, b) => a === 1 || b === 1 || (isVar(a) || isVar(b) ? undefined : false));
  expect(runAll((a, b) => [either(a, b), eq(a, 1)]).map(show)).toEqual(['[1, _.0]']);
});

test('bad input is named', () => {
  expect(() => when(1, () => succeed)).toThrow('when takes an array and a function');
  expect(() => holds(when([], () => true))).toThrow("the result of when's callback must be a goal, but is true");
  expect(() => constraint((n) => n)).toThrow('constraint takes 2 arguments');
  expect(() => even(1, 2)).toThrow('even takes 1 argument');
  expect(() => holds(constraint('odd', (n) => n % 2)(1))).toThrow('the test of odd must say true, false or undefined');
  expect(() => holds(constraint('lazy', (_n) => {})(1))).toThrow('the test of lazy said "not yet" of values with no');
});
