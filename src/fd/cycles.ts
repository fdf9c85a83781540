import type { Term } from '../kernel/terms.js';

/** `left - right <= most`. */
export interface Difference {
  readonly left: Term;
  readonly right: Term;
  readonly most: number;
}

/**
 * Whether the differences contradict each other, as `x < y` and `y < x` do. Propagation finds that out only by shaving
 * one value a round off each domain. This is Bellman and Ford's test for a negative cycle; it gives up after `effort`.
 */
export function hasImpossibleCycle(differences: readonly Difference[], effort: number): boolean {
  const heights = new Map(differences.flatMap(({ left, right }) => [left, right]).map((term) => [term, 0n]));
  if (heights.size * differences.length > effort) return false;
  for (let round = 0; round <= heights.size; round++) {
    let settled = true;
    for (const { left, right, most } of differences) {
      const ceiling = (heights.get(right) as bigint) + BigInt(most);
      if ((heights.get(left) as bigint) <= ceiling) continue;
      heights.set(left, ceiling);
      settled = false;
    }
    if (settled) return false;
  }
  return true;
}
