// The constraints are primitive goals. Their operations are fixed and their arguments are plain terms, so that a relation
// that uses them can be compiled and a table can copy them.
import { postponed } from '../../constraints/postponed.js';
import { attach, type Operation, type Restated } from '../../kernel/constraint.js';
import { Primitive } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { isVariable, itemsOf, list, NIL, spine, type Term, type Variable, walk } from '../../kernel/terms.js';
import { describeTerm } from '../../language/checks.js';
import { solverOf } from '../attachment.js';
import { Domain } from '../domain.js';
import { checkInteger } from '../errors.js';
import type { Propagator } from '../propagator.js';
import type { Solver } from '../solver.js';

export const BIT = /* @__PURE__ */ Domain.between(0, 1);

/** Tries the goal again once the variable is bound, which it must be by the end. Labelling may be what binds it. */
export function postpone(state: State, variable: Variable, goal: Restated, operands: readonly Term[] = []): true {
  const solver = solverOf(state);
  for (const operand of operands) solver.include(operand);
  attach(state, variable, postponed, goal);
  solver.enrolled.add(variable);
  return true;
}

/** A helper that the goal's own propagators define, so the goal alone says all about it. */
export function newHelper(solver: Solver, domain: Domain): Variable {
  const helper = solver.state.newVariable();
  solver.helpers.add(helper);
  solver.confine(helper, domain);
  return helper;
}

/** Null if the constraint cannot hold. */
type Make = (lists: Term[][], operands: Term[], origin: Restated, solver: Solver) => Propagator[] | null;

/** Makes the goals of one constraint. Each takes lists, which it waits for to the last item, and other operands. */
export function posting(make: Make): (lists: readonly Term[], operands?: readonly Term[]) => Goal {
  const operation: Operation = (state, left, right) => {
    const origin = { operation, left, right };
    const lists = itemsOf(left).map(spine);
    for (const [at, items] of lists.entries()) {
      const end = items.pop() as Term;
      if (isVariable(end)) return postpone(state, end, origin);
      if (end !== NIL)
        throw new TypeError(`a finite-domain constraint needs a list, but has ${describeTerm(itemsOf(left)[at])}`);
      // One fractional price would otherwise just make a model seem to have no solution.
      for (const item of items.map(walk))
        if (typeof item === 'number') checkInteger('a number in a finite-domain constraint', item);
    }
    const solver = solverOf(state);
    const propagators = make(lists, itemsOf(right), origin, solver);
    return propagators !== null && solver.post(propagators);
  };
  return (lists, operands = []) => new Primitive(operation, list(lists), list(operands));
}
