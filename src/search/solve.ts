import { type Constraint, finishing } from '../kernel/constraint.js';
import { conjunction } from '../kernel/goals.js';
import { type Frame, type Goal, GoalFrame, SOLVED } from '../kernel/streams.js';
import { GROUND, list, NIL, ownerOf, pair, type Term, type Variable, walk } from '../kernel/terms.js';
import { type Reified, reify } from '../language/reified.js';
import { Unbound } from '../language/unbound.js';
import type { RunState } from './state.js';

/** Asks for the values of `count` variables: the value itself for one, a list for several. */
export interface Question {
  readonly count: number;
  body(variables: Variable[]): Goal;
  /** What stands for an unbound variable in an answer, if not an `Unbound`. */
  readonly nameUnbound?: (index: number) => Term;
}

const unboundAt = (index: number): Term => new Unbound(index);
const consWalked = (tail: Term, head: Term): Term => pair(walk(head), tail);

/** Checks go ahead of last goals that choose, which might try every value of a wide domain in vain. */
export function inFinishingOrder(constraints: Iterable<Constraint<unknown>>): Constraint<unknown>[] {
  return [...constraints].sort((a, b) => Number(a.choices !== undefined) - Number(b.choices !== undefined));
}

/** Yields each answer, and null whenever the caller may want to do something else for a moment. */
export function* solve(question: Question, state: RunState): Generator<Reified | null, void> {
  const { nameUnbound = unboundAt } = question;
  state.budget.check();
  const variables = state.newVariables(question.count);
  const query = variables.length === 1 ? variables[0] : list(variables);
  const finishers = state.kept(finishing);
  const lastGoals: Frame = {
    next: SOLVED,
    resume() {
      if (finishers.size === 0) return state.proceed(SOLVED);
      const goals = inFinishingOrder(finishers).flatMap((constraint) => constraint.finish?.(state, query) ?? []);
      return conjunction(goals).start(state, SOLVED);
    },
  };
  // Ground answers are the common ones, and have nothing to name.
  const ground = reify(state, NIL, nameUnbound);
  const search = state.engine.search(state, state.proceed(new GoalFrame(question.body(variables), lastGoals)));
  for (let outcome = search.next(); outcome !== 'done'; outcome = search.next()) {
    if (outcome === 'paused') {
      yield null;
    } else {
      state.restore(outcome);
      const term = variables.length === 1 ? walk(query) : variables.reduceRight(consWalked, NIL);
      yield ownerOf(term) === GROUND ? { ...ground, term } : reify(state, query, nameUnbound);
    }
  }
}
