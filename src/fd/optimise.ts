import type { Untyped } from '../language/types.js';
import { startImproving } from '../search/improving.js';
import type { Objective } from '../search/objective.js';
import type { Options } from '../search/options.js';
import { answersTo, type Body, type Grounded, type OpenRow, questionOf, type Row } from '../search/run.js';

interface Optimiser {
  <Types extends unknown[] = Untyped[]>(body: Body<Types>, options: Grounded): Row<Types> | undefined;
  <Types extends unknown[] = Untyped[]>(body: Body<Types>, options?: Options): OpenRow<Types> | undefined;
}

function optimiser(name: Objective['name']): Optimiser {
  return (body: Body<Untyped[]>, options: Options = {}, ...extra: unknown[]): Untyped => {
    const question = questionOf(name, body, options, extra);
    let best: unknown;
    for (best of answersTo(question, options, false, (...args) => startImproving(name, ...args)));
    return best;
  };
}

/**
 * `minimize((cost, x) => goal)`: the answer with the least first parameter, or undefined if there is no answer. If a limit
 * stops it, `SearchStopped` holds the answers so far, each better than the last.
 */
export const minimize = /* @__PURE__ */ optimiser('minimize');

/** `maximize((value, x) => goal)`: as `minimize`, for the greatest first parameter. */
export const maximize = /* @__PURE__ */ optimiser('maximize');
