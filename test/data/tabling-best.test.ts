import fc from 'fast-check';
import { conda, conde, cons, eq, facts, fresh, membero, neq, onceo, project, run, runAll, show, tabled } from 'relato';
import { equal, greater, plus } from 'relato/fd';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const SUMS = {
  project: (a, b, sum) => project([a, b], (x, y) => eq(sum, x + y)),
  fd: (a, b, sum) => equal(sum, plus(a, b)),
};
const SHAPES = {
  left: (path, edge) => [path, edge],
  right: (path, edge) => [edge, path],
  both: (path) => [path, path],
};

function distanceIn(rows, shape = 'left', { sum = 'project', kind = 'min', isMutual = false } = {}) {
  const edge = facts(rows);
  const body = (a, b, length) => {
    const [first, second] = SHAPES[shape](isMutual ? other : distance, edge);
    return conde(
      fresh((m, x, y) => [first(a, m, x), second(m, b, y), SUMS[sum](x, y, length)]),
      edge(a, b, length),
    );
  };
  const distance = tabled('distance', body, { [kind]: 2 });
  const other = tabled((a, b, length) => distance(a, b, length), { [kind]: 2 });
  return distance;
}

const NODES = [0, 1, 2, 3, 4, 5];
const sorted = (rows) => rows.map(String).sort();
const bestOf = (kind, values) => runAll((q) => tabled('pick', (x) => membero(x, values), { [kind]: 0 })(q));

function floydWarshall(rows) {
  const best = NODES.map(() => NODES.map(() => Infinity));
  for (const [a, b, length] of rows) best[a][b] = Math.min(best[a][b], length);
  for (const m of NODES) {
    for (const a of NODES) for (const b of NODES) best[a][b] = Math.min(best[a][b], best[a][m] + best[m][b]);
  }
  return NODES.flatMap((a) => NODES.map((b) => [a, b, best[a][b]])).filter((row) => row[2] < Infinity);
}

test('shortest paths agree with Floyd–Warshall, for every kind of caller', () => {
  const graphs = fc.array(fc.tuple(fc.nat(5), fc.nat(5), fc.nat(9)), { maxLength: 14 });
  // Heights make some weights negative, but no cycle.
  const heights = fc.array(fc.nat(9), { minLength: 6, maxLength: 6 });
  const ways = fc.record({
    sum: fc.constantFrom('project', 'fd'),
    kind: fc.constantFrom('min', 'max'),
    isMutual: fc.boolean(),
  });
  const law = (graph, height, shape, way) => {
    const signed = (rows) => rows.map(([a, b, length]) => [a, b, way.kind === 'min' ? length : -length]);
    const rows = graph.map(([a, b, length]) => [a, b, length + height[a] - height[b]]);
    const expected = sorted(signed(floydWarshall(rows)));
    const distance = distanceIn(signed(rows), shape, way);
    const each = (a, b, goal) => [membero(a, NODES), membero(b, NODES), goal];
    const callers = [
      distance,
      tabled((a, b, length) => distance(a, b, length)),
      tabled((a, b, length) => each(a, b, distance(a, b, length))),
      tabled((a, b, length) => each(a, b, onceo(distance(a, b, length)))),
      (a, b, length) => conda(distance(a, b, length)),
      (a, b, length) => each(a, b, onceo(distance(a, b, length))),
      (a, b, length) => [greater(length, -1000), neq(a, 'none'), distance(a, b, length)],
    ];
    for (const caller of callers) expect(sorted(runAll((a, b, length) => caller(a, b, length)))).toEqual(expected);
  };
  fc.assert(fc.property(graphs, heights, fc.constantFrom(...Object.keys(SHAPES)), ways, law), {
    numRuns: effort(60, 400),
  });
});

test('edit distance agrees with plain dynamic programming', () => {
  const after = (rest, cost, total, a, b) => [edits(a, b, rest), SUMS.project(rest, cost, total)];
  const edits = tabled(
    (a, b, total) =>
      fresh((x, xs, y, ys, rest) =>
        conde(
          eq([a, b, total], [[], [], 0]),
          [eq(a, cons(x, xs)), after(rest, 1, total, xs, b)],
          [eq(b, cons(y, ys)), after(rest, 1, total, a, ys)],
          [
            eq([a, b], [cons(x, xs), cons(y, ys)]),
            conde([eq(x, y), edits(xs, ys, total)], after(rest, 1, total, xs, ys)),
          ],
        ),
      ),
    { min: 2 },
  );
  const law = (a, b) => {
    let row = [0, ...b.map((_letter, at) => at + 1)];
    for (const x of a) {
      const above = row;
      row = [above[0] + 1];
      for (const [at, y] of b.entries())
        row.push(Math.min(row[at] + 1, above[at + 1] + 1, above[at] + Number(x !== y)));
    }
    expect(runAll((total) => edits(a, b, total), { maxSteps: 1_000_000 })).toEqual([row.at(-1)]);
  };
  const words = fc.array(fc.constantFrom(...'abc'), { maxLength: 40, size: 'max' });
  fc.assert(fc.property(words, words, law), { numRuns: effort(20, 100) });
});

