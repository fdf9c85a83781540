import type { Restated } from '../../kernel/constraint.js';
import { type Term, walk } from '../../kernel/terms.js';
import { isNewPair } from '../../kernel/unify.js';
import { countBits, isSingle, WIDTH } from '../bits.js';
import { isDownToOneDomain } from '../cell.js';
import { Domain } from '../domain.js';
import { checkInteger, isSafeInteger } from '../errors.js';
import { BOUND, type Narrower, Propagator, SHRANK } from '../propagator.js';
import type { Sort } from '../words.js';
import { matchable } from './matching.js';
import { Thrift } from './thrift.js';

/**
 * No two items are equal, where an item is an operand plus its offset. A bound item's value is taken from the others.
 * If they then have only as many values as they need, a value that fits a single item goes there. In a hard search it
 * also sees, by matching, that nine of them cannot share eight values.
 */
export class Distinct extends Propagator {
  private readonly sort: Sort;
  private readonly thrift = new Thrift();
  /** The operands whose values may not have been taken from the others yet. Null stands for all. */
  private news: number[] | null = null;
  /** Whether another pass might find more. */
  private hasMore = false;

  constructor(
    operands: readonly Term[],
    private readonly offsets: readonly number[],
    origin: Restated,
  ) {
    super(operands, origin);
    this.mayRepeat = this.hasRepeats();
    this.sort = offsets.some((offset) => offset !== 0) ? 'integer' : 'unknown';
    this.work = operands.length;
    // A long one leaves its next pass to the queue, which minds the run's limits.
    this.isIdempotent = operands.length <= WIDTH;
  }

  override eventsOf(): number {
    return SHRANK | BOUND;
  }

  override hearOfValue(at?: number): void {
    if (at === undefined || this.news?.length === this.operands.length) this.news = null;
    else this.news?.push(at);
  }

  override sortOf(): Sort {
    return this.sort;
  }

  narrow(solver: Narrower): boolean {
    if (this.mayRepeat && this.hasEqualItems()) return false;
    do {
      this.hasMore = false;
      if (!this.pass(solver)) return false;
    } while (this.hasMore && this.isIdempotent);
    return solver.effort === 'plain' || !this.thrift.isDue() || this.narrowByMatching(solver);
  }

  private pass(solver: Narrower): boolean {
    const { operands, offsets } = this;
    const domains = new Array<Domain>(operands.length);
    let min = Infinity;
    let max = -Infinity;
    for (let at = 0; at < domains.length; at++) {
      domains[at] = solver.valuesOf(operands[at]);
      min = Math.min(min, domains[at].min + offsets[at]);
      max = Math.max(max, domains[at].max + offsets[at]);
    }
    const fitsBits =
      max - min < WIDTH &&
      isSafeInteger(min) &&
      isSafeInteger(max) &&
      (this.sort === 'unknown' || offsets.every((offset) => isSafeInteger(min - offset)));
    return fitsBits ? this.narrowBits(solver, domains, min) : this.narrowSets(solver, domains);
  }

  override isSpent(): boolean {
    return isDownToOneDomain(this.operands);
  }

  private hasEqualItems(): boolean {
    const seen = new Map<Term, Set<Term>>();
    return this.operands.some((operand, at) => !isNewPair(seen, walk(operand), this.offsets[at]));
  }

  private keepItem(solver: Narrower, at: number, item: Domain): boolean {
    this.hasMore = true;
    return solver.keep(this.operands[at], item.shift(-this.offsets[at]));
  }

  private narrowSets(solver: Narrower, domains: readonly Domain[]): boolean {
    const { operands, offsets } = this;
    const news = this.news ?? domains.keys();
    this.news = [];
    for (const from of news) {
      if (domains[from].size > 1) continue;
      const value = checkInteger('an item of distinct', domains[from].min + offsets[from]);
      for (let at = 0; at < domains.length; at++) {
        const barred = value - offsets[at];
        if (at === from || !domains[at].has(barred)) continue;
        if (!solver.exclude(operands[at], barred)) return false;
        this.hasMore = true;
      }
    }
    // The domains are then no longer these, and there is another pass.
    return this.hasMore || this.placeRareValues(solver, domains);
  }

  private placeRareValues(solver: Narrower, domains: readonly Domain[]): boolean {
    const { offsets } = this;
    let open = 0;
    for (const { size } of domains) if (size > 1) open++;
    if (domains.some(({ size }) => size > open)) return true;
    // The values that fit at least one of the open items, and at least two.
    let once = Domain.EMPTY;
    let twice = Domain.EMPTY;
    for (let at = 0; at < domains.length; at++) {
      if (domains[at].size === 1) continue;
      const item = domains[at].shift(offsets[at]);
      twice = twice.union(item.intersect(once));
      once = once.union(item);
      if (once.size > open || twice.size === open) return true;
    }
    if (once.size < open) return false;
    return domains.every((domain, at) => {
      const own = domain.size === 1 ? Domain.EMPTY : domain.shift(offsets[at]).subtract(twice);
      return own.size === 0 || (own.size === 1 && this.keepItem(solver, at, own));
    });
  }

  /** The same for items that all lie within 32 of `base`, with no set made along the way. */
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
      if (!isSingle(own)) return false;
      const kept = own !== 0 ? own : bits & ~taken;
      if (kept === bits) continue;
      if (!solver.keep(operands[at], Domain.ofBits(base - offsets[at], kept))) return false;
      this.hasMore ||= isSingle(kept);
    }
    return true;
  }

  private narrowByMatching(solver: Narrower): boolean {
    const domains = this.operands.map((operand) => solver.valuesOf(operand));
    const open = [...domains.keys()].filter((at) => domains[at].size > 1);
    const items = open.map((at) => domains[at].shift(this.offsets[at]));
    const kept = matchable(items);
    const prunes = solver.effort === 'prune' && kept?.some((item, at) => item !== items[at]);
    this.thrift.note(kept === null || prunes === true);
    if (kept === null) return false;
    return !prunes || open.every((operand, at) => kept[at] === items[at] || this.keepItem(solver, operand, kept[at]));
  }
}
