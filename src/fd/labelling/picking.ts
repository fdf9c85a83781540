// Which variable to give a value next, and which value.
import { isVariable, type Variable, walk } from '../../kernel/terms.js';
import { type Cell, cellOf, only } from '../cell.js';
import type { Domain } from '../domain.js';

export type End = 'min' | 'max';

/** The variable is first tried within the domain, and then outside it. */
export interface Choice {
  readonly variable: Variable;
  readonly domain: Domain;
}

/** A larger domain is halved, so that propagation can refute many values at once. */
const MOST_VALUES_TRIED_IN_TURN = 64;
/** A variable is sought among this many, or labelling would be quadratic in their number. */
export const MOST_CANDIDATES = 1000;

/** The least or greatest value, or the first or last word. */
export function endOf(variable: Variable, end: End): number {
  const { domain, ties } = cellOf(variable) as Cell;
  const isLeft = (code: number): boolean => domain.has(code);
  return (end === 'min' ? ties.listing?.find(isLeft) : ties.listing?.findLast(isLeft)) ?? domain[end];
}

export function fromEnd(variable: Variable, end: End): Choice {
  const { domain, ties } = cellOf(variable) as Cell;
  const { min, max, size } = domain;
  if (size <= MOST_VALUES_TRIED_IN_TURN || ties.listing !== null)
    return { variable, domain: only(endOf(variable, end)) };
  const middle = min + Math.floor((max - min) / 2);
  return { variable, domain: end === 'min' ? domain.clamp(min, middle) : domain.clamp(middle + 1, max) };
}

/** The unbound variable with the smallest finite domain. It takes the first that has no more than `enough` values. */
export function smallest(variables: readonly Variable[], from: number, to: number, enough = 2): Variable | null {
  let best: Variable | null = null;
  let bestSize = Infinity;
  for (let at = from, seen = 0; at < to && bestSize > enough && (best === null || seen < MOST_CANDIDATES); at++) {
    const variable = walk(variables[at]);
    if (!isVariable(variable)) continue;
    seen++;
    const size = cellOf(variable)?.domain.size ?? Infinity;
    if (size >= bestSize) continue;
    best = variable;
    bestSize = size;
  }
  return best;
}
