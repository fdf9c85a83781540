import fc from 'fast-check';
import {
  _,
  conde,
  cons,
  defrel,
  disj,
  eq,
  facts,
  fresh,
  neq,
  partial,
  query,
  run,
  runAll,
  SearchStopped,
  show,
} from 'relato';
import { expect, test } from 'vitest';
import { Disjunction } from '../../src/kernel/goals.js';
import { defaults } from '../support/switches.js';

const day = new Date(0);
const atoms = [0, -0, 1, 1n, '1', Number.NaN, null, undefined, true, Symbol.for('a'), day, new Date(0)];
const compounds = [[], [1], ['1'], [1, [day]], [[1], day], cons(1, 1), {}, { a: 1, b: 0 }, { b: -0, a: 1 }, { a: 1 }];
const cell = fc.constantFrom(...atoms, ...compounds);
const open = fc.constantFrom(
  (x) => x,
  (_x, y) => y,
  (x, y) => cons(x, y),
  (x) => ({ a: 1, b: x }),
);
const argument = fc.oneof(
  open,
  cell.map((value) => () => value),
);

/** Of two equal records, an answer has the key order of the one that was bound first. */
function withSortedKeys(value) {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}

test('a look-up gives the answers of a scan, in its order, whatever follows it', () => {
  const law = (rows, first, second) => {
    const ask = (relation) =>
      runAll((x, y, z, row) => [
        relation(first(x, y), second(x, y), row),
        conde(
          fresh(() => eq(z, 1)),
          relation(_, x, z),
        ),
      ]);
    const numbered = rows.map((row, at) => [...row, at]);
    const scan = (...args) => new Disjunction(numbered.map((row) => eq(args, row)));
    const named = (relation) => (a, b, c) => fresh((p, q, r) => [eq([p, q, r], [a, b, c]), relation(p, q, r)]);
    const objects = facts(numbered.map(([a, b, c]) => ({ c, a, b })));
    // Reordering counts a look-up's rows in its own way.
    const inOrder = (answers) =>
      defaults.search === 'reorder' ? answers.map(withSortedKeys).map(show).sort() : answers;
    const expected = inOrder(ask(named(scan)));
    expect(inOrder(ask(named(facts(numbered))))).toEqual(expected);
    expect(inOrder(ask(named((a, b, c) => objects({ a, b, c }))))).toEqual(expected);
  };
  fc.assert(fc.property(fc.array(fc.tuple(cell, cell), { maxLength: 40, size: 'max' }), argument, argument, law));
});

test('a compound key is found through its bound variables', () => {
  const place = facts([
    [[1, { n: 2 }], 'a'],
    [[1, { n: 3 }], 'b'],
  ]);
  expect(runAll((q) => fresh((n, rest) => [eq(n, 3), eq(rest, [{ n }]), place(cons(1, rest), q)]))).toEqual(['b']);
});

test('objects are queried by any of their keys, and a row that lacks one does not match', () => {
  const rows = [{ name: 'Ada', age: 36 }, { name: 'Bo' }, { name: 'Cy', age: undefined }, { name: 'Di' }];
  const person = facts(rows);
  const aged = defrel((name, age) => person({ age, name }));
  expect(runAll((name) => aged(name, _))).toEqual(['Ada', 'Cy']);
  expect(runAll((name) => aged(name, undefined))).toEqual(['Cy']);
  expect(runAll((_q) => person({}))).toHaveLength(4);
  expect(runAll((row) => person(row))).toStrictEqual(rows);
  expect(runAll((row) => [partial(row, { age: 36 }), person(row)])).toEqual([rows[0]]);
  expect(() => person({ nmae: 1 })).toThrow('no fact has the key "nmae"; the keys are "name", "age"');
  expect(() => runAll((q) => [eq(q, 1), person(q)])).toThrow('queried with a record, not 1');
  expect(runAll((q) => facts([JSON.parse('{"__proto__":1}')])({ ['__proto__']: q }))).toEqual([1]);
});

test('later changes to the input do not reach it', () => {
  const rows = [[1, [2]]];
  const relation = facts(rows);
  rows[0][1].push(3);
  rows[0][0] = 9;
  rows.push([1, 4]);
  expect(runAll((q) => relation(1, q))).toEqual([[2]]);
});

test('any iterable will do, and no rows hold of nothing', () => {
  expect(runAll((q) => facts(new Map([['a', 1]]))(q, 1))).toEqual(['a']);
  expect(runAll((q) => disj([facts([])(q, 1), facts([])({ q })]))).toEqual([]);
});

test('bad rows are refused by number', () => {
  const loop = [];
  loop.push(loop);
  expect(() => facts('ab')).toThrow('facts takes an array');
  expect(() => facts([1])).toThrow('fact 1 must be a tuple or a record, but is 1');
  expect(() => facts([[1, 2], [1]])).toThrow('fact 2 must be of length 2, as the first is, but is of length 1');
  expect(() => facts([[1], { a: 1 }])).toThrow('fact 2 must be a tuple');
  expect(() => facts([{ a: 1 }, day])).toThrow(
    'fact 2 must be a record, as the first is, but is an instance of a class',
  );
  expect(() => facts([[1], [[_]]])).toThrow('fact 2, column 1: a fact cannot hold a logic variable');
  expect(() => facts([{ a: [] }, { a: loop }])).toThrow('fact 2, key "a": cyclic data');
  expect(() => facts([[1, 2]])(1)).toThrow('takes 2 arguments, but was given 1');
});

test('rows come lazily, the narrowest index is used, and a long scan can be stopped', () => {
  const row = facts(Array.from({ length: 20_000 }, (_item, at) => ['same', at, at + 1]));
  const limit = { maxSteps: 50 };
  expect(run(2, (q) => [neq(q, 0), row(_, q, _)], limit)).toEqual([1, 2]);
  expect(runAll((q) => row('same', 19_000, q), limit)).toEqual([19_001]);
  expect(() => runAll((q) => row(_, q, q), { maxSteps: 5000 })).toThrow(SearchStopped);
  expect([...query((q) => row(_, q, _))]).toHaveLength(20_000);
});
