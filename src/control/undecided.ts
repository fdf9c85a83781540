import type { State } from '../kernel/streams.js';
import { list, type Term } from '../kernel/terms.js';
import { showConstraint } from '../language/answers.js';
import { reify } from '../language/reified.js';
import { fromTerm, Unbound } from '../language/values.js';
import { variablesIn } from '../plan/rebuild.js';
import type { Wait } from './waits.js';

const LONGEST_TEXT = 120;

/** A waiting goal as an answer would show it, cut short. */
export function textOf(kind: string, shown: Term, state: State): string {
  const text = showConstraint({ kind, term: fromTerm(reify(state, shown, (index) => new Unbound(index)).term) });
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

const ADVICE = {
  not: 'bind it, or make it inside the negation with fresh',
  when: 'bind it',
  aggregate: 'bind it to get one group, or make it inside the aggregate with fresh',
};

export function undecidedError({ goal, variables }: Wait, state: State): Error {
  const { kind } = goal;
  const subject = kind === 'not' ? textOf(kind, goal.shown(variablesIn(list(variables)), state), state) : kind;
  return new Error(`${subject} waits for a variable that is never bound: ${ADVICE[kind]}`);
}
