import {
  _,
  absento,
  conda,
  conde,
  cons,
  constraint,
  constraintsOf,
  defrel,
  eq,
  facts,
  fail,
  forall,
  fresh,
  holds,
  isVar,
  listo,
  membero,
  neq,
  nevero,
  not,
  numbero,
  onceo,
  partial,
  project,
  query,
  run,
  runAll,
  SearchStopped,
  show,
  stringo,
  succeed,
  when,
} from 'relato';
import { distinct, equal, less, plus, range, within } from 'relato/fd';
import { expect, test } from 'vitest';

const shown = (body) => runAll(body).map(show);
const bothOrders = (body) => {
  const answers = runAll(body).sort();
  expect(runAll((q) => body(q).toReversed()).sort()).toEqual(answers);
  return answers;
};

const exported = facts([['a'], ['b'], ['c']]);
const imported = facts([
  ['main', 'a'],
  ['util', 'c'],
]);

test('a negation gives the same wherever it is written, and `_` and `fresh` inside it are its own', () => {
  expect(bothOrders((q) => [not(imported(_, q)), exported(q)])).toEqual(['b']);
  expect(bothOrders((q) => [not(fresh((by) => imported(by, q))), exported(q)])).toEqual(['b']);
  expect(bothOrders((q) => [not(not(imported(_, q))), exported(q)])).toEqual(['a', 'c']);
  const unused = defrel((name) => [not(imported(_, name)), exported(name)]);
  expect(runAll((q) => unused(q))).toEqual(['b']);
});

test('it waits where the search would be endless, or would look at an unbound variable', () => {
  const endless = (q) => fresh((items) => [listo(items), eq(items, q)]);
  expect(bothOrders((q) => [not(endless(q)), eq(q, [1])])).toEqual([]);
  expect(bothOrders((q) => [not([listo(q), fail]), eq(q, [1])])).toEqual([[1]]);
  const isTwo = (q) => project([q], (value) => (value === 2 ? succeed : fail));
  expect(bothOrders((q) => [not(isTwo(q)), membero(q, [1, 2])])).toEqual([1]);
  expect(bothOrders((q) => [not([onceo(membero(q, [1, 2])), eq(q, 2)]), membero(q, [1, 2])])).toEqual([1]);
  expect(bothOrders((q) => [not(conda([eq(q, 1), fail], succeed)), membero(q, [1, 2])])).toEqual([1]);
});

test('a committed choice or a run inside it does not decide it for an unbound variable', () => {
  expect(shown((q) => not([onceo(membero(q, [1, 2])), eq(q, 2)]))).toEqual(['_.0 where not(goal(_.0))']);
  expect(shown((q) => not(conda([eq(q, 1), fail], succeed)))).toEqual(['_.0 where not(goal(_.0))']);
  const isImported = (q) => project([], () => (holds(imported(_, q)) ? succeed : fail));
  expect(bothOrders((q) => [not(isImported(q)), exported(q)])).toEqual(['b']);
});

test('many on one variable cost by their number', () => {
  const others = (q) => Array.from({ length: 2000 }, (_item, at) => not(eq(q, at)));
  expect(runAll((q) => [others(q), eq(q, -1)], { maxSteps: 50_000 })).toEqual([-1]);
  expect(runAll((q) => not(membero(1, q)), { maxSteps: 5000 })).toHaveLength(1);
});

test('no callback is given a made-up value for a hidden variable', () => {
  const long = constraint('long', (word) => (isVar(word) ? undefined : word.toUpperCase().length > 3));
  const never = 'waits for a variable that is never bound';
  expect(() => holds(fresh((x) => [long(x), not(eq(x, 'juice'))]))).toThrow(never);
  expect(() => holds(fresh((x) => not(when([x], () => fail))))).toThrow(never);
});

test('it is decided at once if the unbound parts do not matter', () => {
  expect(runAll((q) => [not(eq(cons(1, q), cons(1, _))), nevero()])).toEqual([]);
  expect(shown((q) => not(eq([1, q], [2, 3])))).toEqual(['_.0']);
});

