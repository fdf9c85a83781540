// The goals that may also be conditions.
import type { Restated } from '../../kernel/constraint.js';
import { Primitive } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { isVariable, itemsOf, list, NIL, spine, type Term, type Variable, walk } from '../../kernel/terms.js';
import { solverOf } from '../attachment.js';
import { Domain } from '../domain.js';
import { readDomain, readRows } from '../domain-terms.js';
import { isSafeInteger } from '../errors.js';
import type { Propagator } from '../propagator.js';
import { type Comparison, Linear, type Sum } from '../propagators/linear.js';
import type { Rows } from '../propagators/rows.js';
import { Equal, Unequal } from '../propagators/sameness.js';
import { Table } from '../propagators/table.js';
import { postpone } from './posting.js';

const TERMS_IN_A_STEP = 100;
const MANY_HOLES = 1000;

export function postWithin(state: State, terms: Term, domainTerm: Term): boolean {
  const domain = readDomain(domainTerm);
  if (isVariable(domain))
    return postpone(state, domain, { operation: postWithin, left: terms, right: domainTerm }, itemsOf(terms));
  const solver = solverOf(state);
  const isIntegers = domain instanceof Domain;
  const confine = (term: Term): boolean =>
    isIntegers ? solver.confine(term, domain) : solver.confineToWords(term, domain);
  // Narrowing costs by a domain's holes.
  const isSlow =
    (isIntegers ? Math.min(domain.size, domain.max - domain.min - domain.size) : domain.length) > MANY_HOLES;
  return itemsOf(terms).every((term, at) => {
    if (isSlow) state.budget.check();
    else if (at >= TERMS_IN_A_STEP) state.budget.charge();
    return state.budget.isOverdue ? state.putOff(() => confine(term)) : confine(term);
  });
}

export function withinGoal(terms: readonly Term[], domain: Term): Goal {
  return new Primitive(postWithin, list(terms), domain);
}

export function readLinear(left: Term, right: Term): [Comparison, Sum] {
  const [comparison, constant, ...weights] = itemsOf(left) as [Comparison, number, ...number[]];
  return [comparison, { constant, weights, terms: itemsOf(right) }];
}

export function comparing(comparison: Comparison, sum: Sum, origin: Restated, isCondition = false): Propagator {
  const { constant, weights, terms } = sum;
  const isBare = comparison !== '<=' && constant === 0 && weights.length === 2 && weights[0] === 1 && weights[1] === -1;
  if (!isBare) return new Linear(comparison, sum, origin);
  return comparison === '=' ? new Equal(terms, origin, isCondition) : new Unequal(terms, origin, isCondition);
}

export function postLinear(state: State, left: Term, right: Term): boolean {
  const [comparison, sum] = readLinear(left, right);
  const propagator = comparing(comparison, sum, { operation: postLinear, left, right });
  const barred = propagator instanceof Unequal ? sum.terms.findLastIndex((term) => isSafeInteger(walk(term))) : -1;
  if (barred < 0) return solverOf(state).post([propagator]);
  // A hole in the domain says it all, and leaves nothing to wake at each value that is tried.
  return solverOf(state).confine(sum.terms[1 - barred], Domain.ALL.without(walk(sum.terms[barred]) as number));
}

/** Compares `constant + weights[0] * terms[0] + …` with 0. */
export function linearGoal(comparison: Comparison, constant: number, weights: number[], terms: Term[]): Goal {
  return new Primitive(postLinear, list([comparison, constant, ...weights]), list(terms));
}

/** A table's operands and rows, or whether it holds if that needs no propagator, or a variable to wait for. */
export function readTable(state: State, items: Term, rowsTerm: Term): [Term[], Rows] | boolean | Variable {
  const operands = spine(items);
  const end = operands.pop() as Term;
  if (end !== NIL) return isVariable(end) && end;
  const rows = readRows(rowsTerm, operands.length, solverOf(state).vocabulary);
  if (rows === null || isVariable(rows)) return rows ?? false;
  return operands.length === 0 || [operands, rows];
}

export function postTable(state: State, left: Term, right: Term): boolean {
  const origin = { operation: postTable, left, right };
  const table = readTable(state, left, right);
  if (typeof table === 'boolean') return table;
  return isVariable(table)
    ? postpone(state, table, origin, itemsOf(left))
    : solverOf(state).post([new Table(...table, false, origin)]);
}

export function tableGoal(items: Term, rows: Term): Goal {
  return new Primitive(postTable, items, rows);
}
