import { type Term, walk } from '../kernel/terms.js';

/** A term, or its negation. */
export type Signed = readonly [term: Term, sign: number];

/** `left - right <= most`. */
export interface Difference {
  readonly left: Signed;
  readonly right: Signed;
  readonly most: number;
}

/** `sign * (left - right) <= most`. */
export function difference(left: Term, right: Term, most = 0, sign = 1): Difference {
  return { left: [left, sign], right: [right, sign], most };
}

/**
 * Whether the differences contradict each other, as `x < y` and `y < x` do. Propagation finds that out only by shaving
 * one value a round off each domain. This is Bellman and Ford's test for a negative cycle; it gives up after `effort`.
 */
export function hasImpossibleCycle(differences: readonly Difference[], effort: number): boolean {
  const numbers = new Map<Term, number>();
  // A term's node is even, and its negation's is the next.
  const nodeOf = ([written, sign]: Signed): number => {
    const term = walk(written);
    if (!numbers.has(term)) numbers.set(term, 2 * numbers.size);
    return (numbers.get(term) as number) + (sign > 0 ? 0 : 1);
  };
  const edges = differences
    .filter(({ most }) => Number.isSafeInteger(most))
    .flatMap(({ left, right, most }) => [
      { to: nodeOf(left), from: nodeOf(right), most: BigInt(most) },
      { to: nodeOf(right) ^ 1, from: nodeOf(left) ^ 1, most: BigInt(most) },
    ]);
  if (numbers.size * differences.length > effort) return false;
  const heights = new Array<bigint>(2 * numbers.size).fill(0n);
  for (let round = 0; round <= heights.length; round++) {
    let settled = true;
    for (const { from, to, most } of edges) {
      if (heights[to] <= heights[from] + most) continue;
      heights[to] = heights[from] + most;
      settled = false;
    }
    if (settled) return false;
  }
  return true;
}
