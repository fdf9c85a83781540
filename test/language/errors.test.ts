import { _, conde, cons, defrel, eq, fresh, neq, query, run, runAll, succeed } from 'relato';
import { expect, test } from 'vitest';

const cyclic = { items: [1] };
cyclic.items.push(cyclic);
const cyclicGoals = [succeed];
cyclicGoals.push(cyclicGoals);
const same = defrel('same', (a, b) => eq(a, b));
const silent = defrel('silent', (_a) => {});

test.each([
  ["the result of runAll's callback must be a goal, but is undefined (is a return missing?)", () => runAll((_q) => {})],
  ["the result of fresh's callback must be a goal, but is false", () => runAll((_q) => fresh((x) => x === 1))],
  ['the body of silent must be a goal', () => runAll((q) => silent(q))],
  ['must be a goal, but is a promise', () => runAll(async (q) => eq(q, 1))],
  ['item 2 of clause 2 of conde must be a goal, but is 7', () => conde(succeed, [succeed, 7])],
  ['clause 1 of conde must be a goal, but is a function', () => conde(same)],
  ['clause 1 of conde is a cyclic array', () => conde(cyclicGoals)],
  ['same takes 2 arguments, but was given 1', () => same(1)],
  ['eq takes 2 arguments, but was given 3', () => eq(1, 2, 3)],
  ['cons takes 2 arguments, but was given 1', () => cons(1)],
  ['fresh takes 1 argument, but was given 2', () => fresh((x) => eq(x, 1), succeed)],
  ['argument 2 of eq must be a term, but is a goal', () => eq(1, succeed)],
  ['cannot be rest or default parameters', () => fresh((...all) => eq(all[0], 1))],
  ["fresh's count must be a whole number", () => fresh(-1, () => succeed)],
  ['must be a whole number, 0 or more, but is -1', () => run(-1, (_q) => succeed)],
  ['must be a whole number, 0 or more, but is 1.5', () => run(1.5, (_q) => succeed)],
  ['the number of answers, must be a whole number, 0 or more, but is a function', () => run((_q) => succeed)],
  ['fresh with a count gives one array', () => fresh(2, (x, y) => eq(x, y))],
  ['a logic variable has no value to compute with', () => runAll((q, name) => eq(q, `Dr ${name}`))],
  ['a logic variable cannot be spread or taken apart', () => runAll((q, rest) => eq(q, [1, ...rest]))],
  ['a logic variable cannot be spread or taken apart', () => runAll(([a, b]) => eq(a, b))],
  ['needs a parameter', () => runAll(() => succeed)],
  ['query takes a function such as (x) => goal, but was given a goal', () => query(succeed)],
  ['return several goals from its callback as an array', () => runAll((_q) => succeed, succeed)],
  ['there is no option "timeout"', () => runAll((_q) => succeed, { timeout: 1 })],
  ['timeoutMs must be a number', () => runAll((_q) => succeed, { timeoutMs: Number.NaN })],
  ['signal must be an AbortSignal', () => runAll((_q) => succeed, { signal: new AbortController() })],
  ['cyclic data cannot be a term: value.items[1] leads back into itself', () => eq(cyclic, 1)],
  ["a record's keys must be strings", () => eq({ [Symbol('key')]: 1 }, {})],
  ['neq cannot take _', () => neq([1, { a: _ }], 2)],
])('%s', (message, mistake) => {
  expect(mistake).toThrow(message);
});
