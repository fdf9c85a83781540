import { countBits, highestOf, lowBits, lowestOf, WIDTH } from './bits.js';

/** The values from `low` to `high`, inclusive. */
export type Run = readonly [low: number, high: number];

interface Halves {
  readonly lower: Domain;
  readonly upper: Domain;
  readonly height: number;
}

const UNSAFE = Number.MAX_SAFE_INTEGER + 1;

/**
 * An immutable set of integers. One that spans less than 32 is `bits`, whose lowest stands for `min`. A wider one is
 * whole, or is a balanced tree of `halves`, so that a change shares all but one path with the set before it.
 * Bounds are safe integers or infinite, except in `[2^53, ∞)` and its mirror image, which stand for any result that is
 * too large to hold. A method that narrows returns the domain itself if it loses nothing.
 */
export class Domain {
  private constructor(
    readonly min: number,
    readonly max: number,
    readonly size: number,
    private readonly bits: number,
    private readonly halves: Halves | null,
  ) {}

  static readonly EMPTY = new Domain(1, 0, 0, 0, null);
  static readonly ALL = Domain.between(-Infinity, Infinity);

  /** A bound past the safe integers may have been rounded, so it is widened to one that is sure to hold. */
  static between(low: number, high: number): Domain {
    if (low > high) return Domain.EMPTY;
    const min = low <= -UNSAFE ? -Infinity : Math.min(low, UNSAFE);
    const max = high >= UNSAFE ? Infinity : Math.max(high, -UNSAFE);
    // Adding 0 turns -0 into 0.
    return new Domain(min + 0, max + 0, max - min + 1, max - min < WIDTH ? lowBits(max - min + 1) : 0, null);
  }

  static of(values: readonly number[]): Domain {
    // Values near the first fit in the bits around it, and need no sorting.
    const base = values[0] - WIDTH / 2;
    let bits = 0;
    for (const value of values) {
      const offset = value - base;
      if (offset < 0 || offset >= WIDTH || base <= -UNSAFE) return Domain.ofRuns(values.map((each) => [each, each]));
      bits |= 1 << offset;
    }
    return Domain.ofBits(base, bits);
  }

  /** The runs may overlap, and come in any order. */
  static ofRuns(runs: readonly Run[]): Domain {
    const joined: [number, number][] = [];
    for (const [low, high] of runs.toSorted((a, b) => (a[0] < b[0] ? -1 : 1))) addRun(joined, low, high);
    const build = (from: number, to: number): Domain => {
      if (from === to) return Domain.between(...joined[from]);
      const middle = (from + to) >> 1;
      return Domain.join(build(from, middle), build(middle + 1, to));
    };
    return joined.length === 0 ? Domain.EMPTY : build(0, joined.length - 1);
  }

  /** The lowest bit stands for `base`. */
  static ofBits(base: number, bits: number): Domain {
    if (bits === 0) return Domain.EMPTY;
    const lowest = lowestOf(bits);
    return new Domain(base + lowest, base + highestOf(bits), countBits(bits), (bits >>> lowest) | 0, null);
  }

  get isFinite(): boolean {
    return this.size !== Infinity;
  }

  get isUnsafe(): boolean {
    return this.min >= UNSAFE || this.max <= -UNSAFE;
  }

  /** 1 if it has no value below 0, else -1 if it has none above, else 0. */
  get sign(): number {
    return this.min >= 0 ? 1 : this.max <= 0 ? -1 : 0;
  }

  /** Whether it has no hole. */
  get isWhole(): boolean {
    return this.halves === null && this.size === this.max - this.min + 1;
  }

  has(value: number): boolean {
    let part: Domain = this;
    while (part.halves !== null) part = value <= part.halves.lower.max ? part.halves.lower : part.halves.upper;
    return (
      value >= part.min && value <= part.max && (part.bits === 0 || ((part.bits >>> (value - part.min)) & 1) === 1)
    );
  }

