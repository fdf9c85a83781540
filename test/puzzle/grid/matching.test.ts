import fc from 'fast-check';
import { eq, fresh, runAll } from 'relato';
import { distinct, within } from 'relato/fd';
import { expect, test } from 'vitest';
import { matching } from '../../../src/puzzle/grid/propagators.js';

test('matching has the solutions of distinct', () => {
  const domains = fc.array(fc.subarray([0, 1, 2, 3, 4], { minLength: 1 }), { minLength: 1, maxLength: 5 });
  const solutions = (lists, differ) =>
    runAll((q) => fresh(lists.length, (xs) => [eq(q, xs), xs.map((x, at) => within(x, lists[at])), differ(xs)])).sort();
  fc.assert(
    fc.property(domains, (lists) => {
      expect(solutions(lists, (xs) => matching(xs, 5))).toEqual(solutions(lists, distinct));
    }),
  );
});
