/** The values from `low` to `high`, inclusive. */
export type Run = readonly [low: number, high: number];

export const WORD = 32;
const UNSAFE = Number.MAX_SAFE_INTEGER + 1;

/**
 * An immutable set of integers. One that spans less than a word is `bits`, whose lowest stands for `min`; a wider one is
 * sorted runs with gaps between them. Bounds are safe integers or infinite, except in `[2^53, ∞)` and its mirror image,
 * which stand for any result that is too large to hold.
 */
export class Domain {
  private constructor(
    readonly min: number,
    readonly max: number,
    readonly size: number,
    private readonly bits: number,
    private readonly wide: readonly Run[] | null,
  ) {}

  static readonly EMPTY = new Domain(1, 0, 0, 0, null);
  static readonly ALL = Domain.between(-Infinity, Infinity);

  /** A bound past the safe integers may have been rounded, so it is widened to one that is sure to hold. */
  static between(low: number, high: number): Domain {
    if (low > high) return Domain.EMPTY;
    const min = low <= -UNSAFE ? -Infinity : Math.min(low, UNSAFE);
    const max = high >= UNSAFE ? Infinity : Math.max(high, -UNSAFE);
    if (max - min < WORD) return Domain.ofBits(min, lowBits(max - min + 1));
    return new Domain(min + 0, max + 0, max - min + 1, 0, [[min, max]]);
  }

  static of(values: readonly number[]): Domain {
    // Values near the first fit in a word around it, and need no sorting.
    const base = values[0] - WORD / 2;
    let bits = 0;
    for (const value of values) {
      const offset = value - base;
      if (offset < 0 || offset >= WORD || base <= -UNSAFE) return Domain.ofRuns(values.map((each) => [each, each]));
      bits |= 1 << offset;
    }
    return Domain.ofBits(base, bits);
  }

  /** The runs may overlap, and come in any order. */
  static ofRuns(runs: readonly Run[]): Domain {
    const joined: [number, number][] = [];
    for (const [low, high] of runs.toSorted((a, b) => (a[0] < b[0] ? -1 : 1))) {
      const last = joined.at(-1);
      if (last !== undefined && low <= last[1] + 1) last[1] = Math.max(last[1], high);
      else joined.push([low, high]);
    }
    return Domain.ofSeparateRuns(joined);
  }

  private static ofSeparateRuns(runs: readonly Run[]): Domain {
    if (runs.length === 0) return Domain.EMPTY;
    const min = runs[0][0];
    const max = runs[runs.length - 1][1];
    let size = 0;
    let bits = 0;
    if (max - min < WORD) {
      for (const [low, high] of runs) bits |= lowBits(high - low + 1) << (low - min);
      return Domain.ofBits(min, bits);
    }
    for (const [low, high] of runs) size += high - low + 1;
    // Adding 0 turns -0 into 0.
    return new Domain(min + 0, max + 0, size, 0, runs);
  }

  /** The lowest bit stands for `base`. */
  static ofBits(base: number, bits: number): Domain {
    if (bits === 0) return Domain.EMPTY;
    const lowest = highestBit(bits & -bits);
    return new Domain(base + lowest, base + highestBit(bits), countBits(bits), (bits >>> lowest) | 0, null);
  }

  get isFinite(): boolean {
    return this.size !== Infinity;
  }

  get isUnsafe(): boolean {
    return this.min >= UNSAFE || this.max <= -UNSAFE;
  }

  has(value: number): boolean {
    if (!(value >= this.min && value <= this.max)) return false;
    if (this.wide === null) return ((this.bits >>> (value - this.min)) & 1) === 1;
    return this.wide.some(([low, high]) => low <= value && value <= high);
  }

  values(): number[] {
    const values: number[] = [];
    if (this.wide === null) {
      for (let rest = this.bits; rest !== 0; rest &= rest - 1) values.push(this.min + highestBit(rest & -rest));
    } else {
      for (const [low, high] of this.wide) for (let value = low; value <= high; value++) values.push(value + 0);
    }
    return values;
  }

