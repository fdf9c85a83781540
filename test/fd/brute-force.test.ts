import fc from 'fast-check';
import { conde, eq, fresh, runAll } from 'relato';
import { equal, label, maximize, minimize, sum } from 'relato/fd';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';
import {
  anyRule,
  COUNT,
  conditionOnBoth,
  goalOf,
  holds,
  KINDS,
  problemOf,
  ruleOnWords,
  small,
  solutionsOf,
  values,
  words,
} from './rules.js';

const some = (rule, maxLength = 3) => fc.array(rule, { minLength: 1, maxLength });
const labelOptions = fc.record(
  { variable: fc.constantFrom('smallest', 'first', 'weighted'), value: fc.constantFrom('min', 'max') },
  { requiredKeys: [] },
);

/** The answers are those of brute force, once each, whichever variables are hidden. Some problems must have answers. */
function checkAnswers(problems) {
  const numRuns = effort(60, 600);
  let solvable = 0;
  const law = (problem, shown) => {
    const expected = solutionsOf(problem).map((tuple) => tuple.slice(0, shown).join());
    const answers = runAll((q) => fresh(COUNT, (xs) => [goalOf(problem.rules, xs), eq(q, xs.slice(0, shown))]));
    expect(answers.flat().some((value) => Object.is(value, -0))).toBe(false);
    expect(answers.map(String).sort()).toEqual([...new Set(expected)].sort());
    if (expected.length > 0) solvable++;
  };
  fc.assert(fc.property(problems, fc.nat(COUNT), law), { numRuns });
  expect(solvable).toBeGreaterThan(numRuns / 20);
}

test.each(Object.keys(KINDS))('%s has the solutions of brute force', (kind) => {
  checkAnswers(problemOf(some(KINDS[kind], 2)));
});

test('so has any mixture, in any order', () => checkAnswers(problemOf(some(anyRule))));

test('so have constraints on words', () => checkAnswers(problemOf(some(ruleOnWords), words)));

test('in a condition, a word and an integer merely differ', () => {
  checkAnswers(problemOf(some(conditionOnBoth), fc.oneof(words, values)));
});

test('label changes only the order of the answers', () => {
  const problems = fc.oneof(problemOf(some(anyRule, 2)), problemOf(some(ruleOnWords), words));
  const law = (problem, options) => {
    const answers = runAll((q) => fresh(COUNT, (xs) => [eq(q, xs), goalOf(problem.rules, xs), label(xs, options)]));
    expect(answers.sort()).toEqual(solutionsOf(problem).sort());
  };
  fc.assert(fc.property(problems, labelOptions, law), { numRuns: effort(60, 600) });
});

test.each([
  [minimize, Math.min],
  [maximize, Math.max],
])('the best answer has the best cost of them all: %o', (optimise, bestOf) => {
  const weightLists = fc.array(fc.oneof(small, fc.integer({ min: -1e6, max: 1e6 })), {
    minLength: COUNT,
    maxLength: COUNT,
  });
  const law = (problem, clauses, weights, options) => {
    const body = (cost, q) =>
      fresh(COUNT, (xs) => [
        eq(q, xs),
        equal(cost, sum(xs, weights)),
        goalOf(problem.rules, xs),
        conde(...goalOf(clauses, xs)),
        options ? label(xs, options) : [],
      ]);
    const all = runAll(body);
    const expected = solutionsOf(problem).filter((tuple) => clauses.some((rule) => holds(rule, tuple)));
    expect(new Set(all.map(([, tuple]) => tuple.join()))).toEqual(new Set(expected.map(String)));
    const best = optimise(body);
    if (all.length === 0) return expect(best).toBeUndefined();
    expect(best[0]).toBe(bestOf(...all.map(([cost]) => cost)));
    expect(all).toContainEqual(best);
  };
  const parts = [problemOf(some(anyRule, 1)), some(anyRule), weightLists, fc.option(labelOptions, { freq: 2 })];
  fc.assert(
    fc.property(...parts, (...args) => void law(...args)),
    { numRuns: effort(60, 600) },
  );
});
