import { type Goal, SOLVED } from '../kernel/streams.js';
import { GROUND, NIL, ownerOf, pair, type Term, type Variable, walk } from '../kernel/terms.js';
import { groundAnswer, type Reified, reify } from '../language/reified.js';
import { Unbound } from '../language/unbound.js';
import type { RunState } from './state.js';
import { ClosedSubSearch } from './sub-search.js';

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
  const { nameUnbound = unboundAt } = question;
  state.budget.check();
  const whole = new ClosedSubSearch(state, question.count, SOLVED);
  const { variables, answer } = whole;
  const search = state.engine.search(state, whole.streamOf(state, question.body(variables)));
  for (let outcome = search.next(); outcome !== 'done'; outcome = search.next()) {
    if (outcome === 'paused') {
      yield null;
    } else {
      state.restore(outcome);
      const term = variables.length === 1 ? walk(answer) : variables.reduceRight(consWalked, NIL);
      yield ownerOf(term) === GROUND ? groundAnswer(state, term) : reify(state, answer, nameUnbound);
    }
  }
}
