import type { Restated } from '../../kernel/constraint.js';
import { isVariable, type Term, walk } from '../../kernel/terms.js';
import { domainOf, isDownToOneDomain } from '../cell.js';
import type { Difference } from '../cycles.js';
import type { Domain } from '../domain.js';
import { checkInteger, isSafeInteger } from '../errors.js';
import { BOUND, MAX_FELL, MIN_ROSE, type Narrower, Propagator, SHRANK } from '../propagator.js';

export type Comparison = '=' | '!=' | '<=';

/** `constant + weights[0] * terms[0] + …`. No weight is 0. */
export interface Sum {
  readonly constant: number;
  readonly weights: readonly number[];
  readonly terms: readonly Term[];
}

/**
 * Compares a weighted sum with 0. `<=` keeps just the values that are part of a solution. `=` is `<=` both ways, and
 * also passes holes between two last terms of equal or opposite weight. `!=` waits until one term is left.
 * It works in numbers while they are sure to be exact, and otherwise in bigints.
 */
export class Linear extends Propagator {
  private readonly written: Sum;
  /** The weights of the operands. */
  private readonly signs: readonly number[];

  constructor(
    private readonly comparison: Comparison,
    sum: Sum,
    origin: Restated,
  ) {
    super(sum.terms, origin);
    this.signs = sum.weights;
    this.written = simplify(this.hasRepeats() ? combineRepeats(sum) : sum);
    this.isIdempotent = comparison !== '=';
  }

  private get sum(): Sum {
    return this.mayRepeat ? combineRepeats(this.written) : this.written;
  }

  override eventsOf(at: number): number {
    if (this.comparison !== '<=') return this.comparison === '=' ? SHRANK : BOUND;
    return this.signs[at] > 0 ? MIN_ROSE : MAX_FELL;
  }

  narrow(solver: Narrower, happened?: number): boolean {
    const { sum, comparison } = this;
    if (comparison === '!=') return narrowNonZero(solver, sum);
    if (happened === SHRANK) return narrowHoles(solver, sum);
    const { constant, weights, terms } = sum;
    let least = constant;
    let most = constant;
    // No partial sum is further from 0 than this.
    let magnitude = Math.abs(constant);
    let widest = 0;
    let open = 0;
    let movesByOne = false;
    for (let at = 0; at < terms.length; at++) {
      const weight = weights[at];
      const { min, max } = domainOf(terms[at]);
      const low = weight * (weight > 0 ? min : max);
      const high = weight * (weight > 0 ? max : min);
      least += low;
      most += high;
      magnitude += Math.max(high, -low);
      if (low === high) continue;
      if (high - low > widest) widest = high - low;
      open++;
      movesByOne ||= weight === 1 || weight === -1;
    }
    const isEquation = comparison === '=';
    if (magnitude > Number.MAX_SAFE_INTEGER) {
      if (!narrowInBigints(solver, sum, 1) || (isEquation && !narrowInBigints(solver, sum, -1))) return false;
    } else {
      if (least > 0 || (isEquation && most < 0)) return false;
      const below = isEquation ? most : widest;
      if ((widest > -least || widest > below) && !narrowToSlack(solver, sum, -least, below)) return false;
    }
    return !isEquation || open === 0 || (open > 2 && movesByOne) || narrowHoles(solver, sum);
  }

  override isSpent(): boolean {
    return isDownToOneDomain(this.operands);
  }

  override differences(): Difference[] {
    const { sum, comparison } = this;
    const domains = sum.terms.map(domainOf);
    if (comparison === '!=') return [];
    return (comparison === '=' ? [1, -1] : [1]).flatMap((sign) => widestDifference(sum, domains, sign));
  }
}

/** Drops terms with no weight, and adds those that are already bound to the constant where that is exact. */
function simplify(sum: Sum): Sum {
  let { constant } = sum;
  const weights: number[] = [];
  const terms: Term[] = [];
  for (let at = 0; at < sum.terms.length; at++) {
    const term = walk(sum.terms[at]);
    const part = isSafeInteger(term) ? sum.weights[at] * term : Number.NaN;
    if (isSafeInteger(part) && isSafeInteger(constant + part)) {
      constant += part;
    } else if (sum.weights[at] !== 0) {
      weights.push(sum.weights[at]);
      terms.push(term);
    }
  }
  return { constant, weights, terms };
}

function combineRepeats({ constant, weights, terms }: Sum): Sum {
  const totals = new Map<Term, number>();
  for (const [at, term] of terms.map(walk).entries()) {
    totals.set(term, checkInteger('a weight', (totals.get(term) ?? 0) + weights[at]));
  }
  const kept = [...totals].filter(([, weight]) => weight !== 0);
  return { constant, weights: kept.map(([, weight]) => weight), terms: kept.map(([term]) => term) };
}

/** The value that makes a weighted term least. */
function lowEnd(weight: number, domain: Domain): number {
  return weight > 0 ? domain.min : domain.max;
}

/** No term can be more than `above` over its least, or more than `below` under its greatest. */
function narrowToSlack(solver: Narrower, { weights, terms }: Sum, above: number, below: number): boolean {
  for (let at = 0; at < terms.length; at++) {
    const size = Math.abs(weights[at]);
    const { min, max } = domainOf(terms[at]);
    const span = size * (max - min);
    if (span <= above && span <= below) continue;
    const rise = weights[at] > 0 ? above : below;
    const fall = weights[at] > 0 ? below : above;
    const low = span <= fall ? min : max - Math.floor(fall / size);
    const high = span <= rise ? max : min + Math.floor(rise / size);
    if (!solver.keepBetween(terms[at], low, high)) return false;
  }
  return true;
}

