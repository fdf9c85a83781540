// Solves goals in an order of its own choosing.
import { type Frame, Goal, Merge, type Stream } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';
import { CustomGoal } from '../custom-goal.js';
import { sampleCall } from '../samples.js';
import type { RunState } from '../state.js';
import type { Chooser } from './choice.js';
import { type Goals, Pending } from './pending.js';
import { type Clause, type Predicate, type Step, UNKNOWN } from './predicate.js';

/** So many goals that need no choice are solved in one step of the search. */
const MOST_GOALS_IN_A_STEP = 32;

function argumentsFor(callee: Predicate | Step, args: Term[], state: RunState): Term[] {
  const { imports } = callee as Partial<Predicate>;
  return imports === undefined || imports.length === 0
    ? args
    : args.concat(imports.map((term) => state.instantiate(term)));
}

/** A goal that has been chosen, with the clause to try. */
interface Attempt {
  readonly goal: Pending;
  readonly size: number;
  readonly clause: Clause;
}

/** The goals that a branch has left. They keep their written order, and are divided at the place of the last step. */
class Branch implements Frame {
  constructor(
    private readonly chooser: Chooser,
    /** Nearest first, as in `after`. */
    private readonly before: Goals,
    private readonly after: Goals,
    private readonly guesses: number,
    readonly next: Frame,
    private readonly attempt: Attempt | null = null,
  ) {}

  resume(state: RunState): Stream {
    const { chooser, guesses, next } = this;
    let { before, after, attempt } = this;
    chooser.step++;
    for (let solved = 0; ; solved++) {
      if (attempt !== null) {
        const { goal, clause } = attempt;
        const { definition } = goal.callee as Predicate;
        sampleCall(definition);
        state.engine.watch?.(state, definition, goal.args);
        chooser.isAsWritten &&= clause.isAsWritten;
        if (!chooser.matcher.enter(clause, goal.args)) return state.proceed(null);
        after = this.withSubgoals(attempt, after, state);
        if (state.hasPutOff || solved === MOST_GOALS_IN_A_STEP)
          return state.proceed(new Branch(chooser, before, after, guesses, next));
      }
      if (before === null && after === null) return state.proceed(next);
      const mayHold = chooser.choose(before, after, guesses);
      chooser.isAsWritten &&= chooser.place === 0;
      if (!mayHold) return state.proceed(null);
      for (let { place } = chooser; place !== 0; place -= Math.sign(place)) {
        const { first, rest } = (place > 0 ? after : before) as NonNullable<Goals>;
        before = place > 0 ? { first, rest: before } : rest;
        after = place > 0 ? rest : { first, rest: after };
      }
      const { first: goal, rest } = after as NonNullable<Goals>;
      after = rest;
      const { size, clauses } = chooser;
      if (goal.clauses === undefined || clauses.length > 1 || size === UNKNOWN)
        return this.split(goal, before, after, state);
      attempt = { goal, size, clause: clauses[0] };
    }
  }

  private withSubgoals({ goal, size, clause }: Attempt, others: Goals, state: RunState): Goals {
    const { matcher, step } = this.chooser;
    let goals = others;
    for (let at = 0; at < clause.subgoals.length; at++) {
      const { callee, args, isRecursive } = clause.subgoals[at];
      const terms = new Array<Term>(args.length);
      for (let position = 0; position < args.length; position++) terms[position] = matcher.build(args[position]);
      const inherited = isRecursive && size !== UNKNOWN && !clause.takesApart ? Math.max(size - 1, 1) : UNKNOWN;
      const first = new Pending(
        callee,
        argumentsFor(callee, terms, state),
        inherited,
        this.guesses,
        goal.depth,
        step,
        clause.subgoals.length === 1 ? goal.record : undefined,
        isRecursive ? at : 0,
      );
      goals = { first, rest: goals };
    }
    return goals;
  }

  /** Only a guess can go on for ever, so only a guess suspends. */
  private split(goal: Pending, before: Goals, after: Goals, state: RunState): Stream {
    const { chooser, next } = this;
    const { callee, args, depth } = goal;
    const { size, clauses } = chooser;
    const lag = size === UNKNOWN ? 1 : 0;
    const guesses = this.guesses + lag;
    if (goal.clauses === undefined) {
      const opened = (callee as Step).open(args, state);
      if (opened instanceof Goal) return opened.start(state, new Branch(chooser, before, after, guesses, next));
      const [predicate, terms] = opened;
      const first = new Pending(predicate, argumentsFor(predicate, [...terms], state), UNKNOWN, guesses, depth + 1, 0);
      return state.proceed(new Branch(chooser, before, { first, rest: after }, guesses, next), lag);
    }
    const trying = (clause: Clause): Stream =>
      state.proceed(new Branch(chooser, before, after, guesses, next, { goal, size, clause }));
    if (clauses.length > 1) state.branch();
    let stream = trying(clauses[clauses.length - 1]);
    for (let at = clauses.length - 2; at >= 0; at--) stream = new Merge(trying(clauses[at]), stream, next);
    stream.lag = lag;
    return stream;
  }
}

export function inChosenOrder(predicate: Predicate, args: readonly Term[], chooser: Chooser): Goal {
  return new CustomGoal((state, next) => {
    const first = new Pending(predicate, argumentsFor(predicate, [...args], state), UNKNOWN, 0, 0, 0);
    return state.proceed(new Branch(chooser, null, { first, rest: null }, 0, next));
  });
}
