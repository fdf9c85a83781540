// Comparisons that do no arithmetic, and so hold of words too. In a condition, a word and an integer merely differ.
import type { Restated } from '../../kernel/constraint.js';
import { type Term, walk } from '../../kernel/terms.js';
import { isDownToOneDomain, sortOf } from '../cell.js';
import { type Difference, difference } from '../cycles.js';
import type { Domain } from '../domain.js';
import { BOUND, type Narrower, Propagator, SHRANK } from '../propagator.js';
import type { Sort } from '../words.js';

abstract class Sameness extends Propagator {
  override isIdempotent = true;

  constructor(
    operands: readonly Term[],
    origin: Restated,
    protected readonly isCondition = false,
  ) {
    super(operands, origin);
  }

  override sortOf(): Sort | 'any' {
    return this.isCondition ? 'any' : 'unknown';
  }

  override isSpent(): boolean {
    return isDownToOneDomain(this.operands);
  }
}

/** `x = y`. Each keeps just the values of the other. */
export class Equal extends Sameness {
  narrow(solver: Narrower): boolean {
    const [x, y] = this.operands;
    if (this.isCondition && !(shareSort(solver, x, y) && shareSort(solver, y, x))) return false;
    return solver.keep(x, solver.valuesOf(y)) && solver.keep(y, solver.valuesOf(x));
  }

  override differences(): Difference[] {
    const [x, y] = this.operands;
    return [difference(x, y), difference(y, x)];
  }
}

function shareSort(solver: Narrower, from: Term, to: Term): boolean {
  const sort = sortOf(walk(from));
  return sort === 'unknown' || (sort !== null && solver.giveSort(to, sort));
}

/** `x ≠ y`. The value of one is taken from the other. */
export class Unequal extends Sameness {
  override eventsOf(): number {
    return this.isCondition ? SHRANK : BOUND;
  }

  narrow(solver: Narrower): boolean {
    const x = walk(this.operands[0]);
    const y = walk(this.operands[1]);
    if (this.isCondition && sortOf(x) !== sortOf(y)) return true;
    const left = solver.valuesOf(x);
    if (left.size === 1) return solver.exclude(y, left.min);
    const right = solver.valuesOf(y);
    return right.size === 1 ? solver.exclude(x, right.min) : x !== y;
  }
}

/** The condition that a term is in a set of values, or is outside it. */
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

  override sortOf(): 'any' {
    return 'any';
  }

  narrow(solver: Narrower): boolean {
    const term = walk(this.operands[0]);
    const { domain, sort } = this.set;
    if (this.isInside) return solver.giveSort(term, sort) && solver.keep(term, domain);
    return sortOf(term) !== sort || solver.keep(term, solver.valuesOf(term).subtract(domain));
  }
}
