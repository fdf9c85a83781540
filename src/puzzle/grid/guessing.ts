// Plain labelling can try every arrangement of unrelated values before it blames a small contradiction. So guesses go
// first to the variables that have failed most (after Boussemart and others, "Boosting systematic search by weighting
// constraints", 2004), and a search that keeps failing starts again with what it has learnt.
import { domainOf } from '../../fd/cell.js';
import { Domain } from '../../fd/domain.js';
import { solverOf } from '../../fd/solver.js';
import { Primitive } from '../../kernel/goals.js';
import { conde, fail, fresh, type Goal, succeed } from '../../language/index.js';
import type { Unknown } from './unknowns.js';

const FAILURES_BEFORE_RESTART = 64;

interface Candidate {
  readonly unknown: Unknown;
  weight: number;
}

/** Tries every value of the unknowns. It learns as it goes, so it is good for one depth-first search only. */
export function guess(unknowns: Iterable<Unknown>): Goal {
  const candidates = Array.from(unknowns, (unknown): Candidate => ({ unknown, weight: 1 }));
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
    return conde(
      [assume(candidate, Domain.of([domain.min])), descend],
      [assume(candidate, domain.without(domain.min)), descend],
    );
  });

  const attempt = (allowance: number): Goal => {
    failuresLeft = allowance;
    const again = fresh(() => (failuresLeft === 0 ? attempt(Math.ceil(1.5 * allowance)) : fail));
    return conde(descend, again);
  };
  return attempt(FAILURES_BEFORE_RESTART);
}

/** The unbound one with the fewest values for its weight. */
function mostUrgent(candidates: readonly Candidate[]): Candidate | null {
  let best: Candidate | null = null;
  let bestScore = Infinity;
  for (const candidate of candidates) {
    const { size } = domainOf(candidate.unknown);
    if (size === 1 || size / candidate.weight >= bestScore) continue;
    best = candidate;
    bestScore = size / candidate.weight;
  }
  return best;
}
