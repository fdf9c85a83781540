import type { Restated } from '../../kernel/constraint.js';
import { type Term, walk } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import { type Difference, difference } from '../cycles.js';
import { type Narrower, notePass, Propagator } from '../propagator.js';
import type { Sort } from '../words.js';

/** `items[index] = result`. It keeps just the values that are part of a solution. */
export class Element extends Propagator {
  constructor(
    private readonly items: readonly Term[],
    private readonly index: Term,
    private readonly result: Term,
    origin: Restated,
  ) {
    super([index, result, ...items], origin);
    this.isIdempotent = !this.hasRepeats();
    this.work = items.length;
  }

  override sortOf(at: number): Sort {
    return at === 0 ? 'integer' : 'unknown';
  }

  narrow(solver: Narrower): boolean {
    const { items, index, result } = this;
    const sought = solver.valuesOf(result);
    let indexes = domainOf(index).clamp(0, items.length - 1);
    let unmatched = sought;
    for (let at = indexes.min; at <= indexes.max; at = indexes.after(at)) {
      if (at % 256 === 0) notePass(items);
      const item = solver.valuesOf(items[at]);
      if (!item.meets(sought)) indexes = indexes.without(at);
      else if (unmatched.size > 0) unmatched = unmatched.subtract(item);
    }
    if (!(solver.keep(index, indexes) && solver.keep(result, sought.subtract(unmatched)))) return false;
    return indexes.size > 1 || solver.keep(items[indexes.min], solver.valuesOf(result));
  }

  override differences(): Difference[] {
    const index = walk(this.index);
    const item = typeof index === 'number' ? this.items[index] : undefined;
    return item === undefined ? [] : [difference(item, this.result), difference(this.result, item)];
  }
}
