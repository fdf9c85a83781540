import { equation } from '../kernel/goals.js';
import { Goal } from '../kernel/streams.js';
import { toGoal } from '../language/checks.js';
import type { Goals, Untyped } from '../language/types.js';
import type { Options } from '../search/options.js';
import { run } from '../search/run.js';

/** `holds(membero(1, [1, 2]))` is `true`: whether a goal has an answer. It takes the options of `run`. */
export function holds(goal: Goals, options?: Options): boolean;
export function holds(goals: unknown, options?: Options, ...extra: unknown[]): boolean {
  const goal = toGoal(goals, "holds's argument");
  if (options instanceof Goal || extra.length > 0) {
    throw new TypeError('holds was given too many arguments: give it several goals as an array');
  }
  // An answer with an unbound part could hide an undecided negation.
  return run(1, (answer: Untyped) => [equation(answer, true), goal], options).length > 0;
}
