// A search for one goal inside a run. It branches off in the run's own store, so it copies nothing, and the version
// that it started from stays as it was. Committed choice reads one in turn, as a `Trial`. A run, a negation and an
// aggregate read one to its end.

import { attachments, type Constraint, finishing } from '../kernel/constraint.js';
import { conjunction } from '../kernel/goals.js';
import type { Origin } from '../kernel/store.js';
import { type Frame, type Goal, GoalFrame, Merge, SOLVED, type State, type Stream } from '../kernel/streams.js';
import { GROUND, list, type Term, type Variable } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { variablesIn } from '../plan/rebuild.js';
import { mentions } from './state.js';

/** It starts at the current version, and is the frame that its goal's answers reach. They go on by `finish`, if any. */
export class SubSearch implements Frame {
  constructor(
    state: State,
    readonly next: Frame,
    private readonly finish?: () => Stream | null,
  ) {
    state.branch();
  }

  streamOf(state: State, goal: Goal): Stream {
    return state.proceed(new GoalFrame(goal, this));
  }

  resume(state: State): Stream {
    return this.finish?.() ?? state.proceed(this.next);
  }
}

/** What the enclosing branch has left to do at its end is no business of a search whose answers stand by themselves. */
export function startAfresh(state: State): Origin {
  for (let at = state.ledgers; at !== null; at = at.next) at.clear();
  return { version: state.version, firstId: state.nextId };
}

/** Each answer of such a search passes the last goals, for just the variables that bear on it. */
export function lastGoals(state: State, answer: Term, origin: Origin): Stream | null {
  const finishers = state.kept(finishing);
  if (finishers.size === 0) return null;
  const goals = inFinishingOrder(finishers).flatMap((each) => each.finish?.(state, answer, origin) ?? []);
  return conjunction(goals).start(state, SOLVED);
}

const CHANGES_IN_A_STEP = 512;

/** The unbound variables from before a search that this branch has used or changed, or that constraints join to such. */
export function outerVariables(state: State, answer: Term, origin?: Origin): Variable[] {
  if (origin === undefined || origin.firstId === 1) return [];
  const unsettled = [...state.kept(finishing)].flatMap((constraint) => constraint.unsettled?.(state) ?? []);
  const reached = new Set([...variablesIn(list(state.kept(mentions).since(), answer)), ...unsettled]);
  for (let change = state.version, count = 1; change !== origin.version; change = change.parent, count++) {
    if (count % CHANGES_IN_A_STEP === 0) state.budget.charge();
    // A ledger's variable has no owner.
    if (change.variable.id < origin.firstId && change.variable.owner !== GROUND) reached.add(change.variable);
  }
  const read = new Set<object>();
  for (const variable of reached) {
    for (const { constraint, data } of attachments(variable)) {
      for (const goal of constraint.restate(variable, data, state)) {
        if (!isNewTo(read, goal)) continue;
        state.budget.charge();
        for (const other of variablesIn(list([goal.left, goal.right]))) reached.add(other);
      }
    }
  }
  return [...reached].filter(({ id, value }) => id < origin.firstId && value === undefined);
}

/** Checks go ahead of last goals that choose, which might try every value of a wide domain in vain. */
export function inFinishingOrder(constraints: Iterable<Constraint<unknown>>): Constraint<unknown>[] {
  return [...constraints].sort((a, b) => Number(!b.choices) - Number(!a.choices));
}

/** The ticks of `first` if it has an answer (only up to that one, if `once`), and otherwise those of `second` too. */
export class Trial extends Merge {
  constructor(
    first: Stream,
    second: Stream,
    barrier: Frame,
    readonly once: boolean,
  ) {
    super(first, second, barrier);
  }

  /** Takes back its first stream, explored up to `horizon`, and gives way to the chosen one if that is now known. */
  fold(first: Stream, horizon: number): Stream {
    const silent = first.lag >= horizon;
    this.lag += first.lag;
    first.lag = 0;
    this.first = first;
    if (silent) return this;
    const failed = first.kind === 'task' && first.frame === null;
    const chosen = failed ? this.second : this.once && first.kind !== 'task' ? first.first : first;
    chosen.lag += this.lag;
    return chosen;
  }
}

/** On the hot paths this beats `instanceof`. */
export function isTrial(node: Merge): node is Trial {
  return node.constructor !== Merge;
}
