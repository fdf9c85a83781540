// Plain labelling can try every arrangement of unrelated values before it blames a small contradiction. So guesses go
// first to the variables that have failed most (after Boussemart and others, "Boosting systematic search by weighting
// constraints", 2004), and a search that keeps failing starts again with what it has learnt.
import { cellOf, domainOf } from '../../fd/cell.js';
import { Domain } from '../../fd/domain.js';
import { solverOf } from '../../fd/solver.js';
import { Primitive } from '../../kernel/goals.js';
import { isVariable, walk } from '../../kernel/terms.js';
import { conde, fail, fresh, type Goal, succeed } from '../../language/index.js';
import type { Unknown } from './unknowns.js';

const FAILURES_BEFORE_RESTART = 64;

interface Candidate {
  readonly unknown: Unknown;
  /** The number of its constraints, and one more for each guess at it that has failed. */
  weight: number;
  /** The last value that it had is tried first, so that going back does not undo unrelated work. */
  favourite: number;
}

/**
 * Tries every value of the unknowns. It learns as it goes, so it is good for one depth-first search only.
 * `reinforce` gives goals that are worth their cost only in a hard puzzle: they run before the first restart.
 */
export function guess(unknowns: Iterable<Unknown>, reinforce: () => Goal[]): Goal {
  const candidates = Array.from(
    unknowns,
    (unknown): Candidate => ({ unknown, weight: constraintCount(unknown), favourite: 0 }),
  );
  let failuresLeft = 0;

  const assume = (candidate: Candidate, domain: Domain): Goal =>
    new Primitive((state) => {
      if (failuresLeft === 0) return false;
      if (solverOf(state).confine(candidate.unknown, domain)) return true;
      candidate.weight++;
      failuresLeft--;
      return false;
    });

  const descend: Goal = fresh(() => {
    const candidate = mostUrgent(candidates);
    if (candidate === null) {
      // To start again now would repeat this solution.
      failuresLeft = Infinity;
      return succeed;
    }
    const domain = domainOf(candidate.unknown);
    const value = domain.has(candidate.favourite) ? candidate.favourite : domain.min;
    return conde([assume(candidate, Domain.of([value])), descend], [assume(candidate, domain.without(value)), descend]);
  });

  const attempt = (allowance: number, beforeRestart = (): Goal[] => []): Goal => {
    failuresLeft = allowance;
    const again = fresh(() => (failuresLeft === 0 ? [beforeRestart(), attempt(Math.ceil(1.5 * allowance))] : fail));
    return conde(descend, again);
  };
  return attempt(FAILURES_BEFORE_RESTART, reinforce);
}

function constraintCount(unknown: Unknown): number {
  const term = walk(unknown);
  return (isVariable(term) && cellOf(term)?.propagators().length) || 1;
}

/** The unbound one with the fewest values for its weight. Notes the favourites of the bound ones on the way. */
function mostUrgent(candidates: readonly Candidate[]): Candidate | null {
  let best: Candidate | null = null;
  let bestScore = Infinity;
  for (const candidate of candidates) {
    const { size, min } = domainOf(candidate.unknown);
    if (size === 1) candidate.favourite = min;
    if (size === 1 || size / candidate.weight >= bestScore) continue;
    best = candidate;
    bestScore = size / candidate.weight;
  }
  return best;
}
