import fc from 'fast-check';
import { conde, eq, membero, nevero, run, runAll } from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';
import { build, firstAnswers, inspecting, lenient, programs, relational, withTables } from '../support/programs.js';

const search = 'depth-first';

test("answers come in Prolog's order", () => {
  const answers = runAll((x, y) => [conde(membero(x, [1, 2]), eq(x, 3)), membero(y, ['a', 'b'])], { search });
  expect(answers.map((answer) => answer.join(''))).toEqual(['1a', '1b', '2a', '2b', '3a', '3b']);
});

test('an endless branch hides the later ones, and a limit stops it', () => {
  expect(() => run(2, (q) => conde(eq(q, 1), nevero(), eq(q, 2)), { search, maxSteps: 9999 })).toThrow(
    expect.objectContaining({ reason: 'maxSteps', answers: [1] }),
  );
});

test('a search that ends has the same answers either way', () => {
  const withConda = programs((goals) => [fc.tuple(fc.constant('conda'), fc.array(goals, { maxLength: 3 }))]);
  const withMore = programs((goals) => [...relational(goals), ...inspecting(goals)]);
  const law = (program) => {
    const fair = firstAnswers(build(program), { search: 'interleave', maxSteps: 400 }, Infinity);
    fc.pre(fair.complete);
    expect(firstAnswers(build(program), { search, maxSteps: 4000 }, Infinity).answers.sort()).toEqual(
      fair.answers.sort(),
    );
  };
  fc.assert(fc.property(fc.oneof(withConda, lenient(withMore), withTables(lenient(programs(relational)))), law), {
    numRuns: effort(120, 600),
  });
});

test('an unknown search is refused', () => {
  expect(() => runAll((q) => eq(q, 1), { search: 'dfs' })).toThrow(
    `search must be 'interleave', 'depth-first', 'reorder' or 'book', but is "dfs"`,
  );
});
