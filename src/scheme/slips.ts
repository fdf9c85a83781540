// Two slips that give wrong answers in silence. Each is seen in the text where it can be, and otherwise when it happens.
import { Goal } from '../kernel/streams.js';
import type { Place } from './errors.js';
import type { Compound, Expression, Home } from './expressions.js';

const DROPPED =
  'this goal is dropped, as a body gives only its last value: join the goals with (fresh () …), or use defrel';
const COND = 'cond takes any goal for true, and tries no other clause: did you mean conde?';

/** Whether a goal in place of one of its parts but the last would be a slip. */
export const isWatched = ({ kind, cond }: Compound): boolean => kind === 'sequence' || cond !== undefined;

export function warnOfGoal(whole: Compound, part: Place, home: Home): void {
  if (whole.cond === undefined) home.warnOnce(whole.place, DROPPED, part);
  else home.warnOnce(whole.cond, COND);
}

/** `isRelation` says whether a call of the expression surely gives a goal. */
export function inspect(whole: Expression, isRelation: (operator: Expression) => boolean, home: Home): void {
  if (!('parts' in whole && isWatched(whole))) return;
  const goal = whole.parts
    .slice(0, whole.kind === 'sequence' ? -1 : 1)
    .find(
      (part) =>
        part.kind === 'goal' ||
        (part.kind === 'call' && isRelation(part.parts[0])) ||
        (part.kind === 'global' && part.global.value instanceof Goal),
    );
  if (goal !== undefined) warnOfGoal(whole, goal.place, home);
}
