import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWithinSlips } from '../../src/language/typos.js';

/** The textbook definition, which tries every alignment. */
function distance(a, b) {
  if (a === '' || b === '') return a.length + b.length;
  const after = (skipA, skipB) => distance(a.slice(skipA), b.slice(skipB));
  const swap = a[0] === b[1] && a[1] === b[0] ? after(2, 2) + 1 : Infinity;
  return Math.min(after(1, 0) + 1, after(0, 1) + 1, after(1, 1) + Number(a[0] !== b[0]), swap);
}

test('two words are within as many slips as their edit distance, and no fewer', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 5 });
  fc.assert(
    fc.property(word, word, fc.nat(3), (a, b, slips) => {
      expect(isWithinSlips(slips, a, b)).toBe(distance(a, b) <= slips);
    }),
    { numRuns: 2000 },
  );
});

test('a slip is found at the end of a very long word', () => {
  const stem = 'a'.repeat(1e6);
  expect([isWithinSlips(1, `${stem}bc`, `${stem}cb`), isWithinSlips(1, `${stem}bc`, `${stem}de`)]).toEqual([
    true,
    false,
  ]);
});
