// A goal that still waits at the end of a table's branch cannot be copied into the answer. So the answer holds on a
// condition: once the caller has bound more of it, the relation is asked again about just that.

import { postponed } from '../../constraints/postponed.js';
import { undecidedError } from '../../control/undecided.js';
import { someGoalOn, waitFor } from '../../control/waiting.js';
import { attach } from '../../kernel/constraint.js';
import { Call } from '../../kernel/goals.js';
import type { Definition, Goal, State } from '../../kernel/streams.js';
import { isVariable, itemsOf, list, type Term, type Variable, walk } from '../../kernel/terms.js';
import { variablesIn } from '../../plan/rebuild.js';
import { whenReached } from '../../search/custom-goal.js';
import type { RunState } from '../../search/state.js';
import type { Copy } from '../../search/variants.js';
import { openWaits, type WaitingGoal } from '../../search/waits.js';

/** The condition takes the first of these kinds that it has, as the end of a run is strictest with that. */
const KINDS = ['aggregate', 'when', 'not'] as const;

/** Hangs the condition, if there is one, on the answer that a branch has for `call`. A ranked argument is never awaited. */
export function leaveWaitsToCaller(table: State, { definition, args }: Call, rankedAt?: number): void {
  const waits = openWaits(table);
  const kind = KINDS.find((each) => waits.some(({ goal }) => goal.kind === each));
  if (kind === undefined) return;
  const variables = variablesIn(list(args.filter((_arg, at) => at !== rankedAt)));
  if (variables.length === 0) throw undecidedError(waits[0], table);
  const condition = {
    operation: postCondition,
    left: list([kind, definition]),
    right: list([list(args), list(variables)]),
  };
  attach(table, variables[0], postponed, condition);
}

export function isConditional({ constraints }: Copy): boolean {
  return constraints.some(({ operation }) => operation === postCondition);
}

function postCondition(state: State, what: Term, about: Term): boolean {
  const [kind, definition] = itemsOf(what) as [WaitingGoal['kind'], Definition];
  const [args, variables] = itemsOf(about).map(itemsOf);
  const unlessBound = (): Goal => {
    const values = variables.map(walk);
    const isSameCall = values.every(isVariable) && new Set(values).size === values.length;
    return isSameCall ? waitFor(values as Variable[], condition, true) : new Call(definition, args);
  };
  const condition: WaitingGoal = {
    kind,
    id: state.nextId++,
    shown: someGoalOn,
    retry: () => whenReached(unlessBound),
  };
  return (state as RunState).putOff(condition.retry(false));
}
