import fc from 'fast-check';
import { conde, defrel, eq, fresh, runAll, show } from 'relato';
import { evaluate, print } from 'relato/scheme';
import { expect, test } from 'vitest';
import { conjunction } from '../../src/kernel/goals.js';
import { toAnswer } from '../../src/language/answers.js';
import { engineFor } from '../../src/search/engines.js';
import { Budget, SearchStopped } from '../../src/search/limits.js';
import { solve } from '../../src/search/solve.js';
import { RunState } from '../../src/search/state.js';
import { WorkingAhead } from '../../src/search/work-ahead.js';
import { isCompiled } from '../support/compiled.js';
import { effort } from '../support/effort.js';
import { plainEngine } from '../support/engine.js';
import { build, programs } from '../support/programs.js';

/** Compiled search that counts as wide from the start, or never. */
const searching = (isWide, horizon) => ({
  ...engineFor('interleave'),
  search: (state, stream) => new WorkingAhead(state, stream, () => horizon, isWide ? -Infinity : Infinity),
});

function firstAnswers(engine, body, most, maxSteps) {
  const state = new RunState(engine, new Budget({ maxSteps }));
  const answers = [];
  try {
    const next = solve({ count: 2, body: (variables) => conjunction([body(...variables)].flat()) }, state);
    for (let reified = next(); reified !== undefined; reified = next()) {
      if (reified && answers.push(show(toAnswer(reified))) === most) break;
    }
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
  }
  return { answers, state };
}

test('clauses that start late give the same answers in the same order', () => {
  const law = (program, horizon) => {
    const { answers } = firstAnswers(plainEngine, build(program), 10, 1000);
    if (answers.length > 0)
      expect(firstAnswers(searching(true, horizon), build(program), answers.length).answers).toEqual(answers);
  };
  fc.assert(fc.property(programs(), fc.constantFrom(1, 2, 3, 5, 12), law), { numRuns: effort(100, 1000) });
});

const tree = defrel((term) =>
  conde(
    eq(term, 'leaf'),
    ...[...'abcdefgh'].map((tag) => fresh((left, right) => [eq(term, [tag, left, right]), tree(left), tree(right)])),
  ),
);

test('a wide search makes far fewer variables, and counts no more steps', () => {
  const [eager, late] = [false, true].map((isWide) => firstAnswers(searching(isWide, 16), (x) => tree(x), 300));
  expect(late.answers).toEqual(eager.answers);
  expect(late.state.nextId).toBeLessThan(eager.state.nextId / 2);
  expect(late.state.budget.steps).toBeLessThanOrEqual(eager.state.budget.steps);
});

test.each([29, 30, 31, 59, 60, 1500])('a choice of %d clauses is compiled, and keeps their order', (count) => {
  const numbers = Array.from({ length: count }, (_, at) => at);
  const number = defrel((x) => conde(...numbers.map((each) => eq(x, each))));
  expect(runAll((q) => number(q))).toEqual(numbers);
  expect(runAll((q) => [eq(q, count - 1), number(q)])).toEqual([count - 1]);
  expect(isCompiled(number(0))).toBe(true);
  const pairs = (x, y) => [number(x), number(y)];
  expect(firstAnswers(searching(true, 3), pairs, 100).answers).toEqual(firstAnswers(plainEngine, pairs, 100).answers);
});

test("thousands of Scheme's answers share their parts, and each is still its own", () => {
  const text = `
    (define answers
      (run* (q) (fresh (n x) (membero n (iota 3000)) (symbolo x) (== q (list x '(1 "one") (list n (list n x)))))))
    (define (at n) (list-ref answers n))`;
  const expected = Array.from({ length: 3000 }, (_, n) => `((_.0 (1 "one") (${n} (${n} _.0))) (sym _.0))`);
  expect(print(evaluate(`${text} answers`))).toBe(`(${expected.join(' ')})`);
  expect(evaluate(`${text} (eq? (cdr (at 2000)) (cdr (at 2001)))`)).toBe(true);
});
