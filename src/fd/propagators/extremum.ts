import type { Restated } from '../../kernel/constraint.js';
import type { Term } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import { type Difference, difference } from '../cycles.js';
import type { Domain } from '../domain.js';
import { BOUNDS_MOVED, type Narrower, Propagator } from '../propagator.js';

/**
 * `result` is the greatest item, or with a `sign` of -1 the least. On whole ranges, every bound that is left is part of
 * a solution. On bits it is "or", or "and".
 */
export class Extremum extends Propagator {
  constructor(
    private readonly sign: 1 | -1,
    private readonly items: readonly Term[],
    private readonly result: Term,
    origin: Restated,
  ) {
    super([...items, result], origin);
  }

  override eventsOf(): number {
    return BOUNDS_MOVED;
  }

  narrow(solver: Narrower): boolean {
    const { items, result } = this;
    let low = -Infinity;
    let high = -Infinity;
    for (const item of items) {
      const domain = domainOf(item);
      low = Math.max(low, this.lowOf(domain));
      high = Math.max(high, this.highOf(domain));
    }
    if (items.length === 0 || !this.keep(solver, result, low, high)) return false;
    const reached = domainOf(result);
    const ceiling = this.highOf(reached);
    if (ceiling < high && !items.every((item) => this.keep(solver, item, -Infinity, ceiling))) return false;
    const sole = this.soleCandidate();
    return sole === undefined || this.keep(solver, sole, this.lowOf(reached), ceiling);
  }

  override differences(): Difference[] {
    const { items, result, sign } = this;
    const sole = this.soleCandidate();
    const found = items.map((item) => difference(item, result, 0, sign));
    return sole === undefined ? found : [...found, difference(result, sole, 0, sign)];
  }

  /** The item that must be the result, as no other reaches it. */
  private soleCandidate(): Term | undefined {
    const floor = this.lowOf(domainOf(this.result));
    let sole: Term | undefined;
    for (const item of this.items) {
      if (this.highOf(domainOf(item)) < floor) continue;
      if (sole !== undefined) return undefined;
      sole = item;
    }
    return sole;
  }

  // These three see each value times the sign.
  private lowOf({ min, max }: Domain): number {
    return this.sign > 0 ? min : 0 - max;
  }

  private highOf({ min, max }: Domain): number {
    return this.sign > 0 ? max : 0 - min;
  }

  private keep(solver: Narrower, term: Term, low: number, high: number): boolean {
    return this.sign > 0 ? solver.keepBetween(term, low, high) : solver.keepBetween(term, 0 - high, 0 - low);
  }
}
