import type { Constraint } from './constraint.js';
import { conjunction, interpretCall } from './goals.js';
import { Interleaving } from './interleave.js';
import { type Reified, reify } from './reify.js';
import { type Engine, type Frame, type Goal, GoalFrame, SOLVED, type State } from './streams.js';
import { GROUND, list, NIL, ownerOf, pair, type Term, type Variable, walk } from './terms.js';

/** The kernel on its own: fair search, with every relation interpreted. */
export const plainEngine: Engine = {
  fair: true,
  search: (state, stream) => new Interleaving(state, stream),
  call: interpretCall,
};

/** Asks for the values of `count` variables: the value itself for one, a list for several. */
export interface Question {
  readonly count: number;
  body(variables: Variable[]): Goal;
  /** What stands for an unbound variable in an answer, if not an `Unbound`. */
  readonly nameUnbound?: (index: number) => Term;
}

const consWalked = (tail: Term, head: Term): Term => pair(walk(head), tail);

/** Yields each answer, and null whenever the caller may want to do something else for a moment. */
export function* solve(question: Question, state: State): Generator<Reified | null, void> {
  state.budget.check();
  const variables = state.newVariables(question.count);
  const query = variables.length === 1 ? variables[0] : list(variables);
  const lastGoals: Frame = {
    next: SOLVED,
    resume() {
      if (state.finishing.size === 0) return state.proceed(SOLVED);
      const goals = [...state.finishing].flatMap(
        (constraint) => (constraint as Constraint).finish?.(state, query) ?? [],
      );
      return conjunction(goals).start(state, SOLVED);
    },
  };
  // Ground answers are the common ones, and have nothing to name.
  const ground = reify(state, NIL);
  const search = state.engine.search(state, state.proceed(new GoalFrame(question.body(variables), lastGoals)));
  for (let outcome = search.next(); outcome !== 'done'; outcome = search.next()) {
    if (outcome === 'paused') {
      yield null;
    } else {
      state.restore(outcome);
      const term = variables.length === 1 ? walk(query) : variables.reduceRight(consWalked, NIL);
      yield ownerOf(term) === GROUND ? { ...ground, term } : reify(state, query, question.nameUnbound);
    }
  }
}
