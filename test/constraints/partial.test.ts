import fc from 'fast-check';
import {
  _,
  absento,
  conde,
  cons,
  defrel,
  eq,
  fresh,
  neq,
  numbero,
  partial,
  runAll,
  show,
  stringo,
  symbolo,
  tabled,
} from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** The answers for `x` must be these in every order of the goals, in a query and in a relation. */
function expectInAnyOrder(goals, expected) {
  for (const order of orders([...goals(1, 2, 3).keys()])) {
    const body = (x) => fresh((y, z) => order.map((at) => goals(x, y, z)[at]));
    expect(runAll(body).map(show)).toEqual(expected);
    expect(runAll(defrel(body)).map(show)).toEqual(expected);
  }
}

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, undefined),
    tie('record'),
    fc.array(tie('value'), { maxLength: 1 }),
  ),
  record: fc.record({ a: tie('value'), b: tie('value') }, { requiredKeys: [] }),
}));
const record = fc.record({ a: value, b: value }, { requiredKeys: [] });

function fits(data, pattern) {
  if (Object(pattern) !== pattern || Object(data) !== data) return data === pattern;
  if (Array.isArray(data) !== Array.isArray(pattern) || data.length !== pattern.length) return false;
  return Object.keys(pattern).every((key) => key in data && fits(data[key], pattern[key]));
}

test('two patterns agree with a plain match, before or after the record is bound', () => {
  const law = (data, first, second, position) => {
    const goals = (x, y) => [partial(x, first), partial(y, second), eq(x, y)].toSpliced(position, 0, eq(x, data));
    expect(runAll(goals)).toHaveLength(fits(data, first) && fits(data, second) ? 1 : 0);
  };
  const cases = record.chain((data) => {
    const pattern = fc.oneof(record, fc.constant(data), fc.subarray(Object.entries(data)).map(Object.fromEntries));
    return fc.tuple(fc.constant(data), pattern, pattern, fc.nat(3));
  });
  fc.assert(
    fc.property(cases, (args) => law(...args)),
    { numRuns: effort(100, 500) },
  );
});

test('patterns on one variable unify their common keys', () => {
  expectInAnyOrder(
    (x, y, z) => [partial(x, { a: 1, b: z }), partial(y, { a: z, c: 3 }), eq(x, y)],
    ['_.0 where partial(_.0, { a: 1, b: 1, c: 3 })'],
  );
  expectInAnyOrder((x, y) => [partial(x, { a: 1 }), partial(y, { a: 2 }), eq(x, y)], []);
  expectInAnyOrder((x) => [partial(x, { a: 1 }), conde(partial(x, { a: 2 }), eq(x, { a: 1 }))], ['{ a: 1 }']);
});

test('objects written in a pattern are partial, and the value of a variable is exact', () => {
  const id = { type: 'Id' };
  const call = {
    args: [
      { type: 'Id', name: 'a' },
      { type: 'Id', name: 'b' },
    ],
    at: 0,
  };
  expectInAnyOrder((x, y) => [eq(y, call), partial(y, { args: cons({ name: x }, _) })], ['"a"']);
  expectInAnyOrder((x, y) => [eq(y, call), partial(y, { args: [id, id], at: x })], ['0']);
  expectInAnyOrder((x, y) => [eq(y, id), eq(x, call), partial(x, { args: [y, _] })], []);
});

test('no answer is given that no record could meet', () => {
  for (const type of [numbero, stringo, symbolo]) {
    expectInAnyOrder((_x, y, z) => [partial(y, {}), type(z), eq(y, z)], []);
  }
  expectInAnyOrder((x) => [partial(x, { a: [x] })], []);
  expectInAnyOrder((x, y, z) => [partial(x, { a: y }), partial(z, { b: x }), eq(y, [z])], []);
  expectInAnyOrder((x, y) => [partial(x, { a: { b: y } }), absento('tag', x), eq(y, ['tag'])], []);
  expectInAnyOrder((x, y) => [partial(x, { a: y }), absento(y, x)], []);
});

test('what is left prints, without the disequalities that it implies', () => {
  expectInAnyOrder(
    (x) => [partial(x, { a: { b: _ } }), neq(x, 5), neq(x, { c: 1 })],
    ['_.0 where partial(_.0, { a: _.1 }), partial(_.1, { b: _.2 })'],
  );
  expectInAnyOrder(
    (x) => [partial(x, { a: 1 }), neq(x, { a: 1 })],
    ['_.0 where _.0 =/= { a: 1 }, partial(_.0, { a: 1 })'],
  );
});

test('deep and shared patterns cost by their nodes', () => {
  const deep = Array.from({ length: 20_000 }).reduce((inner) => ({ inner }), 1);
  const shared = Array.from({ length: 80 }).reduce((part) => ({ left: part, right: part }), 1);
  expect(runAll((q) => fresh((x) => [partial(x, deep), eq(x, deep), partial(shared, shared), eq(q, 1)]))).toEqual([1]);
});

test('a pattern must be a plain object', () => {
  expect(() => partial(_, [1])).toThrow(
    'argument 2 of partial must be a plain object, such as { key: x }, but is an array',
  );
  expect(() => partial({})).toThrow('partial takes 2 arguments');
});

test('a table keeps the fields of an answer, gives it once, and drops one that no record could meet', () => {
  const shaped = tabled((x) =>
    conde(
      shaped(x),
      [partial(x, { a: 1 }), partial(x, { b: { c: 2 } })],
      partial(x, { b: { c: 2 }, a: 1 }),
      fresh((hidden) => [partial(hidden, {}), numbero(hidden)]),
    ),
  );
  expect(runAll((x) => shaped(x)).map(show)).toEqual([
    '_.0 where partial(_.0, { a: 1, b: _.1 }), partial(_.1, { c: 2 })',
  ]);
  expect(runAll((x) => [shaped(x), eq(x, { a: 1, b: { c: 3 } })])).toEqual([]);
});

test('a class instance is matched by its own fields, whenever it is bound', () => {
  class Node {
    constructor(fields) {
      Object.assign(this, fields);
    }

    get inherited() {
      return 1;
    }
  }
  const callee = new Node({ type: 'Name', name: 'max' });
  const call = new Node({ type: 'Call', callee, args: [new Node({ value: 1 }), { value: 2 }] });
  callee.parent = call;
  const pattern = (name, a, b) => ({ type: 'Call', callee: { name }, args: [{ value: a }, { value: b }] });
  expect(runAll((name, a, b) => partial(call, pattern(name, a, b)))).toEqual([['max', 1, 2]]);
  const [[node, found]] = runAll((node, found) => [partial(node, { callee: found }), eq(node, call)]);
  expect([node === call, found === callee]).toEqual([true, true]);
  for (const key of ['inherited', 'constructor', 'absent'])
    expect(runAll((q) => partial(call, { [key]: q }))).toEqual([]);
  expect(runAll((x, q) => [eq(x, 1), partial(new Node({ x }), { x: q })])).toEqual([[1, 1]]);
});
