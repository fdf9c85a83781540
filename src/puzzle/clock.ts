import { type Limits, SearchStopped } from '../kernel/limits.js';
import { checkOptions } from '../search/options.js';

/** Runs work that makes many searches, so that `timeoutMs` bounds them all together. `maxSteps` bounds each. */
export function sharingOneClock<Result>(given: Limits, work: (limits: Limits) => Result): Result {
  const { maxSteps, timeoutMs, signal } = given;
  checkOptions(given);
  if (timeoutMs === undefined) return work(given);
  const end = performance.now() + timeoutMs;
  const clock = {
    get aborted(): boolean {
      return signal?.aborted || performance.now() > end;
    },
    get reason(): unknown {
      return signal?.reason;
    },
  };
  try {
    return work({ maxSteps, signal: clock });
  } catch (error) {
    if (!(error instanceof SearchStopped) || error.reason !== 'signal' || signal?.aborted) throw error;
    throw new SearchStopped(`the search was stopped at its limit of ${timeoutMs} ms`, 'timeoutMs', []);
  }
}
