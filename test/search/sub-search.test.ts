import {
  conde,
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
  symbolo,
  tabled,
} from 'relato';
import { distinct, less, notEqual, range, within } from 'relato/fd';
import { Scheme } from 'relato/scheme';
import { expect, test, vi } from 'vitest';

const DIGITS = [1, 2, 3];
/** What `work` gives in a callback, in each branch of `setUp`. It is kept out of the terms, which would copy it. */
function inCallback(setUp, work) {
  const results = [];
  const call = (variables) => project([], () => results.push(work(...variables)) && eq(0, 1));
  runAll((a, b, c, d) => [setUp(a, b, c, d), call([a, b, c, d])]);
  return results;
}
const nothing = () => [];

test('a nested run labels no outer variable that it has nothing to do with', () => {
  const impossible = (a, b, c) => [within([a, b, c], [1, 2]), notEqual(a, b), notEqual(b, c), notEqual(a, c)];
  for (const setUp of [impossible, (a, b) => less(a, b)]) {
    expect(inCallback(setUp, () => runAll((y) => within(y, DIGITS)))).toEqual([DIGITS]);
  }
});

test('it finds a witness for the outer variables that its constraints reach', () => {
  const setUp = (a, b, c) => [within([a, b, c], DIGITS), notEqual(a, b), notEqual(b, c), notEqual(a, c)];
  const avoiding = (a, b, c) => runAll((y) => [within(y, range(1, 4)), neq(y, a), neq(y, b), neq(y, c)]);
  expect(inCallback(setUp, avoiding)).toEqual([[4]]);
  const twoDown = (...outer) => inCallback(nothing, () => avoiding(...outer));
  expect(inCallback(setUp, twoDown)).toEqual([[[4]]]);
});

test('it checks an outer open record that it uses without changing', () => {
  const asItsOwnField = (record, field) => runAll((_y) => eq(record, field));
  expect(inCallback((record, field) => partial(record, { field }), asItsOwnField)).toEqual([[]]);
});

test('it tries each value of an outer variable that it shows, and leaves it open', () => {
  const values = (a) => runAll((y) => eq(y, a));
  const setUp = (a, b) => [within([a, b], DIGITS), distinct([a, b, 2])];
  expect(inCallback(setUp, (a) => [values(a), values(a)].join(' '))).toEqual(['1,3 1,3']);
});

test('its answers keep their constraints', () => {
  const [answers] = inCallback(
    (a) => symbolo(a),
    (a) => [...query((y) => [eq(y, [a]), neq(a, Symbol.for('s'))])],
  );
  expect(answers.map(show)).toEqual(['[_.0] where _.0 =/= s, sym(_.0)']);
});

test('it has its own search', () => {
  const body = (y) => conde(membero(y, [1, 2]), eq(y, 3));
  const both = () => ['depth-first', 'interleave'].map((search) => runAll(body, { search }).join(''));
  expect(inCallback(nothing, both)).toEqual([['123', '312']]);
});

test('an error or a stop in it leaves the outer run as it was', () => {
  const faulty = (x) => (_y) => [eq(x, 0), project([], () => JSON.parse('{'))];
  const endless = (x) => (_y) => [eq(x, 0), nevero()];
  const attempts = (x) => () => {
    expect(() => runAll(faulty(x))).toThrow(SyntaxError);
    expect(() => runAll(endless(x), { maxSteps: 50 })).toThrow('50 steps');
    return membero(x, DIGITS);
  };
  expect(runAll((x) => project([], attempts(x)))).toEqual(DIGITS);
});

test('a query may be read on in another branch, or after the outer run has ended', () => {
  let answers = null;
  const read = (a) => {
    answers ??= query((y) => fresh((n) => [membero(n, DIGITS), eq(y, [a, n])]))[Symbol.iterator]();
    return [answers.next().value, runAll((y) => eq(y, a))];
  };
  expect(inCallback((a) => membero(a, ['x', 'y']), read).join(' ')).toBe('x,1,x x,2,y');
  expect([...answers]).toEqual([['x', 3]]);
});

test('the variables of a nested run that has ended are fresh', () => {
  let kept = null;
  const keep = (y) => {
    kept = y;
    return eq(y, 0);
  };
  expect(inCallback(nothing, () => [runAll(keep), runAll((y) => [membero(y, DIGITS), eq(y, kept)])])).toEqual([
    [[0], DIGITS],
  ]);
});

test('a part of an old answer is one variable, though a nested run uses it first', () => {
  const [unbound] = runAll((_any) => []);
  const same = defrel((a, b) => project([a], (value) => eq(value, b)));
  const useFirst = project([], () => eq(runAll((y) => eq(y, unbound)).length, 1));
  expect(runAll((q) => [useFirst, same(unbound, 1), eq(q, unbound)])).toEqual([1]);
});

test('a run in Scheme that a callback starts is nested too', () => {
  const inScheme = (a) => new Scheme().define('a', a).evaluate('(run* (q) (=/= a 1))').length;
  expect(inCallback((a) => membero(a, [1, 2]), inScheme)).toEqual([0, 1]);
});

test('complete tables are shared with nested runs', () => {
  const solved = vi.fn((x) => membero(x, DIGITS));
  const digit = tabled((x) => project([], () => solved(x)));
  const count = () => runAll((y) => digit(y)).length;
  expect(inCallback((a) => [project([], () => eq(count(), 3)), digit(a)], count)).toEqual([3, 3, 3]);
  expect(solved).toHaveBeenCalledTimes(1);
});

test("a nested run's limit spoils no table of the outer one", () => {
  const many = Array.from({ length: 2000 }, (_item, at) => at);
  const item = tabled((x) => membero(x, many));
  const stopped = () => {
    expect(() => runAll((y) => item(y), { maxSteps: 100 })).toThrow('100 steps');
    return [];
  };
  expect(runAll((x) => [project([], stopped), item(x)])).toHaveLength(2000);
});

test('a run in a tabled body may call tables, but not use a variable of the run outside', () => {
  const below = tabled((n, count) =>
    project([n], (value) => eq(count, value && run(1, (m) => below(value - 1, m))[0] + 1)),
  );
  expect(runAll((count) => below(5, count))).toEqual([5]);
  const capturing = (outer) => tabled((found) => project([], () => eq(found, runAll((y) => eq(y, outer)).length)));
  expect(() => runAll((x, found) => capturing(x)(found))).toThrow('cannot use a variable from outside');
  const [unbound] = runAll((_any) => []);
  expect(runAll((found) => capturing(unbound)(found))).toEqual([1]);
});

test('a limit stops a tabled call whose argument doubles', () => {
  const grow = tabled((items) => project([items], (value) => grow([...value, ...value])));
  expect(() => runAll((x) => grow([x]), { maxSteps: 2000 })).toThrow('2000 steps');
});
