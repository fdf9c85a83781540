import type { Restated } from '../../kernel/constraint.js';
import { type Term, walk } from '../../kernel/terms.js';
import { domainOf, sortOf } from '../cell.js';
import type { Difference } from '../cycles.js';
import type { Domain } from '../domain.js';
import { BOUND, BOUNDS_MOVED, type Narrower, Propagator, SHRANK } from '../propagator.js';
import type { Sort } from '../words.js';

/** Changes nothing, so a propagator that fails on it cannot hold. */
class Rehearsal implements Narrower {
  readonly effort = 'plain';

  constructor(private readonly solver: Narrower) {}

  valuesOf(term: Term): Domain {
    return this.solver.valuesOf(term);
  }

  giveSort(term: Term, sort: Sort): boolean {
    const own = sortOf(walk(term));
    return own === sort || own === 'unknown';
  }

  keep(term: Term, allowed: Domain): boolean {
    return this.valuesOf(term).meets(allowed);
  }

  keepBetween(term: Term, low: number, high: number): boolean {
    const domain = domainOf(term);
    return low <= domain.min
      ? high >= domain.min
      : high >= domain.max
        ? low <= domain.max
        : domain.clamp(low, high).size > 0;
  }

  exclude(term: Term, value: number): boolean {
    const { size, min } = this.valuesOf(term);
    return size > 1 || min !== value;
  }
}

/**
 * `yes` holds if the bit is 1, and `no` if it is 0. While the bit is open, it is set once either would fail at its
 * first step. Both have the same operands.
 */
export class Reified extends Propagator {
  #rehearsal: Rehearsal | undefined;

  constructor(
    private readonly bit: Term,
    private readonly yes: Propagator,
    private readonly no: Propagator,
    origin: Restated,
  ) {
    super([...yes.operands, bit], origin);
    this.work = yes.work;
    this.isIdempotent = yes.isIdempotent && no.isIdempotent;
    this.mayRepeat = this.hasRepeats();
  }

  override eventsOf(at: number): number {
    if (at === this.yes.operands.length) return BOUND;
    return (this.yes.eventsOf(at) | this.no.eventsOf(at)) <= BOUNDS_MOVED ? BOUNDS_MOVED : SHRANK;
  }

  override sortOf(at: number): Sort | 'any' {
    return at === this.yes.operands.length ? 'integer' : this.yes.sortOf(at);
  }

  override noteRepeats(): void {
    super.noteRepeats();
    this.yes.noteRepeats();
    this.no.noteRepeats();
  }

  narrow(solver: Narrower): boolean {
    const { yes, no } = this;
    const bit = walk(this.bit);
    if (bit === 1) return yes.narrow(solver);
    if (bit === 0) return no.narrow(solver);
    this.#rehearsal ??= new Rehearsal(solver);
    if (!yes.narrow(this.#rehearsal)) return solver.keepBetween(bit, 0, 0) && no.narrow(solver);
    return no.narrow(this.#rehearsal) || (solver.keepBetween(bit, 1, 1) && yes.narrow(solver));
  }

  override differences(): Difference[] {
    const bit = walk(this.bit);
    return bit === 1 ? this.yes.differences() : bit === 0 ? this.no.differences() : [];
  }
}
