import type { Budget } from '../../search/limits.js';
import { checkSize, isExact, type Numeric } from './arguments.js';

const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const SMALLEST_WORTH_MEASURING = 1n << 1024n;

const magnitude = (n: bigint): bigint => (n < 0n ? -n : n);

/** Up to three too many, as it counts hexadecimal digits. */
const bitsOf = (n: bigint): number => magnitude(n).toString(16).length * 4;

/** The one form of an exact integer, as unification tells `1n` from `1`. */
export function exact(n: bigint): Numeric {
  const size = magnitude(n);
  if (size <= LARGEST_SAFE) return Number(n);
  if (size >= SMALLEST_WORTH_MEASURING) checkSize('number', bitsOf(n));
  return n;
}

/** Adding zero turns -0 into 0. */
export const inexact = (n: Numeric): number => Number(n) + 0;

export function real(result: number, argument: Numeric): number {
  if (Number.isNaN(result) && !Number.isNaN(argument)) throw new Error('the result is not a real number');
  return inexact(result);
}

type On<Operand> = (a: Operand, b: Operand) => Operand;
type Operation = On<Numeric>;

/**
 * Works in floating point where that is exact or an argument is not, and otherwise in bigints. JavaScript's operators
 * take either, so one function serves for both unless a second is given.
 */
function operation(onFloats: On<number>, onBigints = onFloats as unknown as On<bigint>): Operation {
  return (a, b) => {
    const result = inexact(onFloats(Number(a), Number(b)));
    if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(result)) return result;
    return isExact(a) && isExact(b) ? exact(onBigints(BigInt(a), BigInt(b))) : result;
  };
}

function division(divideBy: Operation): Operation {
  return (a, b) => {
    if (Number(b) === 0) throw new Error('cannot divide by zero');
    return divideBy(a, b);
  };
}

export const add = operation((a, b) => a + b);
export const subtract = operation((a, b) => a - b);
export const multiply = operation((a, b) => a * b);
export const quotient = division(
  operation(
    (a, b) => (a - (a % b)) / b,
    (a, b) => a / b,
  ),
);
export const remainder = division(operation((a, b) => a % b));

export const abs = (n: Numeric): Numeric => (n < 0 ? subtract(0, n) : n);

export function modulo(a: Numeric, b: Numeric): Numeric {
  const rest = remainder(a, b);
  return rest !== 0 && rest < 0 !== b < 0 ? add(rest, b) : rest;
}

export const divide = division((a, b) => {
  if ((typeof a === 'number' && typeof b === 'number') || !isExact(a) || !isExact(b)) {
    return inexact(Number(a) / Number(b));
  }
  if (remainder(a, b) === 0) return quotient(a, b);
  // Either integer may be too large for a float when their ratio is not. So may the scale, hence its two halves.
  const shift = bitsOf(BigInt(b)) - bitsOf(BigInt(a)) + 128;
  const halfScale = 2 ** (-shift / 2);
  return inexact(Number((BigInt(a) << BigInt(shift)) / BigInt(b)) * halfScale * halfScale);
});

export function gcd(a: Numeric, b: Numeric, budget: Budget): Numeric {
  let [larger, smaller] = [a, b];
  while (Number(smaller) !== 0) {
    budget.charge();
    [larger, smaller] = [smaller, remainder(larger, smaller)];
  }
  return abs(larger);
}

export function lcm(a: Numeric, b: Numeric, budget: Budget): Numeric {
  return a === 0 || b === 0 ? 0 : abs(multiply(a, quotient(b, gcd(a, b, budget))));
}

export function log(n: Numeric): number {
  if (typeof n === 'number' || n < SMALLEST_WORTH_MEASURING) return real(Math.log(Number(n)), n);
  const shift = bitsOf(n) - 64;
  return Math.log(Number(n >> BigInt(shift))) + shift * Math.LN2;
}

export function power(base: Numeric, exponent: Numeric): Numeric {
  if (base === 0 && exponent < 0) throw new Error('cannot divide by zero');
  if (base === 1 || exponent === 0) return 1;
  if (base === -1 && isExact(exponent)) return remainder(exponent, 2) === 0 ? 1 : -1;
  if (base === 0 || !isExact(base) || !isExact(exponent) || exponent < 0) {
    return real(Number(base) ** Number(exponent), Number.isNaN(exponent) ? exponent : base);
  }
  checkSize('number', (log(abs(base)) / Math.LN2) * Number(exponent));
  return exact(BigInt(base) ** BigInt(exponent));
}

/** Newton's method, started just above the root by way of the root of the upper half of the bits. */
function integerRoot(n: bigint): bigint {
  const shift = BigInt(bitsOf(n) >> 2);
  let root =
    n <= LARGEST_SAFE ? BigInt(Math.ceil(Math.sqrt(Number(n)))) : (integerRoot(n >> (2n * shift)) + 1n) << shift;
  while (root * root > n) root = (root + n / root) >> 1n;
  return root;
}

export function squareRoot(n: Numeric): Numeric {
  if (typeof n === 'number' || n < 0) return real(Math.sqrt(Number(n)), n);
  const root = integerRoot(n);
  if (root * root === n) return exact(root);
  return n < SMALLEST_WORTH_MEASURING ? Math.sqrt(Number(n)) : inexact(root);
}

export function roundToEven(n: number): number {
  const nearest = Math.round(n);
  return nearest - n === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}
