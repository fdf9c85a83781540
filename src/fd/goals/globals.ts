// The goals that constrain a whole list at once.
import type { Restated } from '../../kernel/constraint.js';
import { Primitive } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { isVariable, itemsOf, list, NIL, spine, type Term, walk } from '../../kernel/terms.js';
import { solverOf } from '../attachment.js';
import { domainOf } from '../cell.js';
import { Domain } from '../domain.js';
import { checkInteger, checkOneForEach } from '../errors.js';
import type { Propagator } from '../propagator.js';
import { Circuit } from '../propagators/circuit.js';
import { Cumulative } from '../propagators/cumulative.js';
import { Distinct } from '../propagators/distinct.js';
import { Linear } from '../propagators/linear.js';
import { NoOverlap } from '../propagators/no-overlap.js';
import { Reified } from '../propagators/reified.js';
import type { Solver } from '../solver.js';
import { BIT, newHelper, posting, postpone } from './posting.js';

const NATURAL = /* @__PURE__ */ Domain.between(0, Infinity);
/** The pairs of more tasks than this are too many to give each a variable. */
const MOST_TASKS_IN_PAIRS = 64;

/** The items that are known so far are kept apart at once, which prunes a list while it is being built. */
function postDistinct(state: State, left: Term, right: Term): boolean {
  const items = spine(right);
  const end = items.pop() as Term;
  if (isVariable(end)) postpone(state, end, { operation: postDistinct, left, right });
  else if (end !== NIL) return false;
  return postDistinctShifted(state, list(items.map(() => 0)), list(items));
}

function postDistinctShifted(state: State, left: Term, right: Term): boolean {
  const origin = { operation: postDistinctShifted, left, right };
  return solverOf(state).post([new Distinct(itemsOf(right), itemsOf(left) as number[], origin)]);
}

export function distinctGoal(items: Term): Goal {
  return new Primitive(postDistinct, NIL, items);
}

/** No two of `terms[i] + offsets[i]` are equal. */
export function distinctShiftedGoal(terms: Term[], offsets: number[]): Goal {
  return new Primitive(postDistinctShifted, list(offsets), list(terms));
}

/** `([next])` */
export const circuitGoal = /* @__PURE__ */ posting(([next], _none, origin) => [
  new Circuit(next, origin),
  new Distinct(next, new Array<number>(next.length).fill(0), origin),
]);

/** `([starts, lengths])` */
export const noOverlapGoal = /* @__PURE__ */ posting(([starts, lengths], _none, origin, solver) => {
  checkOneForEach('noOverlap', starts, 'start', lengths, 'length');
  if (!lengths.every((length) => solver.confine(length, NATURAL))) return null;
  return [...orderings(starts, lengths, () => true, origin, solver), new NoOverlap(starts, lengths, origin)];
});

/** `([starts, lengths, uses], [capacity])` */
export const cumulativeGoal = /* @__PURE__ */ posting(([starts, lengths, uses], [capacity], origin, solver) => {
  checkOneForEach('cumulative', starts, 'start', lengths, 'length');
  checkOneForEach('cumulative', starts, 'start', uses, 'use');
  if (!isVariable(walk(capacity))) checkInteger('the capacity of cumulative', walk(capacity));
  if (![...lengths, ...uses, capacity].every((amount) => solver.confine(amount, NATURAL))) return null;
  const useOf = (at: number): number => (domainOf(lengths[at]).min > 0 ? domainOf(uses[at]).min : -Infinity);
  const clash = (a: number, b: number): boolean => useOf(a) + useOf(b) > domainOf(capacity).max;
  return [
    ...orderings(starts, lengths, clash, origin, solver),
    new Cumulative(starts, lengths, uses, capacity, origin),
  ];
});

/** A bit for each pair of tasks that clash says which is first. A search does far better to choose those than times. */
function orderings(
  starts: readonly Term[],
  lengths: readonly Term[],
  clash: (a: number, b: number) => boolean,
  origin: Restated,
  solver: Solver,
): Propagator[] {
  const found: Propagator[] = [];
  for (let a = 0; a < starts.length && starts.length <= MOST_TASKS_IN_PAIRS; a++) {
    for (let b = 0; b < a; b++) {
      if (!clash(a, b)) continue;
      const terms = [starts[a], starts[b], lengths[a], lengths[b]];
      const atMostZero = (weights: number[]): Linear => new Linear('<=', { constant: 0, weights, terms }, origin);
      found.push(new Reified(newHelper(solver, BIT), atMostZero([1, -1, 1, 0]), atMostZero([-1, 1, 0, 1]), origin));
    }
  }
  return found;
}
