import {
  _,
  aggregate,
  conde,
  eq,
  facts,
  fail,
  fresh,
  holds,
  membero,
  not,
  runAll,
  show,
  succeed,
  tabled,
  when,
} from 'relato';
import { equal, plus, range, within } from 'relato/fd';
import { expect, test } from 'vitest';

const edge = facts([
  ['a', 'b'],
  ['b', 'a'],
  ['b', 'c'],
  ['d', 'c'],
]);
const node = (x) => membero(x, ['a', 'b', 'c', 'd']);
const path = tabled('path', (a, b) =>
  conde(
    edge(a, b),
    fresh((via) => [path(a, via), edge(via, b)]),
  ),
);

test('negations and aggregates work over tables and inside them', () => {
  expect(runAll((q) => [not(path('a', q)), node(q)])).toEqual(['d']);
  expect(runAll((n) => aggregate('count', (a, b) => path(a, b), n))).toEqual([7]);
  const open = tabled((a, b) => [
    not(path(b, b)),
    conde(
      edge(a, b),
      fresh((via) => [open(a, via), edge(via, b)]),
    ),
  ]);
  expect(
    runAll((a, b) => open(a, b))
      .map(String)
      .sort(),
  ).toEqual(['b,c', 'd,c']);
  const reach = tabled((a, n) => [aggregate('count', (b) => path(a, b), n), node(a)]);
  expect(
    runAll((a, n) => reach(a, n))
      .map(String)
      .sort(),
  ).toEqual(['a,3', 'b,3', 'c,0', 'd,1']);
});

test('they share the tables of the run', () => {
  let calls = 0;
  const counted = tabled((x) => when([], () => eq(x, ++calls)));
  expect(runAll((q) => [not(not(counted(_))), aggregate('sum', (x) => counted(x), q), counted(_)])).toEqual([1]);
  expect(calls).toBe(1);
});

test('a goal that a table leaves waiting goes on waiting in the caller', () => {
  const acyclic = tabled((x) => conde(acyclic(x), not(path(x, x))));
  expect(runAll((q) => [acyclic(q), node(q)]).sort()).toEqual(['c', 'd']);
  expect(runAll((q) => acyclic(q)).map(show)).toEqual(['_.0 where not(goal(_.0))']);
  const degree = tabled((a, n) => aggregate('count', (b) => edge(a, b), n));
  expect(runAll((a) => [degree(a, 2), node(a)])).toEqual(['b']);
  expect(() => runAll((a) => degree(a, 2))).toThrow('aggregate waits for a variable that is never bound');
  const beforeOdd = tabled((x) => fresh((y) => [equal(y, plus(x, 1)), when([y], (n) => (n % 2 ? succeed : fail))]));
  expect(runAll((q) => [beforeOdd(q), within(q, range(1, 4))])).toEqual([2, 4]);
});

test('recursion through negation is an error that names the relation, but only if a call depends on itself', () => {
  const winner = (move) => {
    const wins = tabled('wins', (x) => fresh((y) => [not(wins(y)), move(x, y)]));
    return wins;
  };
  const line = facts([
    [1, 2],
    [2, 3],
    [3, 4],
  ]);
  expect(runAll((q) => winner(line)(q)).sort()).toEqual([1, 3]);
  expect(() =>
    holds(
      winner(
        facts([
          [1, 2],
          [2, 1],
        ]),
      )(1),
    ),
  ).toThrow(/^wins is tabled.*recursion through negation/);
  const size = tabled('size', (n) => aggregate('count', (m) => size(m), n));
  expect(() => runAll((q) => size(q))).toThrow('size is tabled');
});
