import type { Constraint, Restated } from '../kernel/constraint.js';

/** A goal that is tried again once the variable is bound. */
export const postponed: Constraint<Restated> = {
  wake: (state, { operation, left, right }) => operation(state, left, right),
  restate: (_variable, goal) => [goal],
};