test('an undecided one shows in the answer, and one that the end decides does not', () => {
  expect(shown((q) => not(membero(q, [1, 2])))).toEqual(['_.0 where not(membero(_.0, [1, 2]))']);
  expect(shown((q) => not(imported(_, q)))).toEqual(['_.0 where not(facts(_, _.0))']);
  expect(shown((x, y) => [not(eq([x, y], [1, 2])), eq(x, 1)])).toEqual(['[1, _.0] where not([1, _.0] == [1, 2])']);
  expect(shown((q) => not(conde(eq(q, 1), eq(q, 2))))).toEqual(['_.0 where not(goal(_.0))']);
  expect(shown((_q) => fresh((x) => not(eq(x, 1))))).toEqual(['_.0 where not(_.1 == 1)']);
  expect(constraintsOf(runAll((q) => not(eq(q, 1)))[0]).map(({ kind }) => kind)).toEqual(['not']);
  expect(shown((q) => [not(eq(q, 1)), stringo(q)])).toEqual(['_.0 where str(_.0)']);
  expect(shown((q) => [not(numbero(q)), numbero(q)])).toEqual([]);
  expect(shown((q) => not(conde(eq(q, 1), succeed)))).toEqual([]);
  expect(shown((x, y) => [not(eq(x, y)), eq(x, y)])).toEqual([]);
});

test('a ground answer needs a value for the hidden variable, and is an error if none is found', () => {
  expect(holds(fresh((x) => not(eq(x, 1))))).toBe(true);
  expect(holds(fresh(20, (items) => not(membero(1, items))))).toBe(true);
  expect(holds(fresh((x) => [numbero(x), not(eq(x, 1))]))).toBe(true);
  expect(() => holds(fresh((x) => [not(eq(x, 1)), not(neq(x, 1))]))).toThrow(
    'not(_.0 == 1) waits for a variable that is never bound',
  );
});

test('it works with every constraint, inside and out', () => {
  expect(bothOrders((q) => [not(neq(q, 1)), membero(q, [1, 2])])).toEqual([1]);
  expect(bothOrders((q) => [not(absento('x', q)), membero(q, [['x'], ['y']])])).toEqual([['x']]);
  expect(bothOrders((q) => [not(partial(q, { a: _ })), membero(q, [{ a: 1 }, { b: 1 }])])).toEqual([{ b: 1 }]);
  expect(runAll((q) => [not(eq(q, 3)), within(q, range(1, 5))])).toEqual([1, 2, 4, 5]);
  expect(bothOrders((q) => [not(less(q, 3)), within(q, range(1, 4))])).toEqual([3, 4]);
  const isEven = (q) => fresh((half) => [within(half, range(0, 9)), equal(plus(half, half), q)]);
  expect(bothOrders((q) => [not(isEven(q)), within(q, range(1, 5))])).toEqual([1, 3, 5]);
  const crowded = (count) => fresh(count, (items) => [within(items, [1, 2]), distinct(items)]);
  expect([holds(not(crowded(2))), holds(not(crowded(3)))]).toEqual([false, true]);
  const twoOthers = (q) => fresh((a, b) => [within([a, b], [1, 2]), neq(a, b), neq(a, q), neq(b, q)]);
  expect(bothOrders((q) => [not(twoOthers(q)), membero(q, [1, 2, 3])])).toEqual([1, 2]);
});

test('a hidden integer needs only one value', () => {
  const some = (goal) => fresh((n) => [within(n, range(1, 4)), not(eq(n, 1)), goal(n)]);
  expect(runAll((q) => some(() => eq(q, 'yes')))).toEqual(['yes']);
  expect(shown((_q) => some(() => succeed))).toEqual(['_.0']);
  expect(runAll((q) => some((n) => [within(q, range(0, 9)), less(q, n)])).sort()).toEqual([0, 1, 2, 3]);
  expect(holds(some((n) => not(less(1, n))))).toBe(false);
  expect(shown((q) => some(() => not(eq(q, 1))))).toEqual(['_.0 where not(_.0 == 1)']);
  const roomForThree = (n) =>
    fresh(3, (rooms) => [
      within(rooms, range(1, 3)),
      rooms.map((room, at) => [less(room, n), neq(room, rooms.at(at - 1))]),
    ]);
  expect(runAll((q) => some((n) => [eq(q, 'yes'), roomForThree(n)]))).toEqual(['yes']);
  const many = fresh(30, (items) => [within(items, range(1, 9)), items.map((item) => not(eq(item, 1)))]);
  expect(runAll((_q) => many, { maxSteps: 10_000 })).toHaveLength(1);
});

