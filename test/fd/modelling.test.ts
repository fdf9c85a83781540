import { conde, defrel, eq, fresh, membero, run, runAll, tabled } from 'relato';
import {
  circuit,
  cumulative,
  distance,
  distinct,
  either,
  element,
  equal,
  implies,
  less,
  maximum,
  minimum,
  noOverlap,
  notEqual,
  occurrences,
  plus,
  range,
  reify,
  table,
  within,
} from 'relato/fd';
import { describe, expect, test } from 'vitest';
import { between } from './rules.js';

describe('words', () => {
  test('are tried in the order of their own within', () => {
    const answers = runAll((x, y) => [within(x, ['b', 'a']), within(y, ['a', 'b'])]);
    expect(answers.join(' ')).toBe('b,a b,b a,a a,b');
  });

  test('get their domain from a table, or from what they equal', () => {
    expect(runAll((x, y) => [equal(y, x), table([x], [['on'], ['off']])])).toEqual([
      ['on', 'on'],
      ['off', 'off'],
    ]);
  });

  test('are no integers', () => {
    expect(runAll((x) => [within(x, ['a', 'b']), less(x, 5)])).toEqual([]);
    expect(runAll((x) => [within(x, ['a', 'b']), eq(x, 0)])).toEqual([]);
    expect(runAll((x) => [within(x, [0, 1]), eq(x, 'a')])).toEqual([]);
    expect(() => within(0, ['a', 1])).toThrow('unless all are words');
  });

  test('pass through a table of answers', () => {
    const differing = tabled((x, y) => [within([x, y], ['a', 'b', 'c']), notEqual(x, y)]);
    const answers = runAll((x, y) => [within(y, ['c', 'z']), differing(x, y)]);
    expect(answers.sort().join(' ')).toBe('a,c b,c');
  });
});

test('a condition makes no choice, so it repeats no answer', () => {
  expect(runAll((x) => [within(x, [1, 2]), either(less(x, 3), less(x, 4))])).toEqual([1, 2]);
});

test('lists and rows may be bound later', () => {
  const late = (goalOf, value) => runAll((q) => fresh((list) => [goalOf(list, q), eq(list, value)]));
  expect(late((list, q) => equal(q, maximum(list)), [3, 8, 5])).toEqual([8]);
  expect(late((list, q) => equal(element(list, q), 5), [5, 8, 5])).toEqual([0, 2]);
  expect(late((list, q) => equal(occurrences(list, 'a'), q), ['a', 'b', 'a'])).toEqual([2]);
  expect(
    late(
      (rows, q) => table([q, 2], rows),
      [
        [1, 2],
        [3, 4],
      ],
    ),
  ).toEqual([1]);
  expect(late((lengths, q) => [within(q, range(0, 3)), noOverlap([0, q], lengths)], [3, 1])).toEqual([3]);
});

test('a relation that states them may be called many times', () => {
  const step = defrel((from, to) => [
    within(to, range(0, 400)),
    implies(less(from, 1000), equal(to, plus(minimum([from, 399]), 1))),
  ]);
  const chain = (last) => fresh(300, (xs) => [eq(xs[0], 0), xs.map((x, at) => step(x, xs[at + 1] ?? last))]);
  expect(runAll(chain)).toEqual([300]);
});

test('five stops have 24 round trips', () => {
  expect(runAll((q) => fresh(5, (next) => [eq(q, next), circuit(next)]))).toHaveLength(24);
});

test.each([
  ['must be a condition', (x) => implies(membero(x, [1]), less(x, 1))],
  ['argument 1 of reify must be a condition', (x) => reify(conde(eq(x, 1), eq(x, 2)), 1)],
  ['row 2 of a table has 1 value, but the table has 2 variables', (x) => table([x, x], [[1, 2], [1]])],
  ['value 1 in row 2 of a table must be a word', (x) => table([x], [['a'], [1]])],
  ['the rows of a table must be a list', (x) => table([x], 5)],
  ['noOverlap needs a length for each start, but has 2 starts and 1 length', (x) => noOverlap([x, 1], [1])],
  ['cumulative needs a use for each start', (x) => cumulative([x], [1], [], 2)],
  ['the list of element has both integers and words', (x) => equal(x, element([10, '20'], 0))],
  ['must be a finite integer, but is 1.5', (x) => fresh((list) => [eq(list, [1.5]), noOverlap([x], list)])],
  ['needs a list, but has 2', (x) => fresh((list) => [eq(list, 2), noOverlap([x], list)])],
  ['minimum needs at least one item', (x) => equal(x, minimum([]))],
  ['item 2 of circuit must be a finite integer', (x) => circuit([x, 0.5])],
])('a fault is named: %s', (message, body) => {
  expect(() => runAll(body)).toThrow(message);
});

describe('growth, in steps', () => {
  test('distinct over 1,000 variables', () => {
    const body = (q) => fresh(1000, (xs) => [eq(q, xs), within(xs, range(1, 1000)), distinct(xs)]);
    expect(run(1, body, { maxSteps: 50_000 })).toEqual([between(1, 1000)]);
  });

  test('10,000 values barred from one variable', () => {
    const body = (x) => [between(0, 9999).map((value) => notEqual(x, 2 * value)), within(x, range(0, 19_999))];
    expect(runAll(body, { maxSteps: 500_000 })).toHaveLength(10_000);
  });

  test.each([
    ['|x|', (x) => distance(x, 0)],
    ['the greater of x and 0', (x) => maximum([x, 0])],
  ])('x is never 1 more than %s', (_name, expression) => {
    const body = (x) => [within(x, range(1, 1e9)), equal(x, plus(expression(x), 1))];
    expect(runAll(body, { maxSteps: 50_000 })).toEqual([]);
  });
});