  /** The least member above `value`, or else something above `max`. */
  after(value: number): number {
    let part: Domain = this;
    while (part.halves !== null) part = value < part.halves.lower.max ? part.halves.lower : part.halves.upper;
    if (value < part.min) return part.min;
    if (part.bits === 0 || value >= part.max) return value + 1;
    return value + 1 + lowestOf(part.bits >>> (value + 1 - part.min));
  }

  meets(other: Domain): boolean {
    if (other.max < this.min || other.min > this.max || this.size === 0 || other.size === 0) return false;
    if (this.halves !== null) return this.halves.lower.meets(other) || this.halves.upper.meets(other);
    if (this.bits !== 0) return (this.bits & other.bitsFrom(this.min)) !== 0;
    return other.min >= this.min || other.after(this.min - 1) <= this.max;
  }

  values(): number[] {
    const values: number[] = [];
    for (let value = this.min; value <= this.max; value = this.after(value)) values.push(value);
    return values;
  }

  /** It adds them to `runs`. */
  runs(runs: [number, number][] = []): readonly Run[] {
    if (this.halves !== null) {
      this.halves.lower.runs(runs);
      this.halves.upper.runs(runs);
    } else if (this.size > WIDTH) addRun(runs, this.min, this.max);
    else for (const value of this.values()) addRun(runs, value, value);
    return runs;
  }

  /** The values from `low` to `high`. */
  clamp(low: number, high: number): Domain {
    const { min, max, halves } = this;
    if (low <= min && high >= max) return this;
    if (low > max || high < min || low > high) return Domain.EMPTY;
    if (halves !== null) return this.withHalves(halves.lower.clamp(low, high), halves.upper.clamp(low, high));
    if (this.bits !== 0) return this.keepBits(bitsOfRun(low - min, high - min));
    const part = Domain.between(Math.max(low, min), Math.min(high, max));
    return part.min === min && part.max === max ? this : part;
  }

  intersect(other: Domain): Domain {
    if (this.bits !== 0) return this.keepBits(other.bitsFrom(this.min));
    if (other.isWhole) return this.clamp(other.min, other.max);
    if (other.max < this.min || other.min > this.max) return Domain.EMPTY;
    const { halves } = this;
    if (halves !== null) return this.withHalves(halves.lower.intersect(other), halves.upper.intersect(other));
    const part = other.clamp(this.min, this.max);
    return part.isWhole && part.min === this.min && part.max === this.max ? this : part;
  }

  subtract(other: Domain): Domain {
    const { min, max, halves } = this;
    if (other.max < min || other.min > max || other.size === 0) return this;
    if (this.bits !== 0) return this.keepBits(~other.bitsFrom(min));
    // A few values that lie far apart must not cost by all that is between them.
    if (other.halves !== null && (halves === null || other.height < this.height - 2))
      return this.subtract(other.halves.lower).subtract(other.halves.upper);
    if (halves !== null) return this.withHalves(halves.lower.subtract(other), halves.upper.subtract(other));
    if (!this.meets(other)) return this;
    const below = other.min > min ? Domain.between(min, other.min - 1) : Domain.EMPTY;
    const inside = other.isWhole ? Domain.EMPTY : this.clamp(other.min, other.max).subtract(other);
    const above = other.max < max ? Domain.between(other.max + 1, max) : Domain.EMPTY;
    return Domain.join(Domain.join(below, inside), above);
  }

  without(value: number): Domain {
    const { min, max, halves } = this;
    if (value < min || value > max) return this;
    if (this.bits !== 0) return this.keepBits(~(1 << (value - min)));
    if (halves !== null) return this.withHalves(halves.lower.without(value), halves.upper.without(value));
    return Domain.join(Domain.between(min, value - 1), Domain.between(value + 1, max));
  }

  union(other: Domain): Domain {
    if (this.size === 0 || other.size === 0) return this.size === 0 ? other : this;
    const min = Math.min(this.min, other.min);
    if (Math.max(this.max, other.max) - min < WIDTH)
      return Domain.ofBits(min, this.bitsFrom(min) | other.bitsFrom(min));
    return other.intersect(this) === other ? this : Domain.ofRuns([...this.runs(), ...other.runs()]);
  }