test('one that waits on a long term is tried again cheaply', () => {
  const zeros = Array(400).fill(0);
  const differs = fresh(zeros.length, (items) => [
    not(eq(items, zeros)),
    items.map((item) => fresh(() => eq(item, 0))),
  ]);
  expect(holds(differs, { maxSteps: 20_000 })).toBe(false);
});

test('labelling is pruned by negations', () => {
  const queens = (rows) => [
    within(rows, range(1, rows.length)),
    distinct(rows),
    rows.flatMap((a, at) =>
      rows.slice(at + 1).map((b, gap) => not(conde(equal(a, plus(b, gap + 1)), equal(b, plus(a, gap + 1))))),
    ),
  ];
  expect(run(1, (q) => fresh(10, (rows) => [eq(q, rows), queens(rows)]), { maxSteps: 1_000_000 })).toHaveLength(1);
});

test('forall holds of no answers, and waits as a negation does', () => {
  const numbers = (items) => forall((x) => membero(x, items), numberOf);
  const numberOf = (x) => numbero(x);
  expect(bothOrders((q) => [numbers(q), membero(q, [[], [1, 2], [1, 'a']])])).toEqual([[], [1, 2]]);
  const above = (q) =>
    forall(
      (x) => membero(x, [1, 2]),
      (x) => when([x, q], (a, b) => (a < b ? succeed : fail)),
    );
  expect(bothOrders((q) => [above(q), within(q, range(1, 4))])).toEqual([3, 4]);
  expect(holds(forall(numberOf, numberOf))).toBe(true);
  expect(holds(forall(numberOf, (x) => eq(x, 1)))).toBe(false);
});

test('an endless negation starves no other branch, and stops at the limits', async () => {
  const fair = { search: 'interleave', maxSteps: 200_000 };
  expect(run(1, (q) => conde(not(nevero()), eq(q, 1)), fair)).toEqual([1]);
  expect(holds(not(conde(not(nevero()), succeed)), fair)).toBe(false);
  const descent = defrel(() => conde(not(descent()), succeed));
  expect(holds(descent(), fair)).toBe(true);
  expect(() => holds(not(nevero()), { maxSteps: 5000 })).toThrow(SearchStopped);
  const stopped = query((_q) => not(not(nevero())), { signal: AbortSignal.timeout(20) });
  await expect(stopped[Symbol.asyncIterator]().next()).rejects.toThrow('by its signal');
});

test('negations nest deeply, and an endless recursion through one is named', () => {
  const even = defrel('even', (n) => when([n], (value) => (value === 0 ? succeed : not(even(value - 1)))));
  expect(runAll((q) => [membero(q, [20_000, 20_001]), even(q)])).toEqual([20_000]);
  const liar = defrel('liar', () => not(liar()));
  expect(() => holds(liar())).toThrow('nested 100000 deep, around liar');
  const safe = defrel('safe', (x) =>
    forall(
      (y) => eq(x, y),
      (y) => [imported(_, y), safe(y)],
    ),
  );
  expect(() => holds(safe('a'))).toThrow('around safe');
});

test('a run inside a run keeps to the negations of the outer one', () => {
  const inner = (x) => runAll((y) => [membero(y, [1, 2, 3]), eq(x, y)]).sort();
  expect(runAll((q) => fresh((x) => [not(eq(x, 2)), project([], () => eq(q, inner(x))), eq(x, 0)]))).toEqual([[1, 3]]);
  const labelled = (x) => runAll((y) => eq(x, y));
  expect(
    runAll((q) => fresh((x) => [within(x, [1, 2, 3]), not(eq(x, 2)), project([], () => eq(q, labelled(x)))])),
  ).toEqual([[1, 3]]);
});

test('an error inside reaches the caller, and bad arguments are named', () => {
  expect(() => holds(not(fresh(() => 5)))).toThrow('must be a goal');
  expect(() => not(true)).toThrow("not's argument must be a goal, but is true");
  expect(() => not(succeed, fail)).toThrow('not takes 1 argument');
  expect(() => forall(succeed, fail)).toThrow('forall takes a function');
  expect(() => holds(succeed, fail)).toThrow('give it several goals as an array');
  expect(() => holds((q) => eq(q, 1))).toThrow("holds's argument must be a goal, but is a function");
});
