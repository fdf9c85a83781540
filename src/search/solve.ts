import { type Goal, SOLVED } from '../kernel/streams.js';
import { GROUND, list, NIL, ownerOf, pair, type Term, type Variable, walk } from '../kernel/terms.js';
import { groundAnswer, type Reified, reify } from '../language/reified.js';
import { Unbound } from '../language/values.js';
import type { RunState } from './state.js';
import { lastGoals, SubSearch, startAfresh } from './sub-search.js';

/** Asks for the values of `count` variables: the value itself for one, a list for several. */
export interface Question {
  readonly count: number;
  body(variables: Variable[]): Goal;
  /** What stands for an unbound variable in an answer, if not an `Unbound`. */
  readonly nameUnbound?: (index: number) => Term;
}

const unboundAt = (index: number): Term => new Unbound(index);
const consWalked = (tail: Term, head: Term): Term => pair(walk(head), tail);

/** Yields each answer, and null whenever the caller may want to do something else for a moment. */
export function* solve(question: Question, state: RunState): Generator<Reified | null, void> {
  const { count, nameUnbound = unboundAt } = question;
  state.budget.check();
  const origin = startAfresh(state);
  const whole = new SubSearch(state, SOLVED, () => lastGoals(state, answer, origin));
  const variables = state.newVariables(count);
  const answer = count === 1 ? variables[0] : list(variables);
  const search = state.engine.search(state, whole.streamOf(state, question.body(variables)));
  for (let outcome = search.next(); outcome !== 'done'; outcome = search.next()) {
    if (outcome === 'paused') {
      yield null;
    } else {
      state.restore(outcome);
      const term = count === 1 ? walk(answer) : variables.reduceRight(consWalked, NIL);
      yield ownerOf(term) === GROUND ? groundAnswer(state, term) : reify(state, answer, nameUnbound);
    }
  }
}
