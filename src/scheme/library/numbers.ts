import { isOversized, parseNumber } from '../numerals.js';
import { write } from '../printer.js';
import type { BuiltinSpec, Value } from '../procedures.js';
import {
  acts,
  asInteger,
  asIntegerIn,
  asNumber,
  asString,
  checkSize,
  comparisons,
  isExact,
  isInteger,
  isNumber,
  type Numeric,
  reads,
  refuse,
} from './arguments.js';
import {
  abs,
  add,
  divide,
  exact,
  gcd,
  inexact,
  lcm,
  log,
  modulo,
  multiply,
  power,
  quotient,
  real,
  remainder,
  roundToEven,
  squareRoot,
  subtract,
} from './arithmetic.js';

const order = (a: Numeric, b: Numeric): number => (a < b ? -1 : a > b ? 1 : a <= b ? 0 : NaN);
const asRadix = (value: Value): number => asIntegerIn(value, 2, 36, 'a radix');

function unary(name: string, help: string, compute: (n: Numeric) => Value): BuiltinSpec {
  return reads(`(${name} number)`, help, ([n]) => compute(asNumber(n)));
}

function rounding(name: string, help: string, round: (n: number) => number): BuiltinSpec {
  return unary(name, help, (n) => (typeof n === 'bigint' ? n : inexact(round(n))));
}

function integerDivision(name: string, help: string, compute: (a: Numeric, b: Numeric) => Numeric): BuiltinSpec {
  return reads(`(${name} integer divisor)`, help, ([a, b]) => compute(asInteger(a), asInteger(b)));
}

/** `-` and `/` apply to `unit` when they have one argument. */
function inverse(args: Value[], unit: number, operate: (a: Numeric, b: Numeric) => Numeric): Numeric {
  return (args.length === 1 ? [unit, args[0]] : args).map(asNumber).reduce(operate);
}

function extreme(args: Value[], sign: number): Numeric {
  return args.map(asNumber).reduce((best, n) => (order(n, best) === sign || Number.isNaN(n) ? n : best));
}

function toExact(n: Numeric): Numeric {
  return isInteger(n) ? exact(BigInt(n)) : refuse('an integer (there are no exact fractions, so round it first)', n);
}

export function numeral(n: Numeric, radix: number): string {
  if (radix === 10) return write(n);
  return BigInt(asInteger(n)).toString(radix).toUpperCase();
}

function parseDecimal(text: string): Numeric | false {
  if (isOversized(text)) checkSize('number', Infinity);
  return parseNumber(text) ?? false;
}

function parseInteger(text: string, radix: number): Numeric | false {
  const [, sign, digits] = /^([+-]?)([\da-z]+)$/i.exec(text) ?? [];
  if (!digits) return false;
  checkSize('number', digits.length * Math.log2(radix));
  if ([...digits].some((digit) => Number.isNaN(Number.parseInt(digit, radix)))) return false;
  const size = valueOfDigits(digits, radix);
  return exact(sign === '-' ? -size : size);
}

/** By halves, as digit by digit would take quadratic time. */
function valueOfDigits(digits: string, radix: number): bigint {
  if (digits.length <= 10) return BigInt(Number.parseInt(digits, radix));
  const low = digits.length >> 1;
  const high = valueOfDigits(digits.slice(0, -low), radix);
  return high * BigInt(radix) ** BigInt(low) + valueOfDigits(digits.slice(-low), radix);
}

function random(limit: Numeric): number {
  if (!(limit > 0 && limit <= Number.MAX_SAFE_INTEGER)) refuse('a positive number below 2^53', limit);
  const chosen = Math.random() * Number(limit);
  return isExact(limit) ? Math.floor(chosen) : chosen;
}

