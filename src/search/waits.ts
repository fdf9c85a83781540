// The goals of a branch that wait for variables.

import { attachments } from '../kernel/constraint.js';
import { Ledger } from '../kernel/store.js';
import type { Goal, State } from '../kernel/streams.js';
import { GROUND, list, type Term, Variable } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';

export interface WaitingGoal {
  /** A `screen` is the engine's own. It is never printed, and need never run. */
  readonly kind: 'not' | 'aggregate' | 'when' | 'screen';
  /** Taken from `nextId` when the search first reached it, which tells the search that it belongs to. */
  readonly id: number;
  /** What it prints as, given the variables that it waits for. */
  shown(variables: readonly Variable[], state: State): Term;
  /** It may wait again. The last try is at the end of the branch, and may work harder. */
  retry(isLastTry: boolean): Goal;
}

/** One spell of waiting. It ends when any of its variables is bound. */
export class Wait {
  /** Bound once it has ended, so that each branch knows for itself. */
  readonly #ended: Variable;

  constructor(
    state: State,
    readonly goal: WaitingGoal,
    readonly variables: readonly Variable[],
    readonly hadLastTry: boolean,
  ) {
    this.#ended = new Variable(state.nextId++, GROUND);
    if (goal.kind !== 'screen') state.kept(ledger).add(this);
  }

  get isOpen(): boolean {
    return this.#ended.value === undefined;
  }

  shown(state: State): Term {
    return this.goal.shown(variablesIn(list(this.variables)), state);
  }

  end(state: State): void {
    state.bind(this.#ended, true);
  }
}

const ledger = (state: State): Ledger<Wait> => new Ledger(state);

/** Those that began in the current search, oldest first. */
export function openWaits(state: State): Wait[] {
  return state
    .kept(ledger)
    .since()
    .filter(({ isOpen }) => isOpen);
}

export function waitsOn(variable: Variable): Wait[] {
  return attachments(variable).flatMap(({ data }) => (data instanceof Wait && data.isOpen ? [data] : []));
}

/** Whether it carries more than waiting goals. */
export function isConstrained({ attached }: Variable): boolean {
  let cell = attached;
  while (cell !== null && cell.data instanceof Wait) cell = cell.next;
  return cell !== null;
}
