// Which variable is next, by how often each has failed. After Boussemart and others, "Boosting systematic search by
// weighting constraints", 2004.
import { isVariable, type Term, type Variable } from '../../kernel/terms.js';
import { cellOf } from '../cell.js';
import type { Narrower } from '../propagator.js';
import type { End } from './picking.js';

export interface Candidate {
  readonly variable: Variable;
  /** Its place in the user's list, which settles a tie. */
  readonly rank: number;
  /** It goes ahead of the others, which will mostly follow from such as it. */
  leads: boolean;
  /** Starts at the number of its constraints, and grows with each failure that it has a part in. */
  weight: number;
  /** The value to try first: the one in the best answer, or else its last, so that going back undoes no unrelated work. */
  favourite: number | undefined;
  /** The end of its domain that does the cost most good. */
  leaning: End | undefined;
}

export function candidateFor(variable: Variable, rank: number, leads: boolean): Candidate {
  const weight = cellOf(variable)?.watchers().length || 1;
  return {
    variable,
    rank,
    leads,
    weight,
    favourite: undefined,
    leaning: undefined,
  };
}

/** Of those from `from` to `to`, the unbound one with the fewest values for its weight, if any has a finite domain. */
export function mostUrgent(solver: Narrower, candidates: Candidate[], from: number, to: number): Candidate | undefined {
  let best: Candidate | undefined;
  let bestScore = Infinity;
  for (let at = from; at < candidates.length && (at < to || best === undefined); at++) {
    const candidate = candidates[at];
    if (best?.leads && !candidate.leads) continue;
    const { size } = solver.valuesOf(candidate.variable);
    if (size === 1 || size === Infinity) continue;
    const score = size / candidate.weight;
    const isRival = best !== undefined && best.leads === candidate.leads;
    if (isRival && (score > bestScore || (score === bestScore && candidate.rank > (best as Candidate).rank))) continue;
    best = candidate;
    bestScore = score;
  }
  return best;
}

/** The term may be an alias of a candidate, which may itself be bound by now. */
export function blame(candidates: ReadonlyMap<Term, Candidate>, term: Term): void {
  for (let alias: Term | undefined = term; alias !== undefined && isVariable(alias); alias = alias.value) {
    const candidate = candidates.get(alias);
    if (candidate === undefined) continue;
    candidate.weight++;
    return;
  }
}