/** `sign * sum <= 0`, for huge or infinite bounds. A term with no least value leaves every other one free. */
function narrowInBigints(solver: Narrower, sum: Sum, sign: number): boolean {
  const weights = sum.weights.map((weight) => sign * weight);
  const leasts = weights.map((weight, at) => {
    const end = lowEnd(weight, domainOf(sum.terms[at]));
    return Number.isFinite(end) ? BigInt(weight) * BigInt(end) : null;
  });
  const endless = leasts.filter((least) => least === null).length;
  const slack = leasts.reduce<bigint>((rest, least) => rest - (least ?? 0n), BigInt(-sign * sum.constant));
  if (endless > 1) return true;
  if (endless === 0 && slack < 0n) return false;
  return leasts.every((least, at) => {
    if (endless === 1 && least !== null) return true;
    const room = slack + (least ?? 0n);
    const size = BigInt(Math.abs(weights[at]));
    const reach = Number(room / size - (room % size < 0n ? 1n : 0n));
    const term = sum.terms[at];
    return weights[at] > 0 ? solver.keepBetween(term, -Infinity, reach) : solver.keepBetween(term, -reach, Infinity);
  });
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** What bounds miss in `sum = 0`: that the unknown part moves in steps, and that `x = ±y + c` maps holes to holes. */
function narrowHoles(solver: Narrower, { constant, weights, terms }: Sum): boolean {
  let open = 0;
  let first = 0;
  let last = 0;
  let step = 0;
  let known = constant;
  for (let at = 0; at < terms.length; at++) {
    const { size, min } = domainOf(terms[at]);
    if (size === 1) {
      known += weights[at] * min;
      if (!isSafeInteger(weights[at] * min) || !isSafeInteger(known)) return true;
    } else {
      if (open++ === 0) first = at;
      last = at;
      if (step !== 1) step = greatestCommonDivisor(Math.abs(weights[at]), step);
      else if (open > 2) return true;
    }
  }
  if (step > 1 && known % step !== 0) return false;
  if (open !== 2 || Math.abs(weights[first]) !== Math.abs(weights[last])) return true;
  const isMirrored = weights[first] === weights[last];
  return (
    passHoles(solver, terms[last], terms[first], isMirrored, -known / weights[first]) &&
    passHoles(solver, terms[first], terms[last], isMirrored, -known / weights[last])
  );
}

/** `to = ±from + offset`. */
function passHoles(solver: Narrower, from: Term, to: Term, isMirrored: boolean, offset: number): boolean {
  const source = domainOf(from);
  return source.isWhole || solver.keep(to, (isMirrored ? source.negate() : source).shift(offset));
}

/** `sum != 0` bars one value of its last unbound term. */
function narrowNonZero(solver: Narrower, sum: Sum): boolean {
  const { weights, terms } = sum;
  let open = -1;
  let known = sum.constant;
  let extent = Math.abs(known);
  for (let at = 0; at < terms.length; at++) {
    const value = walk(terms[at]);
    if (isSafeInteger(value)) {
      known += weights[at] * value;
      extent += Math.abs(weights[at] * value);
    } else if (open < 0 && isVariable(value)) {
      open = at;
    } else {
      return true;
    }
  }
  if (!isSafeInteger(extent)) return narrowNonZeroInBigints(solver, sum, open);
  if (open < 0) return known !== 0;
  return known % weights[open] !== 0 || solver.exclude(terms[open], (0 - known) / weights[open]);
}

function narrowNonZeroInBigints(solver: Narrower, { constant, weights, terms }: Sum, open: number): boolean {
  const known = terms.reduce<bigint>(
    (total, term, at) => (at === open ? total : total + BigInt(weights[at]) * BigInt(walk(term) as number)),
    BigInt(constant),
  );
  if (open < 0) return known !== 0n;
  const weight = BigInt(weights[open]);
  const barred = Number(-known / weight);
  return known % weight !== 0n || !isSafeInteger(barred) || solver.exclude(terms[open], barred);
}

/** What `sign * sum <= 0` says of its two widest terms, if they have weights of one size, with the others at their least. */
function widestDifference(sum: Sum, domains: readonly Domain[], sign: number): Difference[] {
  const weights = sum.weights.map((weight) => sign * weight);
  const [first, second, ...others] = [...weights.keys()].sort((a, b) => domains[b].size - domains[a].size);
  if (second === undefined || Math.abs(weights[first]) !== Math.abs(weights[second])) return [];
  const parts = [sign * sum.constant, ...others.map((at) => weights[at] * lowEnd(weights[at], domains[at]))];
  if (!isSafeInteger(parts.reduce((total, part) => total + Math.abs(part), 0))) return [];
  const most = Math.floor(parts.reduce((rest, part) => rest - part, 0) / Math.abs(weights[first]));
  const [left, right] = [sum.terms[first], sum.terms[second]];
  return [{ left: [left, Math.sign(weights[first])], right: [right, -Math.sign(weights[second])], most }];
}
