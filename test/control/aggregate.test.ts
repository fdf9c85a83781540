import {
  _,
  aggregate,
  alwayso,
  conde,
  defrel,
  eq,
  facts,
  fail,
  fresh,
  holds,
  membero,
  neq,
  not,
  runAll,
  SearchStopped,
  show,
  when,
} from 'relato';
import { less, range, within } from 'relato/fd';
import { expect, test } from 'vitest';

const sale = facts([
  ['tea', 3],
  ['milk', 2],
  ['tea', 3],
  ['tea', 1],
]);
const outcome = (kind, body, options?) => runAll((result) => aggregate(kind, body, result, options));
const KINDS = ['count', 'sum', 'min', 'max', 'list'];

test('each kind, with equal values counted, with repeats dropped, and with no answers', () => {
  const each = (body, options?) => KINDS.map((kind) => outcome(kind, body, options));
  expect(each((n) => sale('tea', n))).toEqual([[3], [7], [1], [3], [[3, 3, 1]]]);
  expect(each((n) => sale('tea', n), { distinct: true })).toEqual([[2], [4], [1], [3], [[3, 1]]]);
  expect(each((n) => sale('gin', n))).toEqual([[0], [0], [], [], [[]]]);
  expect(outcome('max', (best) => fresh((item, n) => [sale(item, n), eq(best, [n, item])]))).toEqual([[3, 'tea']]);
  expect(outcome('count', () => sale(_, _))).toEqual([4]);
  expect(outcome('sum', (n) => membero(n, [1n, 2n]))).toEqual([3n]);
  expect(
    outcome(
      'sum',
      (n, item) =>
        membero(
          [n, item],
          [
            [1, 'a'],
            [1, 'b'],
            [1, 'a'],
          ],
        ),
      { distinct: true },
    ),
  ).toEqual([2]);
});

test('a list is what runAll gives, in its order, with the constraints of unbound parts', () => {
  const body = (a, b) => [conde(membero(a, [1, 2]), eq(a, 3)), membero(b, ['x', 'y'])];
  expect(outcome('list', body)).toEqual([runAll(body)]);
  expect(outcome('list', (x) => conde(neq(x, 1), eq(x, [_]))).map(show)).toEqual(['[_.0, [_.1]] where _.0 =/= 1']);
  expect(outcome('list', (x) => within(x, range(1, 3)))).toEqual([[1, 2, 3]]);
  expect(outcome('count', (x) => fresh((y) => [within([x, y], range(1, 3)), less(x, y)]))).toEqual([2]);
});

test('it waits for the key, so grouping is binding that', () => {
  const total = defrel((item, sum) => aggregate('sum', (n) => sale(item, n), sum));
  const groups = [
    ['gin', 0],
    ['milk', 2],
    ['tea', 7],
  ];
  expect(runAll((item, sum) => [total(item, sum), membero(item, ['tea', 'milk', 'gin'])]).sort()).toEqual(groups);
  expect(runAll((item) => [total(item, 2), sale(item, _)])).toEqual(['milk']);
  const below = (n, count) => aggregate('count', (x) => [within(x, range(1, 9)), less(x, n)], count);
  expect(runAll((n) => [below(n, 3), within(n, range(1, 9))])).toEqual([4]);
  expect(runAll((q) => fresh((a) => [aggregate('sum', (x) => membero(x, [a, 1]), q), eq(a, 5)]))).toEqual([6]);
  const other = (a, items) => aggregate('list', (x) => neq(x, a), items);
  expect(runAll((q) => fresh((a) => [other(a, q), eq(a, 5)])).map(show)).toEqual(['[_.0] where _.0 =/= 5']);
});

test('aggregates nest, and one may wait for another', () => {
  const most = (q) => aggregate('max', (n, item) => [aggregate('count', () => sale(item, _), n), sale(item, _)], q);
  expect(runAll((q) => most(q))).toEqual([3]);
  const often = (q) => fresh((n) => [aggregate('count', () => sale(_, n), q), most(n)]);
  expect(runAll((q) => often(q))).toEqual([2]);
  expect(outcome('list', (item) => [not(sale(item, 3)), sale(item, _)])).toEqual([['milk']]);
});

test('a variable that it reads must be bound in the end, and one that it does not read need not be', () => {
  const never = 'aggregate waits for a variable that is never bound';
  expect(() => runAll((item, n) => aggregate('count', (x) => sale(item, x), n))).toThrow(never);
  expect(() => holds(fresh((item) => aggregate('count', (x) => sale(item, x), _)))).toThrow(never);
  expect(() => runAll((a, items) => aggregate('list', (x) => eq(x, a), items))).toThrow(never);
  expect(runAll((n) => fresh((a) => aggregate('count', (x) => membero(x, [a, a]), n)))).toEqual([2]);
  expect(runAll((q) => fresh((item) => [aggregate('count', (x) => sale(item, x), q), fail]))).toEqual([]);
  expect(() => outcome('count', (x) => not(eq(x, 1)))).toThrow('not(_.0 == 1) waits for a variable');
  expect(() => outcome('count', (x) => when([x], () => fail))).toThrow('when waits for a variable');
});

test('it stops at the limits of its run', () => {
  expect(() =>
    holds(
      aggregate('count', () => alwayso(), _),
      { maxSteps: 10_000 },
    ),
  ).toThrow(SearchStopped);
});

test('bad input is named', () => {
  expect(() => outcome('sum', (item) => sale(item, _))).toThrow('aggregate can sum only numbers, but met "tea"');
  expect(() => outcome('sum', (n) => eq(n, _))).toThrow('but met a logic variable');
  expect(() => outcome('min', (n) => membero(n, [1, 'a']))).toThrow('cannot compare');
  expect(() => outcome('sum', (n) => membero(n, [1, 2n]))).toThrow('both numbers and bigints');
  expect(() => outcome('mean', (n) => sale(_, n))).toThrow('one of count, sum, min, max, list, but is "mean"');
  expect(() => outcome('sum', () => sale(_, _))).toThrow("needs a parameter for 'sum' to read");
  expect(() => outcome('sum', sale(_, _))).toThrow('aggregate takes a function');
  expect(() => outcome('sum', (n) => sale(_, n), { unique: true })).toThrow('no option "unique"');
  expect(() => aggregate('count', (n) => sale(_, n))).toThrow('takes a kind, a callback and a result');
});
