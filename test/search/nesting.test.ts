import {
  absento,
  conda,
  conde,
  cons,
  defrel,
  eq,
  fresh,
  membero,
  neq,
  nevero,
  partial,
  project,
  query,
  run,
  runAll,
  show,
  tabled,
} from 'relato';
import { equal, less, plus, range, within } from 'relato/fd';
import { evaluate, Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';

const DIGITS = [1, 2, 3];
const findAll = (found, body) => project([], () => eq(found, runAll(body)));
const digitsEqualTo = (x, found) => findAll(found, (y) => [membero(y, DIGITS), eq(y, x)]);
const foundWith = (setUp) => runAll((found) => fresh((x, other) => [setUp(x, other), digitsEqualTo(x, found)]));

test('an inner run sees the present values of the outer one, in each branch', () => {
  expect(foundWith((x) => membero(x, [1, 2]))).toEqual([[1], [2]]);
  expect(foundWith((x, other) => [eq(x, other), eq(other, 3)])).toEqual([[3]]);
  const inPart = (x, tail, found) => [eq(x, cons(1, tail)), findAll(found, (y) => [eq(x, [1, 2]), eq(y, tail)])];
  expect(runAll(inPart).map(show)).toEqual(['[cons(1, _.0), _.0, [[2]]]']);
});

test.each([
  ['none', () => [], DIGITS],
  ['neq', (x) => neq(x, 2), [1, 3]],
  ['absento', (x) => absento(1, x), [2, 3]],
  ['partial', (x) => partial(x, {}), []],
  ['a domain', (x, other) => [within(other, range(0, 1)), equal(x, plus(other, other))], [2]],
])('it keeps to the constraints on them: %s', (_name, setUp, expected) => {
  expect(foundWith(setUp).map((found) => found.sort())).toEqual([expected]);
});

test('the outer run may give a variable its domain later', () => {
  const other = (x) => (y) => [membero(y, [1, 5]), neq(y, x)];
  expect(runAll((x, found) => [less(x, 3), findAll(found, other(x)), within(x, [2, 3])])).toEqual([[2, [1, 5]]]);
});

test('a question in it does not commit before those constraints are tried', () => {
  const body = (x, found) => [neq(x, 1), findAll(found, (y) => conda([eq(x, 1), eq(y, 'one')], eq(y, 'other')))];
  expect(runAll(body)[0][1]).toEqual(['other']);
});

test('a run two levels down sees what both have bound', () => {
  const middle = (x, y) => (found) => [eq(y, 2), findAll(found, (z) => eq(z, [x, y]))];
  expect(runAll((x, y, found) => [eq(x, 1), findAll(found, middle(x, y))]).map(show)).toEqual(['[1, _.0, [[[1, 2]]]]']);
});

test("it sees a relation's arguments, compiled or tabled", () => {
  for (const define of [defrel, tabled]) {
    const direct = define((x, found) =>
      eq(
        found,
        runAll((y) => [membero(y, DIGITS), eq(y, x)]),
      ),
    );
    for (const relation of [direct, define(digitsEqualTo)]) {
      expect(runAll((found) => fresh((x) => [membero(x, [1, 2]), relation(x, found)])).sort()).toEqual([[1], [2]]);
    }
  }
});

test('a variable of a run that is paused between answers is fresh', () => {
  let kept = null;
  const keep = (q) => {
    kept = q;
    return membero(q, [1, 2]);
  };
  for (const _answer of query(keep)) expect(runAll((y) => [membero(y, DIGITS), eq(y, kept)])).toEqual(DIGITS);
});

test('the same holds in Scheme', () => {
  const inner = "(run* (y) (membero y '(1 2 3)) (== y x))";
  expect(evaluate(`(run* (q) (fresh (x) (== x 1) (project () (== q ${inner}))))`)).toEqual([[1]]);
});

test.each([
  ['a run', () => run(1, (_y) => nevero())],
  ['a Scheme loop', () => evaluate('(let loop () (loop))')],
  ['a Scheme run', () => evaluate("(run* (q) (conde ((== q 'inner)) ((nevero))))")],
])('the outer limits stop %s', (_name, endless) => {
  const body = (q) =>
    conde(
      eq(q, 'outer'),
      project([], () => eq(q, endless())),
    );
  for (const limits of [{ maxSteps: 5000 }, { timeoutMs: 200 }]) {
    const stop = expect.objectContaining({ reason: Object.keys(limits)[0], answers: ['outer'] });
    expect(() => runAll(body, limits)).toThrow(stop);
  }
});

test("Scheme's limits stop a run that TypeScript starts for it", () => {
  const scheme = new Scheme({ maxSteps: 5000 }).define('endless', () => run(1, (_y) => nevero()));
  expect(() => scheme.evaluate('(endless)')).toThrow('5000 steps');
});
