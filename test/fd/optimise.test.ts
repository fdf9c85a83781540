import {
  conda,
  conde,
  defrel,
  eq,
  facts,
  fail,
  fresh,
  isVar,
  membero,
  not,
  onceo,
  project,
  runAll,
  SearchStopped,
  tabled,
} from 'relato';
import {
  atLeast,
  atMost,
  distinct,
  equal,
  label,
  less,
  maximize,
  minimize,
  minus,
  noOverlap,
  plus,
  range,
  sum,
  times,
  within,
} from 'relato/fd';
import { expect, test } from 'vitest';
import { between, total } from './rules.js';

const golomb = (count) => (length) =>
  fresh(count, (marks) => [
    within(marks, range(0, count ** 2)),
    marks.slice(1).map((mark, at) => less(marks[at], mark)),
    distinct(marks.flatMap((mark, at) => marks.slice(0, at).map((earlier) => minus(mark, earlier)))),
    equal(marks[0], 0),
    equal(length, marks.at(-1)),
  ]);

test('the shortest Golomb rulers, which take restarts to prove', () => {
  expect(between(2, 7).map((count) => minimize(golomb(count)))).toEqual([1, 3, 6, 11, 17, 25]);
});

test('a knapsack is as full as dynamic programming makes it', () => {
  const weights = between(1, 18).map((at) => 10 + ((at * 37) % 41));
  const values = between(1, 18).map((at) => 10 + ((at * 53) % 47));
  const best = new Array(251).fill(0);
  for (const [at, weight] of weights.entries()) {
    for (let room = 250; room >= weight; room--) best[room] = Math.max(best[room], best[room - weight] + values[at]);
  }
  const packed = (value) =>
    fresh(18, (taken) => [within(taken, [0, 1]), atMost(sum(taken, weights), 250), equal(value, sum(taken, values))]);
  expect(maximize(packed)).toBe(best[250]);
});

test('many tasks on one machine soon have their best order', () => {
  const lengths = between(1, 60).map((at) => 1 + (at % 7));
  const body = (end) =>
    fresh(60, (starts) => [
      within([end, starts], range(0, 1000)),
      noOverlap(starts, lengths),
      starts.map((start, at) => atMost(plus(start, lengths[at]), end)),
    ]);
  expect(minimize(body, { maxSteps: 2e6 })).toBe(total(lengths));
});

test('the answer is shaped as that of run, or is undefined', () => {
  expect(minimize((cost) => within(cost, [4, 2, 9]))).toBe(2);
  expect(
    maximize((cost, name) =>
      membero(
        [name, cost],
        [
          ['a', 1.5],
          ['b', 7.25],
          ['c', 3],
        ],
      ),
    ),
  ).toEqual([7.25, 'b']);
  expect(minimize((_cost) => fail)).toBeUndefined();
});

test('a wide cost does not improve by 1 at a time', () => {
  const body = (value, x, y) => [
    within([x, y], range(0, 1e9)),
    atMost(sum([x, y], [3, 7]), 1e9 + 1),
    equal(value, sum([x, y], [2, 5])),
  ];
  expect(maximize(body, { maxSteps: 1e6 })[0]).toBe(714_285_715);
});

test('the cost ends a recursion that only gets dearer', () => {
  const road = facts([
    ['a', 'b', 1],
    ['b', 'a', 1],
    ['b', 'c', 5],
    ['a', 'c', 9],
  ]);
  const route = defrel((from, to, length) =>
    conde(
      road(from, to, length),
      fresh((via, first, rest) => [
        road(from, via, first),
        within(rest, range(0, 40)),
        equal(length, plus(first, rest)),
        route(via, to, rest),
      ]),
    ),
  );
  expect(minimize((length) => route('a', 'c', length))).toBe(6);
});

test('it mixes with negation and tabling', () => {
  const square = tabled((x) => fresh((root) => [within(root, range(0, 9)), equal(x, times(root, root))]));
  expect(maximize((x) => [within(x, range(0, 49)), not(square(x)), not(equal(x, 48))])).toBe(47);
});

// Once 3 is the best, the bound would make both variables 2, and each of these would then give that.
test.each([
  ['conda', (x) => conda(atLeast(x, 5), [])],
  ['onceo', (x) => onceo(conde(atLeast(x, 5), []))],
  ['project', (x) => project([x], (value) => (isVar(value) ? atLeast(x, 5) : []))],
])('%s does not see what the best cost rules out', (_name, look) => {
  const delay = membero(200, between(1, 200));
  const body = (cost) =>
    conde(
      eq(cost, 3),
      fresh((x) => [delay, within([x, cost], range(2, 9)), atMost(x, cost), look(x)]),
    );
  expect(Math.min(...runAll(body))).toBe(3);
  expect(minimize(body)).toBe(3);
});

test('at a limit, the error holds answers that each improve on the last', () => {
  let stopped = null;
  try {
    minimize(golomb(11), { maxSteps: 500_000 });
  } catch (error) {
    stopped = error;
  }
  expect(stopped).toBeInstanceOf(SearchStopped);
  expect(stopped.answers.length).toBeGreaterThan(1);
  expect(stopped.answers).toEqual([...new Set(stopped.answers)].sort((a, b) => b - a));
});

test('a cost needs a bound only on its better side', () => {
  expect(minimize((cost) => atLeast(cost, 3))).toBe(3);
  expect(() => maximize((cost) => atLeast(cost, 3))).toThrow(
    'the cost to maximize, its first variable, has no upper bound',
  );
  expect(() => minimize((_cost, x) => within(x, [1, 2]))).toThrow('has no lower bound');
  expect(() => minimize((cost) => eq(cost, 'cheap'))).toThrow('must be a number');
});

test('label steers the order, and binds before the next goal', () => {
  const pairs = (options) =>
    runAll((x, y) => [within(x, [1, 2, 3]), within(y, [1, 2]), label([x, y], options)]).join(' ');
  expect(pairs()).toBe('1,1 2,1 3,1 1,2 2,2 3,2');
  expect(pairs({ variable: 'first' })).toBe('1,1 1,2 2,1 2,2 3,1 3,2');
  expect(pairs({ variable: 'first', value: 'max' })).toBe('3,2 3,1 2,2 2,1 1,2 1,1');
  const doubled = (y) => fresh((x) => [within(x, [1, 2]), label([x]), project([x], (value) => eq(y, 2 * value))]);
  expect(runAll(doubled)).toEqual([2, 4]);
});

test('label names what is wrong', () => {
  expect(() => runAll((x) => [label([x]), within(x, [1, 2])])).toThrow('a variable to label has no domain yet');
  expect(() => label([], { value: 'most' })).toThrow(`label's value must be one of`);
  expect(() => label([], { order: 'first' })).toThrow('label has no option');
  expect(() => runAll((x) => label([plus(x, 1)]))).toThrow('name it first with equal');
});
