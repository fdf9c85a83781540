import { conde, eq, membero, nevero, run, runAll } from 'relato';
import { expect, test } from 'vitest';
import { expectAnswersOfInterleaving } from '../support/same-answers.js';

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
  expectAnswersOfInterleaving({ search, maxSteps: 4000 });
});

test('an unknown search is refused', () => {
  expect(() => runAll((q) => eq(q, 1), { search: 'dfs' })).toThrow(
    `search must be 'interleave', 'depth-first', 'reorder' or 'book', but is "dfs"`,
  );
});
