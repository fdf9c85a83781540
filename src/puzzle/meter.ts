import { Budget } from '../search/limits.js';

const UNITS_IN_A_STEP = 256;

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
