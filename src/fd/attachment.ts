// How finite domains plug into the kernel.
import { type Constraint, finishing, type Restated } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import type { State } from '../kernel/streams.js';
import { itemsOf, list, type Term, type Variable, walk } from '../kernel/terms.js';
import { outerVariables } from '../search/sub-search.js';
import { type Cell, cellOf, domainOf, only } from './cell.js';
import { Domain, type Run } from './domain.js';
import { lastLabelling } from './labelling/last.js';
import { endOf } from './labelling/picking.js';
import { Solver } from './solver.js';
import type { Word } from './words.js';

function newSolver(state: State): Solver {
  state.kept(finishing).add(finite);
  return new Solver(state, finite);
}

export function solverOf(state: State): Solver {
  return state.kept(newSolver);
}

const finite: Constraint<Cell> = {
  wake: (state, cell, value) => solverOf(state).absorb(cell, walk(value)),
  restate(variable, cell, state) {
    const live = cell.watchers().flatMap(({ job }) => (job.propagator.isSpent() ? [] : job.propagator.origin));
    return [...restateDomain(variable, cell, state), ...live];
  },
  finish: (state, answer, origin) => lastLabelling(solverOf(state), answer, outerVariables(state, answer, origin)),
  unsettled: (state) => solverOf(state).openSince(null),
  choices: (variable) => domainOf(variable).size,
  split(variable) {
    const { domain, ties } = cellOf(variable) as Cell;
    const first = endOf(variable, 'min');
    const parts = [only(first), domain.without(first)];
    return parts.map((part) => new Primitive((state) => solverOf(state).confine(variable, part, ties.sort)));
  },
};

/** Codes mean nothing in another store. Until a variable's words are listed, its propagators say all that is known. */
function restateDomain(left: Variable, cell: Cell, state: State): Restated[] {
  const { domain, ties } = cell;
  if (ties.sort === 'integer') {
    return [{ operation: confineToRuns, left, right: list(domain.runs().map((run) => list(run))) }];
  }
  const { vocabulary } = solverOf(state);
  if (!domain.isFinite) return [];
  return [{ operation: confineToWords, left, right: list(cell.listed().map((code) => vocabulary.wordOf(code))) }];
}

function confineToRuns(state: State, term: Term, runs: Term): boolean {
  return solverOf(state).confine(term, Domain.ofRuns(itemsOf(runs).map((run) => itemsOf(run) as unknown as Run)));
}

function confineToWords(state: State, term: Term, words: Term): boolean {
  return solverOf(state).confineToWords(term, itemsOf(words) as Word[]);
}
