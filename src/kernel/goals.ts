import { propagate } from './constraint.js';
import { type Definition, type Frame, Goal, GoalFrame, Merge, type State, type Stream } from './streams.js';
import { NIL, type Term, type Variable } from './terms.js';
import { unify } from './unify.js';

/** Changes the state in place, and says whether it still holds. */
export type Operation = (state: State, left: Term, right: Term) => boolean;

/** A goal that succeeds at most once and never suspends: `eq` and every constraint. */
export class Primitive extends Goal {
  constructor(
    readonly operation: Operation,
    readonly left: Term = NIL,
    readonly right: Term = NIL,
  ) {
    super();
  }

  holds(state: State): boolean {
    return this.operation(state, state.instantiate(this.left), state.instantiate(this.right)) && propagate(state);
  }

  start(state: State, next: Frame): Stream {
    return state.proceed(this.holds(state) ? next : null);
  }
}

export const SUCCEED = new Primitive(() => true);
export const FAIL = new Primitive(() => false);

export function equation(left: Term, right: Term): Goal {
  return new Primitive(unify, left, right);
}

export class Conjunction extends Goal {
  constructor(readonly goals: readonly Goal[]) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const { goals } = this;
    let done = 0;
    for (let goal = goals[0]; goal instanceof Primitive; goal = goals[++done]) {
      if (!goal.holds(state)) return state.proceed(null);
    }
    let frame = next;
    for (let at = goals.length - 1; at >= done; at--) frame = new GoalFrame(goals[at], frame);
    return state.proceed(frame);
  }
}

export function conjunction(goals: readonly Goal[]): Goal {
  return goals.length === 1 ? goals[0] : new Conjunction(goals);
}

/** The clauses from `from` on. They are unfolded one at a time, so that a long disjunction costs little to start. */
export class Disjunction extends Goal {
  constructor(
    readonly clauses: readonly Goal[],
    readonly from = 0,
  ) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const { clauses, from } = this;
    const first = state.proceed(new GoalFrame(clauses[from] ?? FAIL, next));
    if (from + 1 >= clauses.length) return first;
    state.branch();
    const rest = from + 2 === clauses.length ? clauses[from + 1] : new Disjunction(clauses, from + 1);
    return new Merge(first, state.proceed(new GoalFrame(rest, next)), next);
  }
}

/** Gives other branches one turn before its goal starts. */
export class Suspension extends Goal {
  constructor(readonly goal: Goal) {
    super();
  }

  start(state: State, next: Frame): Stream {
    return state.proceed(new GoalFrame(this.goal, next), 1);
  }
}

export class Fresh extends Goal {
  constructor(
    readonly count: number,
    readonly body: (variables: Variable[], state: State) => Goal,
  ) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const variables: Variable[] = [];
    for (let made = 0; made < this.count; made++) variables.push(state.newVariable());
    return state.proceed(new GoalFrame(this.body(variables, state), next));
  }
}

export class Call extends Goal {
  constructor(
    readonly definition: Definition,
    readonly args: readonly Term[],
  ) {
    super();
  }

  start(state: State, next: Frame, chain = 0): Stream {
    const args = this.args.map((arg) => state.instantiate(arg));
    return state.engine.call(state, this.definition, args, next, chain);
  }
}

/** A relation that only calls a relation that only calls… is made to suspend after this many, so it starves no one. */
export const LONGEST_CALL_CHAIN = 200;

/** Calls a relation by building the goals of its body. */
export function interpretCall(state: State, definition: Definition, args: Term[], next: Frame, chain: number): Stream {
  const body = definition.body(args, state);
  if (!(body instanceof Call)) return body.start(state, next);
  if (chain < LONGEST_CALL_CHAIN) return body.start(state, next, chain + 1);
  return state.proceed(new GoalFrame(body, next), 1);
}