  /** Each value plus `offset`. Holes are kept, unless a bound leaves the safe integers. */
  shift(offset: number): Domain {
    if (offset === 0 || this.size === 0) return this;
    const min = this.min + offset;
    const max = this.max + offset;
    if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max))) return Domain.between(min, max);
    const { halves } = this;
    if (halves === null) return new Domain(min, max, this.size, this.bits, null);
    return Domain.node(halves.lower.shift(offset), halves.upper.shift(offset));
  }

  negate(): Domain {
    if (this.halves !== null) return Domain.node(this.halves.upper.negate(), this.halves.lower.negate());
    if (this.isWhole) return Domain.between(-this.max, -this.min);
    let mirrored = 0;
    for (let rest = this.bits; rest !== 0; rest &= rest - 1) mirrored |= 1 << (this.max - this.min - lowestOf(rest));
    return Domain.ofBits(0 - this.max, mirrored);
  }

  /** The 32 values that start at `base`. */
  bitsFrom(base: number): number {
    const offset = this.min - base;
    if (offset >= WIDTH || this.max < base || this.size === 0) return 0;
    if (this.bits !== 0) return offset >= 0 ? this.bits << offset : this.bits >>> -offset;
    if (this.halves === null) return bitsOfRun(offset, this.max - base);
    return this.halves.lower.bitsFrom(base) | this.halves.upper.bitsFrom(base);
  }

  private keepBits(mask: number): Domain {
    return (this.bits & mask) === this.bits ? this : Domain.ofBits(this.min, this.bits & mask);
  }

  private withHalves(lower: Domain, upper: Domain): Domain {
    return lower === this.halves?.lower && upper === this.halves.upper ? this : Domain.join(lower, upper);
  }

  private get height(): number {
    return this.halves === null ? 0 : this.halves.height;
  }

  /** All of `lower` is below all of `upper`. This is the join of two AVL trees. */
  private static join(lower: Domain, upper: Domain): Domain {
    if (lower.size === 0 || upper.size === 0) return lower.size === 0 ? upper : lower;
    const lean = upper.height - lower.height;
    if (Math.abs(lean) <= 1) return Domain.node(lower, upper);
    const tall = (lean > 0 ? upper : lower).halves as Halves;
    return lean > 0
      ? Domain.rotated(Domain.join(lower, tall.lower), tall.upper)
      : Domain.rotated(tall.lower, Domain.join(tall.upper, upper));
  }

  private static rotated(lower: Domain, upper: Domain): Domain {
    const { node } = Domain;
    const lean = upper.height - lower.height;
    if (Math.abs(lean) <= 1) return node(lower, upper);
    const tall = (lean > 0 ? upper : lower).halves as Halves;
    const [first, middle, last] = lean > 0 ? [lower, tall.lower, tall.upper] : [tall.lower, tall.upper, upper];
    if (middle.halves !== null && middle.height > (lean > 0 ? last : first).height) {
      return node(node(first, middle.halves.lower), node(middle.halves.upper, last));
    }
    return lean > 0 ? node(node(first, middle), last) : node(first, node(middle, last));
  }

  private static node(lower: Domain, upper: Domain): Domain {
    const { min } = lower;
    const { max } = upper;
    const size = lower.size + upper.size;
    if (max - min < WIDTH) return new Domain(min, max, size, lower.bits | (upper.bits << (upper.min - min)), null);
    if (lower.max + 1 === upper.min && lower.isWhole && upper.isWhole) return Domain.between(min, max);
    return new Domain(min, max, size, 0, { lower, upper, height: 1 + Math.max(lower.height, upper.height) });
  }
}

function addRun(runs: [number, number][], low: number, high: number): void {
  const last = runs.at(-1);
  if (last !== undefined && low <= last[1] + 1) last[1] = Math.max(last[1], high);
  else runs.push([low, high]);
}

/** The run must reach into the bits. */
function bitsOfRun(low: number, high: number): number {
  const from = Math.max(low, 0);
  return lowBits(Math.min(high, WIDTH - 1) - from + 1) << from;
}
