import { type Limits, signalWhen, TimeUp } from '../search/limits.js';
import { checkOptions } from '../search/options.js';

/** Limits for work that makes many searches: `timeoutMs` bounds them all together, from now. `maxSteps` bounds each. */
export function startClock<Given extends Limits>(given: Given): Given {
  const { timeoutMs, signal } = given;
  checkOptions(given);
  if (timeoutMs === undefined) return given;
  const end = performance.now() + timeoutMs;
  const deadline = signalWhen(() => performance.now() > end, new TimeUp(timeoutMs), signal);
  return { ...given, timeoutMs: undefined, signal: deadline };
}
