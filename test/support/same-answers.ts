import fc from 'fast-check';
import { expect } from 'vitest';
import { effort } from './effort.js';
import { build, firstAnswers, inspecting, lenient, programs, relational, withTables } from './programs.js';

/** A random program that ends when interleaved has the same answers with these options, in any order. */
export function expectAnswersOfInterleaving(options) {
  const withConda = programs((goals) => [fc.tuple(fc.constant('conda'), fc.array(goals, { maxLength: 3 }))]);
  const withMore = programs((goals) => [...relational(goals), ...inspecting(goals)]);
  const law = (program) => {
    const fair = firstAnswers(build(program), { search: 'interleave', maxSteps: 400 }, Infinity);
    fc.pre(fair.complete);
    expect(firstAnswers(build(program), options, Infinity).answers.sort()).toEqual(fair.answers.sort());
  };
  fc.assert(fc.property(fc.oneof(withConda, lenient(withMore), withTables(lenient(programs(relational)))), law), {
    numRuns: effort(120, 600),
  });
}
