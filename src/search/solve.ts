import { type Goal, SOLVED } from '../kernel/streams.js';
import { GROUND, list, ownerOf, type Term, type Variable, walk } from '../kernel/terms.js';
import { groundAnswer, type Reified, reify } from '../language/reified.js';
import { Unbound } from '../language/values.js';
import { type Objective, setAim } from './objective.js';
import type { Engine, RunState } from './state.js';
import { lastGoals, SubSearch, startAfresh } from './sub-search.js';

/** Asks for the values of `count` variables: the value itself for one, a list for several. */
export interface Question {
  readonly count: number;
  /** Even one value is given as a list. */
  readonly isList?: boolean;
  body(variables: Variable[]): Goal;
  /** What stands for an unbound variable in an answer, if not an `Unbound`. */
  readonly nameUnbound?: (index: number) => Term;
  /** The first variable is its cost. */
  readonly objective?: Objective;
  /** What reads the question's own stream, if not the engine's search. */
  readonly search?: Engine['search'];
}

const ADVICE = "; if the order of its goals is to blame, try search: 'reorder' (--search reorder)";

const unboundAt = (index: number): Term => new Unbound(index);

/** Gives an answer, or null when the caller may want to do something else for a moment, or undefined at the end. */
export type Next = () => Reified | null | undefined;

/** The term that an answer is the value of. */
export function answerOf({ count, isList }: Question, variables: Variable[]): Term {
  return count === 1 && !isList ? variables[0] : list(variables);
}

export function solve(question: Question, state: RunState): Next {
  const { count, nameUnbound = unboundAt, objective, search: read = state.engine.search } = question;
  state.budget.advice = state.engine.arrange || objective ? '' : ADVICE;
  state.budget.check();
  const origin = startAfresh(state);
  const whole = new SubSearch(state, SOLVED, () => lastGoals(state, answer, origin));
  const variables = state.newVariables(count);
  const answer = answerOf(question, variables);
  const isAlone = answer === variables[0];
  if (objective) setAim(state, { objective, cost: variables[0], isSuspended: false });
  const goal = question.body(variables);
  const search = read(state, whole.streamOf(state, state.engine.arrange?.(goal, state) ?? goal));
  return () => {
    const outcome = search.next();
    if (typeof outcome === 'string') return outcome === 'paused' ? null : undefined;
    state.restore(outcome);
    const term = isAlone ? walk(answer) : list(variables.map(walk));
    return ownerOf(term) === GROUND ? groundAnswer(state, term) : reify(state, answer, nameUnbound);
  };
}
