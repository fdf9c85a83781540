import fc from 'fast-check';
import * as relato from 'relato';
import * as fd from 'relato/fd';
import { describe, expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const { absento, conde, cons, defrel, eq, fresh, membero, neq, numbero, partial, project, run, runAll, tabled } =
  relato;
const { SearchStopped, show, stringo } = relato;
const { atLeast, equal, greater, less, minus, notEqual, plus, range, times, within } = fd;

// A body is data. A number is the nth variable in scope, counting from the newest.
const variable = fc.nat(4);
const constant = fc.constantFrom(0, 1, 2, 'a').map((value) => ({ value }));
const term = fc.oneof(
  { weight: 4, arbitrary: variable },
  { weight: 2, arbitrary: constant },
  fc.tuple(variable, fc.oneof(variable, constant)),
);
const kind = (...names) => fc.constantFrom(...names);
const { goals } = fc.letrec((tie) => ({
  goals: fc.array(tie('goal'), { minLength: 1, maxLength: 4 }),
  goal: fc.oneof(
    { maxDepth: 2 },
    { weight: 4, arbitrary: fc.tuple(kind('neq', 'neq', 'eq', 'absento'), term, term) },
    { weight: 3, arbitrary: fc.tuple(kind('within'), variable) },
    { weight: 2, arbitrary: fc.tuple(kind('less', 'notEqual', 'successor'), variable, variable) },
    { weight: 2, arbitrary: fc.tuple(kind('partial'), variable, term) },
    fc.tuple(kind('numbero', 'stringo'), variable),
    fc.tuple(kind('inner', 'self'), variable, variable),
    { weight: 2, arbitrary: fc.tuple(kind('fresh'), tie('goals')) },
    fc.tuple(kind('conde'), tie('goals'), tie('goals')),
  ),
}));

const UNIVERSE = [0, 1, 2, 'a', [0, 1], { a: 1 }];

function build(list, scope, relations) {
  const value = (part) => (Array.isArray(part) ? part.map(value) : (part.value ?? scope[part % scope.length]));
  const forms = {
    eq,
    neq,
    absento,
    numbero,
    stringo,
    less,
    notEqual,
    within: (x) => within(x, [0, 1]),
    successor: (x, y) => [within(x, range(0, 2)), equal(x, plus(y, 1))],
    partial: (record, a) => partial(record, { a }),
    ...relations,
  };
  return list.map(([name, ...args]) => {
    if (name === 'conde') return conde(...args.map((clause) => build(clause, scope, relations)));
    if (name === 'fresh') return fresh((h) => build(args[0], [h, ...scope], relations));
    return forms[name](...args.map(value));
  });
}

function groundInstances(define, program, maxSteps) {
  const hiding = (body, relations) => (x, y) => fresh((h, k) => build(body, [x, h, y, k], relations));
  const never = () => relato.fail;
  const inner = define((x, y) => hiding(program.inner, { inner: never, self: inner })(x, y));
  const outer = define((x, y) => {
    const clause = (body) => hiding(body, { inner, self: outer })(x, y);
    return conde(clause(program.first), clause(program.second));
  });
  const ask = (x, y) => [
    build(program.caller, [x, y], { inner: () => [], self: () => [] }),
    outer(x, y),
    membero(x, UNIVERSE),
    membero(y, UNIVERSE),
  ];
  return [...new Set(runAll(ask, { maxSteps }).map(show))].sort();
}

function unlessEndless(solve) {
  try {
    return solve();
  } catch (error) {
    fc.pre(!(error instanceof SearchStopped || /has a finite-domain constraint but no domain/.test(error.message)));
    throw error;
  }
}

test('where a relation ends with defrel, it ends with tabled and has the same ground instances', () => {
  const caller = fc.oneof(fc.constant([]), goals);
  const law = (program) => {
    const expected = unlessEndless(() => groundInstances(defrel, program, 3000));
    expect(groundInstances(tabled, program, 2_000_000)).toEqual(expected);
  };
  fc.assert(fc.property(fc.record({ inner: goals, first: goals, second: goals, caller }), law), {
    numRuns: effort(200, 1500),
  });
});

describe.each([defrel, tabled])('%o', (define) => {
  test('keeps the constraints on hidden variables', () => {
    const apart = define((x, y) => fresh((h) => [within(h, [0, 1]), neq(x, h), neq(y, h)]));
    expect(runAll((x, y) => [apart(x, y), eq(x, 0), eq(y, 1)])).toEqual([]);
    expect(runAll((x, y) => [apart(x, y), eq(x, 5), eq(y, 6)])).toEqual([[5, 6]]);
    const field = define((x) => fresh((h) => [partial(h, { a: x }), absento(1, h)]));
    expect(runAll((x) => [field(x), membero(x, [1, 2])])).toEqual([2]);
    const pigeons = (a, b, c) => [within([a, b, c], [0, 1]), notEqual(a, b), notEqual(b, c), notEqual(a, c)];
    const never = define((x, y) => [fresh(pigeons), less(x, y)]);
    expect(runAll((x, y) => [never(x, y), within([x, y], [0, 1])])).toEqual([]);
    const settled = define((x) => fresh((h, k) => [neq([x, h], [1, k]), eq(h, k)]));
    expect(runAll((x) => [settled(x), membero(x, [1, 2])])).toEqual([2]);
  });

  test("ends where the caller's constraints bound it, and gives each answer once", () => {
    const rabbits = define((month, pairs) =>
      conde(
        [eq(month, 0), eq(pairs, 0)],
        [eq(month, 1), eq(pairs, 1)],
        fresh((m1, m2, p1, p2) => [
          [greater(month, 1), equal(m1, minus(month, 1)), equal(m2, minus(month, 2))],
          [rabbits(m1, p1), rabbits(m2, p2), equal(pairs, plus(p1, p2))],
        ]),
      ),
    );
    expect(runAll((month) => [within(month, range(0, 6)), rabbits(month, 5)])).toEqual([5]);
    const natural = define((n) =>
      conde(
        eq(n, 0),
        fresh((m) => [atLeast(m, 0), equal(n, plus(m, 1)), natural(m)]),
      ),
    );
    const small = define((n) => [within(n, range(0, 40)), natural(n)]);
    expect(runAll((n) => small(n)).sort((a, b) => a - b)).toEqual([...Array(41).keys()]);
    const ones = define((x) =>
      conde(
        eq(x, 'a'),
        fresh((rest) => [eq(x, cons(1, rest)), ones(rest)]),
      ),
    );
    for (const bound of [stringo, (x) => absento(1, x)]) expect(runAll((x) => [bound(x), ones(x)])).toEqual(['a']);
  });

  test('leaves a wide domain for the caller to narrow', () => {
    const even = define((x) => fresh((half) => [within([x, half], range(0, 1e12)), equal(x, times(2, half))]));
    expect(runAll((x) => [even(x), within(x, [3, 4, 1e11])])).toEqual([4, 1e11]);
  });

  test('raises only an error that the search reaches', () => {
    const slow = defrel((list) =>
      conde(
        eq(list, []),
        fresh((head, rest) => [eq(list, cons(head, rest)), slow(rest)]),
      ),
    );
    const explode = () =>
      project([], () => {
        throw new Error('boom');
      });
    const boom = define((_x) => explode());
    const ok = define((x) => eq(x, 'ok'));
    const zeros = (count) => Array(count).fill(0);
    const race = (n) => (q) => conde([slow(zeros(n + n / 10)), boom(q)], [slow(zeros(n)), ok(q)]);
    for (const n of [300, 3000]) expect(run(1, race(n), { search: 'interleave' })).toEqual(['ok']);
    expect(() => runAll(race(300))).toThrow('boom');
    const late = define((x) => conde(ok(x), [slow(zeros(9)), boom(x)]));
    expect(run(1, (q) => late(q))).toEqual(['ok']);
    expect(() => runAll((q) => late(q))).toThrow('boom');
    const guarded = define((x) => conde([eq(x, 'bad'), explode()], eq(x, 1)));
    expect(runAll((q) => [numbero(q), guarded(q)])).toEqual([1]);
  });
});

test('an error in one branch of an endless table is raised in the end', () => {
  const faulty = tabled((_x) => fresh(() => 5));
  const count = tabled((n) =>
    conde(
      eq(n, 0),
      faulty(n),
      fresh((m) => [count(m), equal(n, plus(m, 1))]),
    ),
  );
  expect(() => runAll((n) => count(n))).toThrow('must be a goal');
});

test('left recursion still ends where constraints or hidden variables would pile up', () => {
  const loop = tabled((x) =>
    conde(
      eq(x, x),
      fresh((h) => [loop(x), within(h, [0, 1]), neq(x, h)]),
    ),
  );
  expect(new Set(runAll((x) => [loop(x), membero(x, [0, 1])]))).toEqual(new Set([0, 1]));
  const walk = tabled((a, b) =>
    conde(
      neq(a, b),
      fresh((m) => [walk(a, m), within(m, [0, 1]), neq(m, b)]),
    ),
  );
  expect(new Set(runAll((a, b) => [walk(a, b), eq(a, 0), membero(b, [0, 1])]).map(String)).size).toBe(2);
  const down = tabled((n) =>
    conde(
      eq(n, 3),
      fresh((m) => [less(n, m), atLeast(n, 0), down(m)]),
    ),
  );
  expect(new Set(runAll((n) => [within(n, range(0, 1e9)), down(n)]))).toEqual(new Set([0, 1, 2, 3]));
});

test('a hidden integer that has no domain, and that no caller can reach, is taken to exist', () => {
  const above = tabled((x) => fresh((bit, large) => [within(bit, [0, 1]), less(bit, large), neq(x, bit)]));
  expect(runAll((x) => [above(x), membero(x, [0, 1])])).toEqual([0, 1]);
});

test('an answer comes once, whichever table finds it', () => {
  const other = tabled((x) => fresh((h) => [within([x, h], range(0, 3000)), conde(less(x, h), less(h, x))]));
  expect(runAll((x) => [atLeast(x, 1), other(x)])).toHaveLength(3000);
  const coins = tabled((purse, sum) =>
    conde(
      [eq(purse, []), eq(sum, 0)],
      fresh((coin, rest, less) => [
        [eq(purse, cons(coin, rest)), within(coin, [1, 2])],
        [atLeast(less, 0), equal(sum, plus(coin, less)), coins(rest, less)],
      ]),
    ),
  );
  expect(runAll((purse, sum) => [within(sum, range(0, 5)), coins(purse, sum)])).toHaveLength(20);
  const walk = tabled((a, b) =>
    conde(
      neq(a, b),
      fresh((m) => [walk(a, m), within(m, range(0, 20)), neq(m, b)]),
    ),
  );
  expect(runAll((a, b) => [walk(a, b), eq(a, 1), eq(b, 1)])).toEqual([[1, 1]]);
});
