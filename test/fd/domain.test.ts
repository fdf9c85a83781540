import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Domain } from '../../src/fd/domain.js';
import { effort } from '../support/effort.js';
import { small, values } from './rules.js';

test('domains behave as sets, narrow or wide', () => {
  const scattered = fc.uniqueArray(fc.integer({ min: -400, max: 400 }), { maxLength: 200, size: 'max' });
  const set = fc.oneof(values, scattered, fc.uniqueArray(fc.integer({ min: -16, max: 17 }), { maxLength: 34 }));
  const sorted = (items) => [...new Set(items)].sort((a, b) => a - b);
  fc.assert(
    fc.property(set, set, small, (a, b, n) => {
      const [left, right] = [Domain.of(a), Domain.of(b)];
      const check = (domain, items) =>
        expect([domain.values(), domain.size]).toEqual([sorted(items), sorted(items).length]);
      expect(left.meets(right)).toBe(a.some((value) => b.includes(value)));
      check(
        left.clamp(n, 40 * n),
        a.filter((value) => value >= n && value <= 40 * n),
      );
      check(left.union(right), [...a, ...b]);
      check(
        left.intersect(right),
        a.filter((value) => b.includes(value)),
      );
      check(
        left.subtract(right),
        a.filter((value) => !b.includes(value)),
      );
      check(
        left.without(n),
        a.filter((value) => value !== n),
      );
      check(
        left.shift(n),
        a.map((value) => value + n),
      );
      check(
        left.negate(),
        a.map((value) => 0 - value),
      );
    }),
    { numRuns: effort(60, 300) },
  );
});
