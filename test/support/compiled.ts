import { State } from '../../src/kernel/streams.js';
import { calleesOf } from '../../src/plan/plan.js';
import { Rule } from '../../src/plan/rule.js';

export const planOf = (goal) => goal.definition.planFor(new State(null));

/** The relation that a goal calls and all that it calls in turn. */
export function rulesReachedBy(goal) {
  const rules = new Set([goal.definition]);
  for (const rule of rules) {
    for (const callee of calleesOf(planOf({ definition: rule }))) if (callee instanceof Rule) rules.add(callee);
  }
  return [...rules];
}

export const isCompiled = (goal) => goal.definition.derived?.isCompiled === true;
