import type { State } from '../kernel/streams.js';
import { showConstraint } from '../language/answers.js';
import { reify } from '../language/reified.js';
import { fromTerm, Unbound } from '../language/values.js';
import type { Wait } from '../search/waits.js';

const LONGEST_TEXT = 120;

/** The goal as an answer would show it, cut short. */
function textOf(wait: Wait, state: State): string {
  const { term } = reify(state, wait.shown(state), (index) => new Unbound(index));
  const text = showConstraint({ kind: wait.goal.kind, term: fromTerm(term) });
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

const ADVICE = {
  not: 'bind it, or make it inside the negation with fresh',
  when: 'bind it',
  aggregate: 'bind it to get one group, or make it inside the aggregate with fresh',
};

export function undecidedError(wait: Wait, state: State): Error {
  const kind = wait.goal.kind as keyof typeof ADVICE;
  const subject = kind === 'not' ? textOf(wait, state) : kind;
  return new Error(`${subject} waits for a variable that is never bound: ${ADVICE[kind]}`);
}
