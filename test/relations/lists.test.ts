import fc from 'fast-check';
import * as relato from 'relato';
import { describe, expect, test } from 'vitest';

const { _, appendo, caro, cdro, cons, conso, distincto, eq, everyo, fresh, lasto, listo, membero, neq } = relato;
const { nonmembero, ntho, nullo, pairo, permuteo, rembero, reverso, run, runAll, show } = relato;

const ITEMS = [0, 1, 2];
const item = fc.constantFrom(...ITEMS);
const list = fc.array(item, { maxLength: 5 });
// A relation that fails to terminate then fails its test instead of hanging it.
const all = (body) => runAll(body, { maxSteps: 1_000_000 });
const proofs = (goal) => all((_q) => goal).length;
const bag = (answers) => answers.map((answer) => JSON.stringify(answer)).sort();
const law = (name, ...rest) => test(name, () => fc.assert(fc.property(...rest)));
const permutations = (items) =>
  items.length === 0
    ? [[]]
    : [...new Set(items)].flatMap((x) =>
        permutations(items.toSpliced(items.indexOf(x), 1)).map((rest) => [x, ...rest]),
      );

describe('agreement with array code', () => {
  law('conso, caro and cdro build and split', item, list, (head, tail) => {
    const whole = [head, ...tail];
    expect(all((q) => conso(head, tail, q))).toEqual([whole]);
    expect(all((h, t) => conso(h, t, whole))).toEqual([[head, tail]]);
    expect(all((h, t) => [caro(whole, h), cdro(whole, t)])).toEqual([[head, tail]]);
  });

  law('nullo, pairo and listo classify', list, (xs) => {
    expect([nullo(xs), pairo(xs), listo(xs)].map(proofs)).toEqual(xs.length ? [0, 1, 1] : [1, 0, 1]);
    expect(proofs(listo(xs.reduce((tail, head) => cons(head, tail), 'end')))).toBe(0);
  });

  law('membero and nonmembero', item, list, (x, xs) => {
    expect(all((q) => membero(q, xs))).toEqual(xs);
    expect(proofs(membero(x, xs))).toBe(xs.filter((y) => y === x).length);
    expect(all((q) => [nonmembero(q, xs), eq(q, x)])).toEqual(xs.includes(x) ? [] : [x]);
  });

  law('distincto, before or after its items are bound', list, (xs) => {
    const expected = Number(new Set(xs).size === xs.length);
    expect(proofs(distincto(xs))).toBe(expected);
    expect(proofs(fresh(xs.length, (unknowns) => [distincto(unknowns), eq(unknowns, xs)]))).toBe(expected);
  });

  law('appendo in every direction', list, list, (front, back) => {
    const whole = [...front, ...back];
    const splits = [...whole, 0].map((_x, at) => [whole.slice(0, at), whole.slice(at)]);
    expect(all((q) => appendo(front, back, q))).toEqual([whole]);
    expect(all((q) => appendo(q, back, whole))).toEqual([front]);
    expect(all((q) => appendo(front, q, whole))).toEqual([back]);
    expect(all((a, b) => appendo(a, b, whole))).toEqual(splits);
  });

  law('rembero forwards and backwards', item, list, (x, xs) => {
    const first = xs.indexOf(x);
    expect(all((q) => rembero(x, xs, q))).toEqual([first < 0 ? xs : xs.toSpliced(first, 1)]);
    const places = Array.from({ length: (first < 0 ? xs.length : first) + 1 }, (_x, at) => xs.toSpliced(at, 0, x));
    expect(bag(all((q) => rembero(x, q, xs)))).toEqual(bag(first < 0 ? [xs, ...places] : places));
  });

  law('reverso from either side', list, (xs) => {
    expect(all((q) => reverso(xs, q))).toEqual([xs.toReversed()]);
    expect(all((q) => reverso(q, xs))).toEqual([xs.toReversed()]);
  });

  law('permuteo from either side, each order once', list, list, (xs, ys) => {
    expect(bag(all((q) => permuteo(xs, q)))).toEqual(bag(permutations(xs)));
    expect(bag(all((q) => permuteo(q, xs)))).toEqual(bag(permutations(xs)));
    expect(proofs(permuteo(xs, ys))).toBe(Number(`${xs.toSorted()}` === `${ys.toSorted()}`));
  });

  law('ntho and lasto', fc.nat(6), list, (index, xs) => {
    expect(all((q) => ntho(index, xs, q))).toEqual(xs.slice(index, index + 1));
    expect(all((at, x) => ntho(at, xs, x))).toEqual([...xs.entries()]);
    expect(all((q) => lasto(xs, q))).toEqual(xs.slice(-1));
  });

  law('everyo, on a list or a variable', item, list, (x, xs) => {
    const expected = xs.includes(x) ? [] : [xs];
    expect(all((q) => [eq(q, xs), everyo((y) => neq(y, x), q)])).toEqual(expected);
    expect(proofs(everyo((y) => neq(y, x), xs))).toBe(expected.length);
  });
});

describe('unknown lists', () => {
  test('are generated from the shortest up', () => {
    expect(run(3, (q) => listo(q)).map(show)).toEqual(['[]', '[_.0]', '[_.0, _.1]']);
    expect(run(2, (q) => lasto(q, 1)).map(show)).toEqual(['[1]', '[_.0, 1]']);
    expect(run(3, (q) => everyo((x) => eq(x, 1), q))).toEqual([[], [1], [1, 1]]);
    expect(run(3, (a, b) => reverso(a, b)).map(show)[2]).toBe('[[_.0, _.1], [_.1, _.0]]');
  });

  test('ntho ends once it passes a known index', () => {
    expect(all((q) => ntho(1, q, 'x')).map(show)).toEqual(['cons(_.0, cons("x", _.1))']);
    expect(all((q) => fresh((at) => [eq(at, 0), ntho(at, q, 'x')])).map(show)).toEqual(['cons("x", _.0)']);
  });
});

test('_ is one variable however often a relation uses the argument', () => {
  expect(all((q) => ntho(_, ['a', 'b'], q))).toEqual(['a', 'b']);
  expect(proofs(everyo((x) => [eq(x, 1), eq(x, 2)], [_]))).toBe(0);
  expect(proofs(everyo((x) => membero(x, ITEMS), [_, _]))).toBe(9);
});

test('long lists do not overflow the stack', () => {
  const long = Array.from({ length: 12_000 }, (_x, at) => at);
  expect(runAll((q) => reverso(long, q))).toEqual([long.toReversed()]);
  expect(runAll((q) => ntho(11_999, long, q))).toEqual([11_999]);
  expect(runAll((q) => [everyo((x) => neq(x, -1), long), lasto(long, q)])).toEqual([11_999]);
});

describe('bad input', () => {
  const names = `membero lefto nexto beforeo conso caro cdro nullo pairo listo appendo rembero reverso ntho lasto
    permuteo nonmembero distincto everyo`.split(/\s+/);

  test.each(names)('%s names itself when given the wrong number of arguments', (name) => {
    expect(() => Reflect.get(relato, name)(1, 2, 3, 4)).toThrow(new RegExp(`^${name} takes \\d argument`));
  });

  test.each([[-1], [0.5], ['1'], [null], [[1]], [Infinity], [() => 0]])('ntho refuses the index %o', (index) => {
    expect(() => ntho(index, [1], 1)).toThrow(/ntho's index/);
  });

  test('everyo needs a function that returns a goal', () => {
    expect(() => everyo([1], nullo)).toThrow(/everyo's first argument/);
    expect(() => proofs(everyo(() => true, [1]))).toThrow(/everyo's relation must be a goal/);
  });
});
