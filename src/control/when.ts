import { Suspension } from '../kernel/goals.js';
import type { Goal } from '../kernel/streams.js';
import { isPair, list, type Term } from '../kernel/terms.js';
import type { Goals, Untyped, Vars } from '../language/types.js';
import { Control } from '../plan/plan.js';
import { variablesIn } from '../plan/rebuild.js';
import { here } from '../plan/trace.js';
import { whenReached } from '../search/custom-goal.js';
import { projection } from './project.js';
import { heldBy, holding, someGoalOn, waitFor } from './waiting.js';

/** It waits for one variable at a time, and `terms` lists only what is not yet known to be ground. */
export function onceGround(terms: Term, goal: Goal, id: number, kind: 'when' | 'screen' = 'when'): Goal {
  for (let rest = terms; isPair(rest); rest = rest.tail) {
    const open = variablesIn(rest.head);
    if (open.length === 0) continue;
    const left = list(open, rest.tail);
    // A goal that has waited takes no further turn, or labelling would go on in every branch at once.
    const retry = (): Goal =>
      whenReached(() => onceGround(left, goal instanceof Suspension ? goal.goal : goal, id, kind));
    return waitFor([open[0]], { kind, id, shown: () => someGoalOn(variablesIn(left)), retry }, true);
  }
  return goal;
}

/** Starts the goal once a list of terms has no unbound part. `terms` is a goal that is `holding` that list. */
export function whenGround(terms: Goal, goal: Goal): Goal {
  const combine = ([held, part]: readonly Goal[]): Goal =>
    whenReached((state) => onceGround(heldBy(held, state), part, state.nextId++));
  return new Control([terms, goal], combine, 'wakes');
}

/**
 * `when([x], (value) => (value > 1 ? succeed : fail))`: `project`, but it waits until the variables have no unbound
 * part, so it may be written before the goals that bind them.
 */
export function when<Types extends unknown[] = Untyped[]>(
  variables: readonly [...Vars<Types>],
  body: (...values: NoInfer<Types>) => Goals,
): Goal;
export function when(variables: readonly unknown[], body: (...values: Untyped[]) => Goals): Goal {
  const host = projection('when', variables, body);
  return here(whenGround(holding(list(host.terms)), new Suspension(host)), 'when', host.terms);
}
