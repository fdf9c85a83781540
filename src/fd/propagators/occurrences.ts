import type { Restated } from '../../kernel/constraint.js';
import type { Term } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import { BOUNDS_MOVED, type Narrower, Propagator, SHRANK } from '../propagator.js';
import type { Sort } from '../words.js';

/**
 * `count` of the items are `value`. Once that is bound, it keeps just the values that are part of a solution. Before, it
 * only bounds the count by the items that can be the value.
 */
export class Occurrences extends Propagator {
  constructor(
    private readonly items: readonly Term[],
    private readonly value: Term,
    private readonly count: Term,
    origin: Restated,
  ) {
    super([count, value, ...items], origin);
    this.isIdempotent = !this.hasRepeats();
    this.work = items.length;
  }

  override eventsOf(at: number): number {
    return at === 0 ? BOUNDS_MOVED : SHRANK;
  }

  override sortOf(at: number): Sort {
    return at === 0 ? 'integer' : 'unknown';
  }

  narrow(solver: Narrower): boolean {
    const { items, count } = this;
    const value = solver.valuesOf(this.value);
    if (value.size > 1)
      return solver.keepBetween(count, 0, items.filter((item) => solver.valuesOf(item).meets(value)).length);
    let certain = 0;
    let possible = 0;
    for (const item of items) {
      const domain = solver.valuesOf(item);
      if (!domain.has(value.min)) continue;
      possible++;
      if (domain.size === 1) certain++;
    }
    if (!solver.keepBetween(count, certain, possible)) return false;
    const { min, max } = domainOf(count);
    if (certain === possible || (min < possible && max > certain)) return true;
    return items.every((item) => {
      const domain = solver.valuesOf(item);
      if (domain.size === 1 || !domain.has(value.min)) return true;
      return min === possible ? solver.keep(item, value) : solver.exclude(item, value.min);
    });
  }
}
