import { attach, type Constraint } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { list, type Term, type Variable } from '../kernel/terms.js';
import type { RunState } from '../search/state.js';
import { Wait, type WaitingGoal } from '../search/waits.js';
import { inquiryAt } from './inquiring.js';
import { lastGoalOfWaits } from './last-waits.js';

const waiting: Constraint<Wait> = {
  wake(state: RunState, wait) {
    if (!wait.isOpen) return true;
    const inquiry = inquiryAt(state);
    if (inquiry !== null && wait.goal.id < inquiry.origin.firstId) {
      // The inquiry has bound a variable from outside. If each woke all the others, their cost would be quadratic.
      if (!inquiry.isLastTry) inquiry.requireUntouched();
      return true;
    }
    wait.end(state);
    return state.putOff(wait.goal.retry(false));
  },
  // A goal cannot be copied. A caller keeps its own, and a table is asked again: see tabling/conditional.ts.
  restate: () => [],
  finish: lastGoalOfWaits,
};

/** Succeeds, and tries the goal again when one of these unbound variables is bound. */
export function waitFor(variables: readonly Variable[], goal: WaitingGoal, hadLastTry: boolean): Goal {
  return new Primitive((state) => {
    const wait = new Wait(state, goal, variables, hadLastTry);
    for (const variable of variables) attach(state, variable, waiting, wait);
    return true;
  });
}

/** How a waiting goal prints if it has no short form. */
export function someGoalOn(variables: readonly Variable[]): Term {
  return list([Symbol.for('goal'), ...variables]);
}

/** A part of a `Control` that only holds a term, so that a plan sees the term and a scope fills it in. */
export function holding(term: Term): Goal {
  return new Primitive(() => true, term);
}

export function heldBy(part: Goal, state: State): Term {
  return state.instantiate((part as Primitive).left);
}
