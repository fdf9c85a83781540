// The constraints as primitive goals. Their operations are fixed and their arguments are plain terms, so that a relation
// that uses them can be compiled and a table can copy them.

import { postponed } from '../constraints/postponed.js';
import { attach, type Operation, type Restated } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { isVariable, itemsOf, list, NIL, spine, type Term, type Variable } from '../kernel/terms.js';
import { Domain } from './domain.js';
import { readDomain } from './domain-terms.js';
import type { Propagator } from './propagator.js';
import { Distance } from './propagators/distance.js';
import { Distinct } from './propagators/distinct.js';
import { type Comparison, Linear } from './propagators/linear.js';
import { Product } from './propagators/product.js';
import { solverOf } from './solver.js';

function postpone(state: State, variable: Variable, operation: Operation, left: Term, right: Term): true {
  attach(state, variable, postponed, { operation, left, right });
  solverOf(state).enrolled.add(variable);
  return true;
}

const TERMS_IN_A_STEP = 100;
const MANY_HOLES = 1000;

function postWithin(state: State, terms: Term, domainTerm: Term): boolean {
  const domain = readDomain(domainTerm);
  const isKnown = domain instanceof Domain;
  const confine = (term: Term): boolean => solverOf(state).confine(term, isKnown ? domain : Domain.ALL);
  // Narrowing costs by a domain's holes.
  const isSlow = isKnown && Math.min(domain.size, domain.max - domain.min - domain.size) > MANY_HOLES;
  const inTurn = (term: Term, at: number): boolean => {
    if (isSlow) state.budget.check();
    else if (at >= TERMS_IN_A_STEP) state.budget.charge();
    return state.budget.isOverdue ? state.putOff(() => confine(term)) : confine(term);
  };
  if (!itemsOf(terms).every(inTurn)) return false;
  return isKnown || postpone(state, domain, postWithin, terms, domainTerm);
}

function postLinear(state: State, left: Term, right: Term): boolean {
  const [comparison, constant, ...weights] = itemsOf(left) as [Comparison, number, ...number[]];
  const sum = { constant, weights, terms: itemsOf(right) };
  return solverOf(state).post(new Linear(comparison, sum, { operation: postLinear, left, right }));
}

/** The items that are known so far are kept apart at once, which prunes a list while it is being built. */
function postDistinct(state: State, left: Term, right: Term): boolean {
  const items = spine(right);
  const end = items.pop() as Term;
  if (isVariable(end)) postpone(state, end, postDistinct, left, right);
  else if (end !== NIL) return false;
  return postDistinctShifted(state, list(items.map(() => 0)), list(items));
}

function postDistinctShifted(state: State, left: Term, right: Term): boolean {
  const offsets = itemsOf(left) as number[];
  return solverOf(state).post(new Distinct(itemsOf(right), offsets, { operation: postDistinctShifted, left, right }));
}

function postTotal(state: State, items: Term, total: Term): boolean {
  const terms = spine(items);
  const end = terms.pop() as Term;
  if (isVariable(end))
    return solverOf(state).confine(total, Domain.ALL) && postpone(state, end, postTotal, items, total);
  return end === NIL && postLinear(state, list(['=', 0, ...terms.map(() => 1), -1]), list([...terms, total]));
}

export function withinGoal(terms: readonly Term[], domain: Term): Goal {
  return new Primitive(postWithin, list(terms), domain);
}

/** Compares `constant + weights[0] * terms[0] + …` with 0. */
export function linearGoal(comparison: Comparison, constant: number, weights: number[], terms: Term[]): Goal {
  return new Primitive(postLinear, list([comparison, constant, ...weights]), list(terms));
}

type PropagatorKind = new (operands: Term[], origin: Restated) => Propagator;

/** Makes the goals that post one kind of propagator, which finds its `setting` in `origin.left`. */
export function posting(Kind: PropagatorKind): (operands: readonly Term[], setting?: Term) => Goal {
  const operation: Operation = (state, left, right) =>
    solverOf(state).post(new Kind(itemsOf(right), { operation, left, right }));
  return (operands, setting = NIL) => new Primitive(operation, setting, list(operands));
}

function ternaryGoal(Kind: typeof Product | typeof Distance): (x: Term, y: Term, result: Term) => Goal {
  const goalOf = posting(Kind);
  return (x, y, result) => goalOf([x, y, result]);
}

export const productGoal = /* @__PURE__ */ ternaryGoal(Product);
export const distanceGoal = /* @__PURE__ */ ternaryGoal(Distance);

export function distinctGoal(items: Term): Goal {
  return new Primitive(postDistinct, NIL, items);
}

/** No two of `terms[i] + offsets[i]` are equal. */
export function distinctShiftedGoal(terms: Term[], offsets: number[]): Goal {
  return new Primitive(postDistinctShifted, list(offsets), list(terms));
}

export function totalGoal(items: Term, total: Term): Goal {
  return new Primitive(postTotal, items, total);
}
