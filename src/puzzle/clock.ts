import { type Limits, SearchStopped } from '../search/limits.js';
import { checkOptions } from '../search/options.js';

/** Runs work under what is left of some limits. */
export type Clock = <Result>(work: (limits: Limits) => Result) => Result;

/** For work that makes many searches, so that `timeoutMs` bounds them all together. `maxSteps` bounds each. */
export function startClock(given: Limits): Clock {
  const { maxSteps, timeoutMs, signal } = given;
  checkOptions(given);
  if (timeoutMs === undefined) return (work) => work(given);
  const end = performance.now() + timeoutMs;
  const deadline = {
    get aborted(): boolean {
      return signal?.aborted || performance.now() > end;
    },
    get reason(): unknown {
      return signal?.reason;
    },
  };
  return (work) => {
    try {
      return work({ maxSteps, timeoutMs: undefined, signal: deadline });
    } catch (error) {
      if (!(error instanceof SearchStopped) || error.reason !== 'signal' || signal?.aborted) throw error;
      throw new SearchStopped(`the search was stopped at its limit of ${timeoutMs} ms`, 'timeoutMs', error.answers);
    }
  };
}