export const numberProcedures: BuiltinSpec[] = [
  reads('(number? value)', 'Whether the value is a number.', ([value]) => isNumber(value)),
  reads('(integer? value)', 'Whether the value is an integer.', ([value]) => isInteger(value)),
  reads(
    '(rational? value)',
    'Whether the value is a finite number.',
    ([value]) => isInteger(value) || Number.isFinite(value),
  ),
  reads('(exact-integer? value)', 'Whether the value is an exact integer.', ([value]) => isExact(value)),
  unary('exact?', 'Whether the number is an exact integer.', isExact),
  unary('inexact?', 'Whether the number is not an exact integer.', (n) => !isExact(n)),
  unary('nan?', 'Whether the number is +nan.0.', Number.isNaN),
  unary('zero?', 'Whether the number is 0.', (n) => order(n, 0) === 0),
  unary('positive?', 'Whether the number is above 0.', (n) => n > 0),
  unary('negative?', 'Whether the number is below 0.', (n) => n < 0),
  reads('(even? integer)', 'Whether the integer is even.', ([n]) => remainder(asInteger(n), 2) === 0),
  reads('(odd? integer)', 'Whether the integer is odd.', ([n]) => remainder(asInteger(n), 2) !== 0),
  ...comparisons((operator) => `(${operator} number number …)`, asNumber, order),

  reads('(+ number …)', 'The sum of the numbers.', (args) => args.map(asNumber).reduce(add, 0)),
  reads('(* number …)', 'The product of the numbers.', (args) => args.map(asNumber).reduce(multiply, 1)),
  reads('(- number number …)', 'The first number less the others, or its negation.', (args) =>
    inverse(args, 0, subtract),
  ),
  reads('(/ number number …)', 'The first number over the others; inexact if they do not divide it.', (args) =>
    inverse(args, 1, divide),
  ),
  integerDivision('quotient', 'The quotient, rounded towards zero.', quotient),
  integerDivision('remainder', 'The remainder, with the sign of the integer.', remainder),
  integerDivision('modulo', 'The remainder, with the sign of the divisor.', modulo),
  integerDivision('div', 'The quotient that goes with mod.', (a, b) => quotient(subtract(a, modulo(a, abs(b))), b)),
  integerDivision('mod', 'The remainder that is never negative.', (a, b) => modulo(a, abs(b))),
  reads('(gcd integer …)', 'The greatest common divisor.', (args, { budget }) =>
    args.map(asInteger).reduce((a, b) => gcd(a, b, budget), 0),
  ),
  reads('(lcm integer …)', 'The least common multiple.', (args, { budget }) =>
    args.map(asInteger).reduce((a, b) => lcm(a, b, budget), 1),
  ),
  reads('(min number number …)', 'The least of the numbers.', (args) => extreme(args, -1)),
  reads('(max number number …)', 'The greatest of the numbers.', (args) => extreme(args, 1)),
  unary('add1', 'One more than the number.', (n) => add(n, 1)),
  unary('sub1', 'One less than the number.', (n) => subtract(n, 1)),
  unary('abs', 'The number without its sign.', abs),
  unary('square', 'The number times itself.', (n) => multiply(n, n)),
  unary('sqrt', 'The square root; exact if the number is a perfect square.', squareRoot),
  reads('(expt base exponent)', 'The base raised to the exponent.', ([base, exponent]) =>
    power(asNumber(base), asNumber(exponent)),
  ),
  reads('(log number [base])', 'The logarithm, natural unless a base is given.', ([n, base = Math.E]) =>
    divide(log(asNumber(n)), log(asNumber(base))),
  ),
  unary('exp', 'e raised to the number.', (n) => Math.exp(Number(n))),
  ...(['sin', 'cos', 'tan', 'asin', 'acos'] as const).map((name) =>
    unary(name, `The trigonometric function ${name}, with angles in radians.`, (n) => real(Math[name](Number(n)), n)),
  ),
  reads('(atan y [x])', 'The angle of the point (x, y) in radians; x is 1 if left out.', ([y, x = 1]) =>
    inexact(Math.atan2(Number(asNumber(y)), Number(asNumber(x)))),
  ),
  acts('(random limit)', 'A random number from 0 to below the limit; an integer if the limit is one.', ([limit]) =>
    random(asNumber(limit)),
  ),

  rounding('floor', 'The greatest integer that is not above the number.', Math.floor),
  rounding('ceiling', 'The least integer that is not below the number.', Math.ceil),
  rounding('truncate', 'The number without its fraction.', Math.trunc),
  rounding('round', 'The nearest integer; the even one in a tie.', roundToEven),
  unary('exact', 'The number, which must have no fraction, as an exact integer.', toExact),
  unary('inexact', 'The nearest floating-point number.', inexact),
  reads('(number->string number [radix])', 'The number written out.', ([n, radix = 10]) =>
    numeral(asNumber(n), asRadix(radix)),
  ),
  reads('(string->number string [radix])', 'The number that the string spells, or #f.', ([text, radix = 10]) =>
    radix === 10 ? parseDecimal(asString(text)) : parseInteger(asString(text), asRadix(radix)),
  ),
];
