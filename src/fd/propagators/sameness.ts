// Comparisons that do no arithmetic, and so hold of words too.
import type { Restated } from '../../kernel/constraint.js';
import { type Term, walk } from '../../kernel/terms.js';
import { isDownToOneDomain } from '../cell.js';
import { type Difference, difference } from '../cycles.js';
import type { Domain } from '../domain.js';
import { BOUND, type Narrower, Propagator } from '../propagator.js';
import type { Sort } from '../words.js';

abstract class Sameness extends Propagator {
  override isIdempotent = true;

  override sortOf(): Sort {
    return 'unknown';
  }

  override isSpent(): boolean {
    return isDownToOneDomain(this.operands);
  }
}

/** `x = y`. Each keeps just the values of the other. */
export class Equal extends Sameness {
  narrow(solver: Narrower): boolean {
    const { operands } = this;
    return (
      solver.keep(operands[0], solver.valuesOf(operands[1])) && solver.keep(operands[1], solver.valuesOf(operands[0]))
    );
  }

  override differences(): Difference[] {
    const [x, y] = this.operands;
    return [difference(x, y), difference(y, x)];
  }
}

/** `x ≠ y`. The value of one is taken from the other. */
export class Unequal extends Sameness {
  override eventsOf(): number {
    return BOUND;
  }

  narrow(solver: Narrower): boolean {
    const x = walk(this.operands[0]);
    const y = walk(this.operands[1]);
    const left = solver.valuesOf(x);
    if (left.size === 1) return solver.exclude(y, left.min);
    const right = solver.valuesOf(y);
    return right.size === 1 ? solver.exclude(x, right.min) : x !== y;
  }
}

/** A term is in a set of values, or is outside it. */
export class Member extends Propagator {
  override isIdempotent = true;

  constructor(
    term: Term,
    private readonly set: { readonly domain: Domain; readonly sort: Sort },
    private readonly isInside: boolean,
    origin: Restated,
  ) {
    super([term], origin);
  }

  override sortOf(): Sort {
    return this.set.sort;
  }

  narrow(solver: Narrower): boolean {
    const [term] = this.operands;
    const { domain } = this.set;
    return solver.keep(term, this.isInside ? domain : solver.valuesOf(term).subtract(domain));
  }
}
