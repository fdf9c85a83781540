import fc from 'fast-check';
import { _, Cons, conde, cons, defrel, eq, fresh, neq, run, runAll, show, Unbound } from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';
import { buildTerm, terms } from '../support/programs.js';

const holds = (goal) => run(1, (_q) => goal).length === 1;

test('unification is symmetric and gives a unifier', () => {
  const law = (a, b) => {
    const unified = (swap) =>
      runAll((x, y, z, left, right) => {
        const sides = [a, b].map((term) => buildTerm(term, [x, y, z]));
        return [eq([left, right], sides), swap ? eq(sides[1], sides[0]) : eq(sides[0], sides[1])];
      });
    expect(unified(false).map(show)).toEqual(unified(true).map(show));
    for (const answer of unified(false)) expect(show(answer[3])).toBe(show(answer[4]));
  };
  fc.assert(fc.property(terms, terms, law), { numRuns: effort(100, 500) });
});

test('the order of goals does not change a finite answer set', () => {
  const goal = fc.tuple(fc.constantFrom(eq, neq), fc.record({ v: fc.nat(2) }), terms);
  const choices = fc.array(fc.array(goal, { minLength: 1, maxLength: 3 }), { maxLength: 4 });
  const orders = choices.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  const solve = (all) =>
    runAll((x, y, z) =>
      all.map((choice) => conde(...choice.map(([form, ...sides]) => form(...buildTerm(sides, [x, y, z]))))),
    )
      .map((answer) => show(answer).split(' where')[0])
      .sort();
  fc.assert(fc.property(orders, ([one, other]) => void expect(solve(one)).toEqual(solve(other))));
});

test('atoms are equal as Map keys are', () => {
  const atoms = [
    0,
    -0,
    1,
    1n,
    '1',
    '',
    Number.NaN,
    true,
    false,
    null,
    undefined,
    Symbol.for('a'),
    'a',
    Symbol('()'),
    [],
    {},
  ];
  for (const a of atoms) {
    for (const b of atoms) {
      expect(holds(eq(a, b))).toBe(new Set([a]).has(b));
      expect(holds(fresh((x) => [neq(x, a), eq(x, b)]))).toBe(!new Set([a]).has(b));
    }
    expect(runAll((q) => eq(q, a))).toEqual([a]);
  }
});

test('an array is a proper list, and a hole is undefined', () => {
  expect(runAll((head, tail) => eq(cons(head, tail), [1, 2]))).toEqual([[1, [2]]]);
  expect(runAll((q) => eq(q, cons(1, cons(2, []))))).toEqual([[1, 2]]);
  expect(runAll((q) => eq(q, cons(1, 2)))).toStrictEqual([new Cons(1, 2)]);
  expect(runAll((q) => eq(q, new Array(1)))).toStrictEqual([[undefined]]);
});

test('records need equal keys, in any order and of any name', () => {
  expect(runAll((a, b) => eq({ a, b: 2 }, { b, a: 1 }))).toEqual([[1, 2]]);
  expect(holds(eq({ a: 1 }, { a: 1, b: undefined }))).toBe(false);
  expect(holds(eq({ head: 1, tail: 2 }, cons(1, 2)))).toBe(false);
  const text = '{"z":0,"__proto__":{"x":1},"constructor":2}';
  expect(JSON.stringify(runAll((q) => eq(q, JSON.parse(text)))[0])).toBe(text);
});

test('other objects are opaque', () => {
  class Point {}
  for (const make of [() => new Date(0), () => new Map(), () => () => 1, () => new Point()]) {
    const value = make();
    expect(holds(eq(value, make()))).toBe(false);
    expect(runAll((q) => eq([q], [value]))[0]).toBe(value);
  }
});

test('the occurs check sees through lists, records and aliases', () => {
  expect(runAll((q) => eq(q, [1, { a: q }]))).toEqual([]);
  expect(runAll((x, y) => eq([x, y], [[y], [x]]))).toEqual([]);
});

test('an unbound variable is an Unbound and no string', () => {
  const [[x, y, z]] = runAll((a, _b, c) => eq(a, c));
  expect(x).toBeInstanceOf(Unbound);
  expect(`${x} ${y} ${z}`).toBe('_.0 _.1 _.0');
});

test('_ is new at each place, and shared inside the relation it is passed to', () => {
  const twice = defrel((x, both) => eq(both, [x, x]));
  const row = [_];
  const anyRow = eq(row, [1]);
  expect(holds(eq([_, _, row, row], [1, 2, [3], [4]]))).toBe(true);
  expect(holds([anyRow, eq(row, [2]), anyRow])).toBe(true);
  expect([holds(twice(_, [1, 1])), holds(twice(_, [1, 2]))]).toEqual([true, false]);
});

test('inputs are never written to', () => {
  expect(runAll((q) => eq(Object.freeze([Object.freeze({ a: q })]), [{ a: 1 }]))).toEqual([1]);
});
