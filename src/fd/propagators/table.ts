import type { Restated } from '../../kernel/constraint.js';
import type { Term } from '../../kernel/terms.js';
import { countBits, WIDTH } from '../bits.js';
import { Domain } from '../domain.js';
import { type Narrower, Propagator } from '../propagator.js';
import type { Sort } from '../words.js';
import type { Column, Rows } from './rows.js';

// Sets of rows. No propagator runs inside another, so all share these.
let live = new Int32Array(0);
let matching = new Int32Array(0);

/**
 * The operands are one of the rows, or, if it `forbids`, none. Either way it keeps just the values that are part of a
 * solution. After Demeulenaere and others, "Compact-Table", 2016.
 */
export class Table extends Propagator {
  constructor(
    operands: readonly Term[],
    private readonly rows: Rows,
    private readonly forbids: boolean,
    origin: Restated,
  ) {
    super(operands, origin);
    this.isIdempotent = !forbids;
    this.mayRepeat = this.hasRepeats();
    this.work = rows.count > 4 * WIDTH ? rows.count : 0;
  }

  override sortOf(at: number): Sort {
    return this.rows.columns[at].sort;
  }

  narrow(solver: Narrower): boolean {
    const { operands } = this;
    const domains = operands.map((operand) => solver.valuesOf(operand));
    if (!this.findLiveRows(domains)) return this.forbids;
    for (let at = 0; at < operands.length; at++) {
      const kept = this.forbids ? this.notAlwaysForbidden(domains, at) : supported(this.rows.columns[at], domains[at]);
      if (kept !== domains[at] && !solver.keep(operands[at], kept)) return false;
    }
    return true;
  }

  /** Puts in `live` the rows whose values are all still possible. False if there is none. */
  private findLiveRows(domains: readonly Domain[]): boolean {
    const { count, columns } = this.rows;
    const length = Math.ceil(count / WIDTH);
    if (live.length < length) [live, matching] = [new Int32Array(length), new Int32Array(length)];
    let any = 0;
    for (let column = 0; column < columns.length; column++) {
      const { values, starts, blocks } = columns[column];
      const domain = domains[column];
      for (let at = firstFrom(values, domain.min); at < values.length && values[at] <= domain.max; at++) {
        if (!domain.has(values[at])) continue;
        for (let block = starts[at]; block < starts[at + 1]; block += 2) matching[blocks[block]] |= blocks[block + 1];
      }
      any = 0;
      for (let at = 0; at < length; at++) {
        live[at] = column === 0 ? matching[at] : live[at] & matching[at];
        any |= live[at];
        matching[at] = 0;
      }
      if (any === 0) break;
    }
    return any !== 0;
  }

  /** A value goes if every way to fill in the other columns is a row. */
  private notAlwaysForbidden(domains: readonly Domain[], column: number): Domain {
    const ways = domains.reduce((product, { size }, at) => (at === column ? product : product * size), 1);
    const { values, starts, blocks } = this.rows.columns[column];
    let kept = domains[column];
    for (let at = 0; at < values.length && ways <= this.rows.count; at++) {
      let rows = 0;
      for (let block = starts[at]; block < starts[at + 1]; block += 2)
        rows += countBits(live[blocks[block]] & blocks[block + 1]);
      if (rows === ways) kept = kept.without(values[at]);
    }
    return kept;
  }
}

/** The values that a live row has. */
function supported({ values, starts, blocks }: Column, domain: Domain): Domain {
  if (domain.size === 1) return domain;
  let kept = domain;
  let listed = 0;
  for (let at = firstFrom(values, domain.min); at < values.length && values[at] <= domain.max; at++) {
    if (!domain.has(values[at])) continue;
    listed++;
    let block = starts[at];
    while (block < starts[at + 1] && (live[blocks[block]] & blocks[block + 1]) === 0) block += 2;
    if (block === starts[at + 1]) kept = kept.without(values[at]);
  }
  return listed === domain.size ? kept : kept.intersect(Domain.of(values));
}

/** The position of the first of the rising values that is at least `least`. */
function firstFrom(values: readonly number[], least: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