test.each(['left', 'right'])('%s recursion is polynomial where each of 2^40 paths beats the one before', (shape) => {
  const diamonds = Array.from({ length: 40 }, (_row, at) => [
    [at, at + 1, 0],
    [at, `by ${at}`, 2 ** (41 - at)],
    [`by ${at}`, at + 1, -(2 ** (41 - at)) - 2 ** (39 - at)],
  ]).flat();
  const rows = [...diamonds, [40, 0, 2 ** 45]];
  for (const edges of [rows, rows.toReversed()]) {
    const distance = distanceIn(edges, shape);
    expect(runAll((length) => distance(0, 40, length), { maxSteps: 500_000 })).toEqual([1 - 2 ** 40]);
  }
});

const ROADS = [
  ['a', 'c', 9],
  ['a', 'b', 1],
  ['b', 'c', 2],
  ['c', 'a', 1],
];

test('a bound or constrained value holds only if it is the best', () => {
  const distance = distanceIn(ROADS);
  expect(runAll((n) => [membero(n, [2, 3, 9]), distance('a', 'c', n)])).toEqual([3]);
  expect(runAll((n) => [neq(n, 3), distance('a', 'c', n)])).toEqual([]);
  expect(runAll((n) => [greater(n, 3), distance('a', 'c', n)])).toEqual([]);
  const least = tabled((_key, value) => membero(value, [2, 1]), { min: 1 });
  expect(runAll((n) => least(n, n))).toEqual([1]);
  expect(runAll((key, n) => least(key, n)).map(show)).toEqual(['[_.0, 1]']);
});

test('a list of a length and a path gives the shortest chain', () => {
  const road = facts(ROADS);
  const route = tabled(
    (to, best) =>
      conde(
        eq([to, best], ['a', [0, ['a']]]),
        fresh((m, x, y, length, path) => [
          [route(m, [x, path]), road(m, to, y), SUMS.fd(x, y, length)],
          eq(best, [length, cons(to, path)]),
        ]),
      ),
    { min: 1 },
  );
  expect(runAll((best) => route('c', best))).toEqual([[3, ['c', 'b', 'a']]]);
});

test('numbers, bigints, strings and lists have an order', () => {
  expect(bestOf('min', [10, 9n, 9.5, Infinity])).toEqual([9n]);
  expect(bestOf('max', ['b', 'ab', 'ba'])).toEqual(['ba']);
  const lists = [[1, ['b']], [1], [1n, ['a', 'z']], [1, ['b'], 0]];
  expect([...bestOf('min', lists), ...bestOf('max', lists)]).toEqual([[1], [1, ['b'], 0]]);
  expect(bestOf('min', [])).toEqual([]);
});

test('any other value is an error that names the relation', () => {
  for (const bad of [Number.NaN, null, undefined, true, { a: 1 }, [2, [Number.NaN]]]) {
    expect(() => bestOf('min', [bad])).toThrow('pick keeps the min of its argument at index 0, which must be a number');
  }
  expect(() => bestOf('max', [1, '2'])).toThrow(/pick keeps the max .* cannot compare/);
  const open = tabled('open', (x) => conde(eq(x, 1), neq(x, 1)), { min: 0 });
  expect(() => run(1, (q) => open(q))).toThrow(/open keeps .* is a logic variable/);
});

test('bad options are refused', () => {
  const define = (options) => () => tabled('pair', (a, b) => eq(a, b), options);
  for (const min of [2, -1, 0.5, '1']) expect(define({ min })).toThrow(/min must be .*: pair has 2 parameters/);
  expect(define({ min: 0, max: 1 })).toThrow('given both');
  expect(define({ least: 0 })).toThrow('no option "least"');
  expect(define(1)).toThrow('must be an object');
});

test.each(Object.keys(SHAPES))('a negative cycle stops at the limits, with %s recursion', (shape) => {
  const distance = distanceIn([...ROADS, ['b', 'a', -2]], shape);
  expect(() => run(1, (length) => distance('a', 'c', length), { maxSteps: 50_000 })).toThrow('50000 steps');
});

test('an endless table beside it holds up no best answer', () => {
  const distance = distanceIn(ROADS, 'right');
  const deeper = tabled((term) => deeper([term]));
  const either = tabled((length) => conde(deeper(0), distance('a', 'c', length)));
  expect(run(1, (length) => either(length), { maxSteps: 1_000_000 })).toEqual([3]);
});

test('a question about its own best is refused', () => {
  const own = tabled('own', (x) => conde(eq(x, 1), onceo(own(x))), { min: 0 });
  expect(() => runAll((q) => own(q))).toThrow('own is tabled');
});
