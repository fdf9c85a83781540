// Brings work of many searches, or of none, under the limits of one call.
import { Budget, type Limits, signalWhen, TimeUp } from '../search/limits.js';
import { checkOptions } from '../search/options.js';

const UNITS_IN_A_STEP = 256;

/** Limits for work that makes many searches: `timeoutMs` bounds them all together, from now. `maxSteps` bounds each. */
export function startClock<Given extends Limits>(given: Given): Given {
  const { timeoutMs, signal } = given;
  checkOptions(given);
  if (timeoutMs === undefined) return given;
  const end = performance.now() + timeoutMs;
  const deadline = signalWhen(() => performance.now() > end, new TimeUp(timeoutMs), signal);
  return { ...given, timeoutMs: undefined, signal: deadline };
}

/** Brings work that is not a search under a budget. A unit is about what it costs to look at one word or one item. */
export class Meter {
  private units = 0;

  constructor(readonly budget = new Budget({})) {}

  count(units: number): void {
    this.units += units;
    if (this.units < UNITS_IN_A_STEP) return;
    const steps = Math.floor(this.units / UNITS_IN_A_STEP);
    this.units %= UNITS_IN_A_STEP;
    // Units are only an estimate, so the budget's own pace cannot be trusted to read the clock in time.
    this.budget.check(steps);
  }
}
