// A plan says what a relation does, once for all its calls. It is made of the kernel's goals, written over
// placeholders, and of the three kinds here. A `Fresh` that is left in a plan is host code, as a `Host` is.
import { Call, Conjunction, Disjunction, Fresh, Suspension } from '../kernel/goals.js';
import { type Definition, type Frame, Goal, type State, type Stream } from '../kernel/streams.js';
import type { Term, Variable } from '../kernel/terms.js';

/** A goal that host code makes of what `terms` are when it is reached. For other placeholders it has `currentScope()`. */
export class Host extends Goal {
  constructor(
    readonly terms: readonly Term[],
    readonly goalFor: (terms: Term[], state: State) => Goal,
  ) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const terms = this.terms.map((term) => state.instantiate(term));
    return this.goalFor(terms, state).start(state, next);
  }
}

/**
 * How far a `Control` depends on order.
 * - `looks`: on what is bound when it runs.
 * - `cuts`: also on the order of the answers of its questions, which are its parts 0, 2, 4, …
 * - `denies`: only as far as its parts do.
 * - `waits`: not at all, whatever its parts do, as it waits for what they read.
 * - `wakes`: not for the values that it waits for, but its parts may then look at others.
 */
export type Conduct = 'looks' | 'cuts' | 'denies' | 'waits' | 'wakes';

/** Goals that run in some way of their own, as those of a committed choice do. */
export class Control extends Goal {
  constructor(
    readonly parts: readonly Goal[],
    readonly combine: (parts: readonly Goal[]) => Goal,
    readonly conduct: Conduct = 'looks',
  ) {
    super();
  }

  start(state: State, next: Frame): Stream {
    return this.combine(this.parts).start(state, next);
  }
}

/** Placeholders that get their values together. */
export class Binder {
  readonly positions: ReadonlyMap<Variable, number>;

  /** `author` is the same for all the binders of one plan. */
  constructor(
    readonly variables: readonly Variable[],
    readonly author: object,
  ) {
    this.positions = new Map(variables.map((variable, at) => [variable, at]));
  }
}

/** Host code that gives a value. It may have effects, and sees its inputs as written, with no binding applied. */
export interface Computation {
  readonly inputs: readonly Term[];
  /** It applies the bindings itself, whether or not its inputs are known yet. */
  readonly projects?: boolean;
  compute(inputs: Term[], state: State): Term;
}

/** Its placeholders are new variables in `body`, or the one placeholder is the computed value. */
export class Let extends Control {
  constructor(
    readonly binder: Binder,
    readonly body: Goal,
    readonly computation?: Computation,
  ) {
    super([body], () => body);
  }
}

/** A callback that was left unread only for being so deep in a plain recursion. */
export class Unread extends Fresh {}

export function subgoalsOf(goal: Goal): readonly Goal[] {
  if (goal instanceof Conjunction) return goal.goals;
  if (goal instanceof Disjunction) return goal.clauses;
  return goal instanceof Suspension ? [goal.goal] : goal instanceof Control ? goal.parts : [];
}

/** The same kind of goal with other parts. It must not be a `Let`. */
export function mapSubgoals(goal: Goal, change: (part: Goal, at: number) => Goal): Goal {
  if (goal instanceof Suspension) return new Suspension(change(goal.goal, 0));
  if (goal instanceof Conjunction) return new Conjunction(goal.goals.map(change));
  if (goal instanceof Disjunction) return new Disjunction(goal.clauses.map(change));
  return goal instanceof Control ? new Control(goal.parts.map(change), goal.combine, goal.conduct) : goal;
}

export interface Plan {
  readonly parameters: Binder;
  readonly body: Goal;
  /** A computation is given a part of the arguments, so can tell a bound variable from its value. */
  readonly looksAtArguments?: boolean;
}

/** Every node, once each. */
export function nodesOf({ body }: Pick<Plan, 'body'>): Goal[] {
  const nodes = new Set([body]);
  for (const node of nodes) for (const part of subgoalsOf(node)) nodes.add(part);
  return [...nodes];
}

export function calleesOf(plan: Pick<Plan, 'body'>): Definition[] {
  return nodesOf(plan)
    .filter((node) => node instanceof Call)
    .map((call) => call.definition);
}
