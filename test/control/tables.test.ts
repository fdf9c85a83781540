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
  neq,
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

test('a value comes once, whether it is bound before or after a table that waits', () => {
  const banned = facts([['u', 'c']]);
  const reach = tabled((user, a, b) => [
    conde(
      edge(a, b),
      fresh((via) => [reach(user, a, via), edge(via, b)]),
    ),
    not(banned(user, b)),
  ]);
  expect(runAll((b) => fresh((user) => [reach(user, 'a', b), eq(user, 'v')])).sort()).toEqual(['a', 'b', 'c']);
  for (const clauses of [(x) => [not(eq(x, 1)), eq(x, 2), neq(x, 3)], (x) => [neq(x, 3), eq(x, 2), not(eq(x, 1))]]) {
    const any = tabled((x) => conde(...clauses(x)));
    expect(runAll((q) => [any(q), within(q, range(1, 4))]).sort()).toEqual([1, 2, 3, 4]);
  }
});

test('the best value is the same whether its key is bound before or after', () => {
  const steps = tabled(
    (a, b, n) =>
      conde(
        [eq(a, b), eq(n, 0)],
        fresh((via, rest) => [edge(a, via), steps(via, b, rest), equal(n, plus(rest, 1))]),
      ),
    { min: 2 },
  );
  const pairs = (body) => runAll(body).map(String).sort();
  expect(pairs((a, b, n) => [steps(a, b, n), node(a), node(b)])).toEqual(
    pairs((a, b, n) => [node(a), node(b), steps(a, b, n)]),
  );
  for (const differs of [neq, (a, b) => not(eq(a, b))]) {
    const price = tabled((key, n) => conde(eq(n, 5), [differs(key, 'b'), eq(n, 1)], [eq(key, 'a'), eq(n, 1)]), {
      min: 1,
    });
    expect(pairs((key, n) => [price(key, n), membero(key, ['a', 'b', 'c'])])).toEqual(['a,1', 'b,5', 'c,1']);
  }
  const degree = tabled(
    (a, n) =>
      conde(
        aggregate('count', (b) => edge(a, b), n),
        eq(n, 1),
      ),
    { max: 1 },
  );
  expect(pairs((a, n) => [degree(a, n), node(a)])).toEqual(['a,1', 'b,2', 'c,1', 'd,1']);
  expect(runAll((a) => [degree(a, 2), node(a)])).toEqual(['b']);
  expect(runAll((q) => tabled((n) => within(n, range(3, 9)), { min: 0 })(q))).toEqual([3]);
});
