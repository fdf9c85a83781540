import fc from 'fast-check';
import {
  absento,
  conda,
  conde,
  cons,
  disj,
  eq,
  facts,
  fail,
  fresh,
  membero,
  neq,
  nevero,
  onceo,
  project,
  run,
  runAll,
  show,
  succeed,
  tabled,
} from 'relato';
import { expect, test } from 'vitest';
import { defaults } from '../support/switches.js';

const edgesOf = (pairs) => (a, b) => disj(pairs.map((edge) => eq([a, b], edge)));
const not = (goal) => conda([goal, fail], succeed);
const tally = tabled((marks) =>
  conde(
    fresh((rest) => [tally(rest), eq(marks, cons('i', rest))]),
    eq(marks, []),
  ),
);

const SHAPES = {
  left: (path, edge, a, m, b) => [path(a, m), edge(m, b)],
  right: (path, edge, a, m, b) => [edge(a, m), path(m, b)],
  both: (path, _edge, a, m, b) => [path(a, m), path(m, b)],
};

test('reachability agrees with a plain fixed-point loop', () => {
  const graphs = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 10 });
  const law = (pairs, shape, mutual, start) => {
    const closure = new Map(pairs.map((edge) => [`${edge}`, edge]));
    for (const [a, m] of closure.values())
      for (const [from, b] of pairs) if (from === m) closure.set(`${a},${b}`, [a, b]);
    const edge = edgesOf(pairs);
    const path = tabled((a, b) =>
      conde(
        fresh((m) => SHAPES[shape](mutual ? other : path, edge, a, m, b)),
        edge(a, b),
      ),
    );
    const other = tabled((a, b) => path(a, b));
    const expected = [...closure.keys()].sort();
    expect(
      runAll((a, b) => path(a, b))
        .map(String)
        .sort(),
    ).toEqual(expected);
    const fromStart = runAll((a, b) => [eq(a, start), path(a, b)]);
    expect(fromStart.map(String).sort()).toEqual(expected.filter((key) => key.startsWith(`${start},`)));
    const unreached = runAll((b) => [membero(b, [0, 1, 2, 3, 4, 5]), not(path(start, b))]);
    expect(unreached.sort()).toEqual([0, 1, 2, 3, 4, 5].filter((b) => !closure.has(`${start},${b}`)));
  };
  fc.assert(fc.property(graphs, fc.constantFrom(...Object.keys(SHAPES)), fc.boolean(), fc.nat(5), law));
});

test('answers are the same by the rules for values, and up to the names of variables', () => {
  const values = [{ a: 1, b: [2] }, { b: [2], a: 1 }, Number.NaN, Number.NaN, 0, -0, '0', 0n];
  const some = tabled((x) =>
    conde(
      membero(x, values),
      fresh((y) => eq(x, [y, y])),
      fresh((y) => eq(x, [y, y])),
      fresh((y, z) => eq(x, [y, z])),
    ),
  );
  expect(
    runAll((q) => some(q))
      .map(show)
      .sort(),
  ).toEqual(['"0"', '0', '0n', 'NaN', '[_.0, _.0]', '[_.0, _.1]', '{ a: 1, b: [2] }']);
});

test('answers keep their constraints, which do not pile up', () => {
  const allowed = tabled((x) =>
    conde(
      fresh((y) => [allowed(x), neq(x, 1), neq(x, [y])]),
      [neq(x, 1), absento('a', x)],
    ),
  );
  expect(runAll((q) => allowed(q)).map(show)).toEqual(['_.0 where _.0 =/= 1, absento("a", _.0)']);
});

test('an endless table yields answers and holds up no other', () => {
  const bit = tabled((x) => membero(x, [0, 1, 0]));
  expect(run(3, (q) => tally(q)).map((marks) => marks.length)).toEqual([0, 1, 2]);
  expect(runAll((q) => fresh((marks) => [onceo(tally(marks)), bit(q)])).sort()).toEqual([0, 1]);
  const late = tabled((x) => conde(nevero(), eq(x, 1)));
  expect(run(1, (q) => late(q), { search: 'interleave' })).toEqual([1]);
  const neverEnding = () => runAll((q) => [tally(q), fail], { maxSteps: 5000 });
  if (defaults.search === 'reorder') expect(neverEnding()).toEqual([]);
  else expect(neverEnding).toThrow('5000 steps');
});

test('a long ring of tables is complete, and an endless chain of new calls starves no answer', () => {
  const edge = facts(Array.from({ length: 70 }, (_row, at) => [at, (at + 1) % 70]));
  const path = tabled((a, b) =>
    conde(
      edge(a, b),
      fresh((m) => [edge(a, m), path(m, b)]),
    ),
  );
  expect(new Set(runAll((a, b) => path(a, b)).map(String)).size).toBe(70 * 70);
  const deeper = tabled((term) => deeper([term]));
  const either = tabled((x) => conde(deeper(0), path(0, x)));
  expect(new Set(run(70, (q) => either(q), { maxSteps: 1_000_000 })).size).toBe(70);
});

test('tables belong to one run', () => {
  let current = 1;
  const latest = tabled((x) => project([], () => eq(x, current)));
  expect(runAll((q) => latest(q))).toEqual([1]);
  current = 2;
  expect(runAll((q) => latest(q))).toEqual([2]);
});

test('tables nest deeply, also through negation', () => {
  const below = (n, goal) => project([n], (value) => (value === 0 ? fail : goal(value - 1)));
  const grounded = tabled((n) => conde(eq(n, 0), below(n, grounded)));
  const odd = tabled((n) => below(n, (less) => not(odd(less))));
  expect(runAll((_q) => grounded(20_000))).toHaveLength(1);
  expect(runAll((n) => [membero(n, [5000, 5001]), odd(n)])).toEqual([5001]);
});

test('a question about its own table is refused, and an error reaches the caller', () => {
  const liar = tabled('liar', () => not(liar()));
  expect(() => runAll((_q) => liar())).toThrow('liar is tabled, and the question');
  expect(() => runAll((x, q) => [eq(x, 1), tabled((y) => eq(y, x))(q)])).toThrow('pass it as an argument');
  const faulty = tabled((_x) => fresh(() => 5));
  expect(() => runAll((q) => faulty(q))).toThrow('must be a goal');
});
