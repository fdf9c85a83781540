import { _, conde, cons, defrel, eq, fresh, neq, project, run, runAll, SearchStopped, show, succeed } from 'relato';
import {
  atLeast,
  atMost,
  digits,
  distance,
  distinct,
  equal,
  less,
  minus,
  notEqual,
  plus,
  range,
  sum,
  times,
  within,
} from 'relato/fd';
import { describe, expect, test } from 'vitest';
import { domainOf } from '../../src/fd/cell.js';
import { Primitive } from '../../src/kernel/goals.js';

const MAX = Number.MAX_SAFE_INTEGER;
const HUGE = range(0, 1e15);

/** The values left to the first variable before any labelling. */
function propagated(body) {
  let values = 'failed';
  const look = (_state, term) => {
    values = domainOf(term).values();
    return false;
  };
  runAll((_q) => fresh((x, y, z) => [body(x, y, z), new Primitive(look, x)]));
  return values;
}

describe('propagation', () => {
  test('a constant, a negation and a distance keep holes', () => {
    expect(propagated((x, y) => [equal(x, plus(y, 2)), within(y, [1, 5, 900])])).toEqual([3, 7, 902]);
    expect(propagated((x, y) => [equal(x, minus(10, y)), within(y, [1, 5])])).toEqual([5, 9]);
    expect(propagated((x, y) => [equal(distance(x, y), 1), within(y, [1, 5])])).toEqual([0, 2, 4, 6]);
  });

  test('distinct places a value that fits one variable, and counts values', () => {
    expect(propagated((x, y, z) => [within(x, [1, 2, 3]), within([y, z], [1, 2]), distinct([x, y, z])])).toEqual([3]);
    expect(propagated((x, y, z) => [within([x, y, z], [1, 2]), distinct([x, y, z])])).toBe('failed');
  });

  test.each([
    ['a cycle of orders', (x, y, z) => [less(x, y), atMost(y, z), atMost(z, x)]],
    ['a cycle of sums', (x, y, z) => [within(z, [1, 2]), equal(plus(x, z), y), atMost(y, x)]],
    ['an order between aliases', (x, y) => [less(x, y), eq(x, y)]],
    ['distinct aliases', (x, y, z) => [distinct([x, y, z]), eq(x, z)]],
    ['an odd sum of even terms', (x, y) => equal(sum([x, y], [2, -4]), 1)],
  ])('%s fails soon on huge domains', (_name, body) => {
    expect(runAll((x, y, z) => [within([x, y, z], HUGE), body(x, y, z)], { maxSteps: 50_000 })).toEqual([]);
  });

  test('a cycle waits for its domains', () => {
    expect(runAll((x, y) => [atLeast(x, 0), less(x, y), less(y, x), within([x, y], range(0, 9))])).toEqual([]);
  });

  test('binding several variables at once to what is no integer fails', () => {
    for (const other of [1.5, 'a', [1], null, Number.NaN, 1n]) {
      expect(runAll((x, y) => [less(x, y), distinct([x, y]), eq([y, x], [other, 0])])).toEqual([]);
    }
  });
});

describe('labelling', () => {
  test('is lazy, and starts with the smallest domain', () => {
    const answers = run(3, (x, y) => [within(x, HUGE), within(y, [7, 8])]);
    expect(answers.map(String)).toEqual(['0,7', '1,7', '2,7']);
  });

  test('is fair to other branches, and can be stopped', () => {
    const hopeless = fresh(14, (xs) => [
      within(xs, range(1, 13)),
      xs.map((x, at) => xs.slice(0, at).map((y) => notEqual(x, y))),
    ]);
    expect(run(1, (q) => conde(hopeless, [within(q, [1, 2])]), { search: 'interleave' })).toEqual([1]);
    expect(() => runAll((_q) => hopeless, { maxSteps: 5000 })).toThrow(SearchStopped);
  });

  test('a witness obeys other constraints and leaves no trace', () => {
    expect(runAll((q) => fresh((h) => [within(h, [1, 2]), neq(q, h)])).map(show)).toEqual(['_.0']);
    expect(runAll((_q) => fresh((h) => [within(h, [1, 2]), neq(h, 1), neq(h, 2)]))).toEqual([]);
  });

  test('answers do not repeat when a hidden variable decides a domain', () => {
    expect(runAll((q) => fresh((top) => [within(q, range(1, top)), within(top, [2, 3])]))).toEqual([1, 2, 3]);
  });

  test('many variables and deep or shared expressions', () => {
    expect(run(1, (q) => fresh(5000, (xs) => [eq(q, xs), within(xs, range(1, 3))]))[0]).toHaveLength(5000);
    const deep = (x) => Array.from({ length: 20_000 }).reduce((total) => plus(total, 1), x);
    expect(runAll((x) => equal(deep(x), 20_001))).toEqual([1]);
    const doubled = (x) => Array.from({ length: 40 }).reduce((total) => plus(total, total), x);
    expect(runAll((x, y) => [eq(x, 1), equal(doubled(x), y)])).toEqual([[1, 2 ** 40]]);
  });
});

test('works in relations, with wildcards, late lists and project', () => {
  const factors = defrel((a, b, n) => [within([a, b], range(2, n)), atMost(a, b), equal(times(a, b), n)]);
  expect(runAll((a) => factors(a, _, 36))).toEqual([2, 3, 4, 6]);
  expect(
    runAll((x) =>
      fresh((rest) => [distinct(cons(x, rest)), equal(sum(rest), 3), within(x, [1, 2, 3]), eq(rest, [1, 2])]),
    ),
  ).toEqual([3]);
  expect(runAll((x) => [equal(times(2, x), 8), project([x], (value) => (value === 4 ? succeed : eq(0, 1)))])).toEqual([
    4,
  ]);
});

describe('limits', () => {
  test('sums are exact up to the last safe integer', () => {
    expect(runAll((x) => equal(plus(MAX, MAX, x), plus(MAX, 1)))).toEqual([1 - MAX]);
    expect(runAll((x) => [within(x, range(MAX - 2, MAX)), notEqual(times(3, x), times(3, MAX - 1))])).toEqual([
      MAX - 2,
      MAX,
    ]);
    expect(runAll((x, y) => [within([x, y], range(2 ** 30, 2 ** 40)), equal(times(x, y), 5)])).toEqual([]);
  });

  test.each([
    [/answer has a finite-domain constraint but no domain/, (x) => less(x, 5)],
    [/outside the answer .* no domain/, (x) => [within(x, [1, 2]), less(x, _)]],
    [/still unbound/, (x) => distinct(x)],
    [/finite integer, but is 1.5/, (x) => within(x, range(0, 1.5))],
    [/finite integer, but is Infinity/, (x) => within(x, range(0, Infinity))],
    [/finite integer, but is "a"/, (x) => within(x, [1, 'a'])],
    [/range or a list/, (x) => within(x, 5)],
    [/argument 2 of less/, (x) => less(x, 2.5)],
    [/safe integers/, (x) => within(x, range(0, 2 ** 53))],
    [/safe integers/, (x) => equal(x, plus(MAX, 1))],
    [/safe integers/, (x) => fresh((y) => [within(y, [2 ** 30, 2 ** 31]), equal(x, times(y, y))])],
    [/safe integers/, (x) => equal(x, digits(new Array(20).fill(1)))],
  ])('%s', (message, body) => {
    expect(() => runAll(body)).toThrow(message);
  });
});
