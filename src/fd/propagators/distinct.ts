import type { Restated } from '../../kernel/constraint.js';
import { type Term, walk } from '../../kernel/terms.js';
import { isNewPair } from '../../kernel/unify.js';
import { domainOf, isDownToOneDomain } from '../cell.js';
import { countBits, Domain, WORD } from '../domain.js';
import { checkInteger, isSafeInteger } from '../errors.js';
import { type Narrower, Propagator } from '../propagator.js';

/**
 * No two items are equal, where an item is an operand plus its offset. A bound item's value is taken from the others.
 * If they then have only as many values as they need, a value that fits a single item goes there.
 */
export class Distinct extends Propagator {
  constructor(
    operands: readonly Term[],
    private readonly offsets: readonly number[],
    origin: Restated,
  ) {
    super(operands, origin);
    this.mayRepeat = this.hasRepeats();
  }

  narrow(solver: Narrower): boolean {
    const { operands, offsets } = this;
    if (this.mayRepeat && this.hasEqualItems()) return false;
    const domains = operands.map(domainOf);
    let min = Infinity;
    let max = -Infinity;
    for (let at = 0; at < domains.length; at++) {
      min = Math.min(min, domains[at].min + offsets[at]);
      max = Math.max(max, domains[at].max + offsets[at]);
    }
    const fitsWord =
      max - min < WORD &&
      isSafeInteger(min) &&
      isSafeInteger(max) &&
      offsets.every((offset) => isSafeInteger(min - offset));
    return fitsWord ? this.narrowBits(solver, domains, min) : this.narrowSets(solver, domains);
  }

  override isSpent(): boolean {
    return isDownToOneDomain(this.operands);
  }

  private hasEqualItems(): boolean {
    const seen = new Map<Term, Set<Term>>();
    return this.operands.some((operand, at) => !isNewPair(seen, walk(operand), this.offsets[at]));
  }

  private narrowSets(solver: Narrower, domains: readonly Domain[]): boolean {
    const { operands, offsets } = this;
    const values: number[] = [];
    const open: number[] = [];
    for (let at = 0; at < domains.length; at++) {
      if (domains[at].size === 1) values.push(checkInteger('an item of distinct', domains[at].min + offsets[at]));
      else open.push(at);
    }
    const taken = Domain.of(values);
    if (taken.size < values.length) return false;
    const itemAt = (at: number): Domain => domains[at].shift(offsets[at]).subtract(taken);
    const keep = (at: number, item: Domain): boolean => solver.keep(operands[at], item.shift(-offsets[at]));

    // The values that fit at least one of the open items, and at least two.
    let once = Domain.EMPTY;
    let twice = Domain.EMPTY;
    for (const at of open) {
      const item = itemAt(at);
      if (!keep(at, item)) return false;
      if (once.size > open.length) continue;
      twice = twice.union(item.intersect(once));
      once = once.union(item);
    }
    if (once.size !== open.length) return once.size > open.length;
    return open.every((at) => {
      const own = itemAt(at).subtract(twice);
      return own.size === 0 || (own.size === 1 && keep(at, own));
    });
  }

  /** The same for items that all lie in the word that starts at `base`, with no set made along the way. */
  private narrowBits(solver: Narrower, domains: readonly Domain[], base: number): boolean {
    const { operands, offsets } = this;
    let taken = 0;
    let once = 0;
    let twice = 0;
    for (let at = 0; at < domains.length; at++) {
      const bits = domains[at].bitsFrom(base - offsets[at]);
      if (domains[at].size === 1) {
        if ((taken & bits) !== 0) return false;
        taken |= bits;
      }
      twice |= once & bits;
      once |= bits;
    }
    const spare = countBits(once) - domains.length;
    if (spare < 0) return false;
    const needed = spare === 0 ? once & ~twice & ~taken : 0;
    for (let at = 0; at < domains.length; at++) {
      if (domains[at].size === 1) continue;
      const bits = domains[at].bitsFrom(base - offsets[at]);
      const own = bits & needed;
      if ((own & (own - 1)) !== 0) return false;
      const kept = own !== 0 ? own : bits & ~taken;
      if (kept !== bits && !solver.keep(operands[at], Domain.ofBits(base - offsets[at], kept))) return false;
    }
    return true;
  }
}
