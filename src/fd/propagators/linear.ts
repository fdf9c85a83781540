import type { Restated } from '../../kernel/constraint.js';
import { isVariable, type Term, walk } from '../../kernel/terms.js';
import { domainOf, isDownToOneDomain } from '../cell.js';
import type { Difference } from '../cycles.js';
import { Domain } from '../domain.js';
import { checkInteger, isSafeInteger } from '../errors.js';
import { type Narrower, Propagator } from '../propagator.js';

export type Comparison = '=' | '!=' | '<=';

/** `constant + weights[0] * terms[0] + …`. No weight is 0. */
interface Sum {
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

  constructor(
    private readonly comparison: Comparison,
    sum: Sum,
    origin: Restated,
  ) {
    super(sum.terms, origin);
    this.written = simplify(this.hasRepeats() ? combineRepeats(sum) : sum);
    this.waitsForValues = this.isIdempotent = comparison === '!=';
  }

  private get sum(): Sum {
    return this.mayRepeat ? combineRepeats(this.written) : this.written;
  }

  narrow(solver: Narrower): boolean {
    const { sum, comparison } = this;
    if (comparison === '!=') return narrowNonZero(solver, sum);
    const domains = sum.terms.map(domainOf);
    const isExact = isSafeInteger(magnitude(sum, domains));
    if (isExact && comparison === '=' && isShift(sum)) return narrowShift(solver, sum);
    const atMostZero = isExact ? narrowAtMostZero : narrowAtMostZeroInBigints;
    if (!atMostZero(solver, sum, domains, 1)) return false;
    if (comparison === '<=') return true;
    return atMostZero(solver, sum, domains, -1) && narrowHoles(solver, sum, domains);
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

/** Whether it is `x - y + c`, which is common enough to have a path of its own. */
function isShift({ weights }: Sum): boolean {
  return weights.length === 2 && weights[0] * weights[1] === -1;
}

function narrowShift(solver: Narrower, { constant, weights, terms }: Sum): boolean {
  const offset = constant * weights[0];
  return (
    solver.keep(terms[1], domainOf(terms[0]).shift(offset)) && solver.keep(terms[0], domainOf(terms[1]).shift(-offset))
  );
}

/** No partial sum is further from 0 than this. */
function magnitude({ constant, weights }: Sum, domains: readonly Domain[]): number {
  let total = Math.abs(constant);
  for (let at = 0; at < weights.length; at++)
    total += Math.abs(weights[at]) * Math.max(-domains[at].min, domains[at].max);
  return total;
}

/** The value that makes a weighted term least. */
function lowEnd(weight: number, domain: Domain): number {
  return weight > 0 ? domain.min : domain.max;
}

/** `sign * sum <= 0`: no term can rise above its least by more than the slack that all of them leave. */
function narrowAtMostZero(solver: Narrower, sum: Sum, domains: readonly Domain[], sign: number): boolean {
  const { weights, terms } = sum;
  let slack = -sign * sum.constant;
  for (let at = 0; at < terms.length; at++) slack -= sign * weights[at] * lowEnd(sign * weights[at], domains[at]);
  if (slack < 0) return false;
  for (let at = 0; at < terms.length; at++) {
    const weight = sign * weights[at];
    const { min, max } = domains[at];
    if (Math.abs(weight) * (max - min) <= slack) continue;
    const reach = Math.floor(slack / Math.abs(weight));
    if (!solver.keep(terms[at], weight > 0 ? Domain.between(min, min + reach) : Domain.between(max - reach, max))) {
      return false;
    }
  }
  return true;
}

/** The same for huge or infinite bounds. A term with no least value leaves every other one free. */
function narrowAtMostZeroInBigints(solver: Narrower, sum: Sum, domains: readonly Domain[], sign: number): boolean {
  const weights = sum.weights.map((weight) => sign * weight);
  const leasts = weights.map((weight, at) => {
    const end = lowEnd(weight, domains[at]);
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
    return solver.keep(
      sum.terms[at],
      weights[at] > 0 ? Domain.between(-Infinity, reach) : Domain.between(-reach, Infinity),
    );
  });
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** What bounds miss in `sum = 0`: that the unknown part moves in steps, and that `x = ±y + c` maps holes to holes. */
function narrowHoles(solver: Narrower, { constant, weights, terms }: Sum, domains: readonly Domain[]): boolean {
  const open: number[] = [];
  let step = 0;
  let known = constant;
  for (let at = 0; at < terms.length; at++) {
    if (domains[at].size === 1) {
      const part = weights[at] * domains[at].min;
      known += part;
      if (!isSafeInteger(part) || !isSafeInteger(known)) return true;
    } else {
      open.push(at);
      if (step !== 1) step = greatestCommonDivisor(Math.abs(weights[at]), step);
    }
  }
  if (step > 1 && known % step !== 0) return false;
  if (open.length !== 2 || open.some((at) => Math.abs(weights[at]) !== step)) return true;
  const follow = (to: number, from: number): boolean => {
    const source = domainOf(terms[from]);
    return solver.keep(
      terms[to],
      (weights[to] === weights[from] ? source.negate() : source).shift(-known / weights[to]),
    );
  };
  return follow(open[0], open[1]) && follow(open[1], open[0]);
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

/** What `sign * sum <= 0` says of its two widest terms, if they have opposite weights, with the others at their least. */
function widestDifference(sum: Sum, domains: readonly Domain[], sign: number): Difference[] {
  const weights = sum.weights.map((weight) => sign * weight);
  const [first, second, ...others] = [...weights.keys()].sort((a, b) => domains[b].size - domains[a].size);
  if (second === undefined || weights[first] !== -weights[second]) return [];
  const parts = [sign * sum.constant, ...others.map((at) => weights[at] * lowEnd(weights[at], domains[at]))];
  if (!isSafeInteger(parts.reduce((total, part) => total + Math.abs(part), 0))) return [];
  const most = Math.floor(parts.reduce((rest, part) => rest - part, 0) / Math.abs(weights[first]));
  const [left, right] = (weights[first] > 0 ? [first, second] : [second, first]).map((at) => walk(sum.terms[at]));
  return [{ left, right, most }];
}