  runs(): readonly Run[] {
    if (this.wide !== null) return this.wide;
    const runs: [number, number][] = [];
    for (const value of this.values()) {
      const last = runs.at(-1);
      if (last?.[1] === value - 1) last[1] = value;
      else runs.push([value, value]);
    }
    return runs;
  }

  /** Like `subtract` and `without`, this returns the domain itself if it loses nothing. */
  intersect(other: Domain): Domain {
    if (this.wide === null) return this.keepBits(other.bitsFrom(this.min));
    const mine = this.wide;
    const theirs = other.runs();
    const common: Run[] = [];
    for (let a = 0, b = 0; a < mine.length && b < theirs.length; ) {
      const low = Math.max(mine[a][0], theirs[b][0]);
      const high = Math.min(mine[a][1], theirs[b][1]);
      if (low <= high) common.push([low, high]);
      if (mine[a][1] < theirs[b][1]) a++;
      else b++;
    }
    const isWhole = (run: Run, at: number): boolean => run[0] === mine[at][0] && run[1] === mine[at][1];
    return common.length === mine.length && common.every(isWhole) ? this : Domain.ofSeparateRuns(common);
  }

  /** `other` must be finite. */
  subtract(other: Domain): Domain {
    if (this.wide === null) return this.keepBits(~other.bitsFrom(this.min));
    const gaps: Run[] = [];
    let from = -Infinity;
    for (const [low, high] of other.runs()) {
      gaps.push([from, low - 1]);
      from = high + 1;
    }
    gaps.push([from, Infinity]);
    return this.intersect(Domain.ofSeparateRuns(gaps));
  }

  without(value: number): Domain {
    if (!this.has(value)) return this;
    return this.wide === null ? this.keepBits(~(1 << (value - this.min))) : this.subtract(Domain.of([value]));
  }

  union(other: Domain): Domain {
    if (this.size === 0 || other.size === 0) return this.size === 0 ? other : this;
    const min = Math.min(this.min, other.min);
    if (Math.max(this.max, other.max) - min < WORD) return Domain.ofBits(min, this.bitsFrom(min) | other.bitsFrom(min));
    return Domain.ofRuns([...this.runs(), ...other.runs()]);
  }

  /** Each value plus `offset`. Holes are kept, unless a bound leaves the safe integers. */
  shift(offset: number): Domain {
    if (offset === 0 || this.size === 0) return this;
    const min = this.min + offset;
    const max = this.max + offset;
    if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max))) return Domain.between(min, max);
    if (this.wide === null) return Domain.ofBits(min, this.bits);
    return Domain.ofSeparateRuns(this.wide.map(([low, high]) => [low + offset, high + offset]));
  }

  negate(): Domain {
    const mirrored = this.runs().map(([low, high]): Run => [0 - high, 0 - low]);
    return Domain.ofSeparateRuns(mirrored.reverse());
  }

  private keepBits(mask: number): Domain {
    return (this.bits & mask) === this.bits ? this : Domain.ofBits(this.min, this.bits & mask);
  }

  /** The values in the word that starts at `base`. */
  bitsFrom(base: number): number {
    if (this.wide === null) {
      const offset = this.min - base;
      return Math.abs(offset) >= WORD ? 0 : offset >= 0 ? this.bits << offset : this.bits >>> -offset;
    }
    let bits = 0;
    for (const [low, high] of this.wide) {
      const from = Math.max(low - base, 0);
      const to = Math.min(high - base, WORD - 1);
      if (from <= to) bits |= lowBits(to - from + 1) << from;
    }
    return bits;
  }
}

function lowBits(count: number): number {
  return (-1 >>> (WORD - count)) | 0;
}

function highestBit(bits: number): number {
  return WORD - 1 - Math.clz32(bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
