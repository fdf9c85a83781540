import { type Operation, propagate } from './constraint.js';
import { type Definition, type Frame, Goal, GoalFrame, Merge, type State, type Stream } from './streams.js';
import { NIL, type Term, type Variable } from './terms.js';
import { unify } from './unify.js';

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

/** Further ones count as a step each, so that limits can stop a long conjunction. */
const PRIMITIVES_IN_A_STEP = 100;

export class Conjunction extends Goal {
  constructor(readonly goals: readonly Goal[]) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const { goals } = this;
    let done = 0;
    for (let goal = goals[0]; goal instanceof Primitive; goal = goals[++done]) {
      if (done >= PRIMITIVES_IN_A_STEP) state.budget.charge();
      if (done > 0 && state.budget.isOverdue) break;
      if (!goal.holds(state)) return state.proceed(null);
    }
    if (done === goals.length) return state.proceed(next);
    let frame = next;
    for (let at = goals.length - 1; at > done; at--) frame = new GoalFrame(goals[at], frame);
    return startSoon(state, goals[done], frame);
  }
}

/** Starts a goal at once if it is sure to start no other, so that the stack stays flat. */
function startSoon(state: State, goal: Goal, next: Frame): Stream {
  const isLeaf = goal instanceof Suspension || goal instanceof Primitive;
  return isLeaf ? goal.start(state, next) : state.proceed(new GoalFrame(goal, next));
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
    if (from + 1 >= clauses.length) return startSoon(state, clauses[from] ?? FAIL, next);
    state.branch();
    const later = from + 2 === clauses.length ? clauses[from + 1] : new Disjunction(clauses, from + 1);
    const rest = state.proceed(new GoalFrame(later, next));
    const first = clauses[from].start(state, next);
    return first.kind === 'task' && first.frame === null && first.lag === 0 ? rest : new Merge(first, rest, next);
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
    return this.body(state.newVariables(this.count), state).start(state, next);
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
    return state.call(state, this.definition, args, next, chain);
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
