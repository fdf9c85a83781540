import { conde, cons, defrel, eq, fresh, type Relation } from '../../language/index.js';
import { minuso, pluso } from './addition.js';
import { lto, narrowero, sameWidtho } from './comparison.js';
import { timeso } from './multiplication.js';
import { type Bits, poso } from './numerals.js';

/** Cuts `n` after one bit more than `ruler` has. `low` is a number too, so it loses the zeros at its end. */
export const splito: Relation = /* @__PURE__ */ defrel('splito', (n, ruler, low, high) =>
  conde(
    [eq(n, []), eq(high, []), eq(low, [])],
    fresh((bit, rest) => [eq(n, cons(0, cons(bit, rest))), eq(ruler, []), eq(high, cons(bit, rest)), eq(low, [])]),
    fresh((rest) => [eq(n, cons(1, rest)), eq(ruler, []), eq(rest, high), eq(low, [1])]),
    fresh((bit, rest, mark, rulerRest) => [
      eq(n, cons(0, cons(bit, rest))),
      eq(ruler, cons(mark, rulerRest)),
      eq(low, []),
      splito(cons(bit, rest), rulerRest, [], high),
    ]),
    fresh((rest, mark, rulerRest) => [
      eq(n, cons(1, rest)),
      eq(ruler, cons(mark, rulerRest)),
      eq(low, [1]),
      splito(rest, rulerRest, [], high),
    ]),
    fresh((bit, rest, mark, rulerRest, lowRest) => [
      eq(n, cons(bit, rest)),
      eq(ruler, cons(mark, rulerRest)),
      eq(low, cons(bit, lowRest)),
      poso(lowRest),
      splito(rest, rulerRest, lowRest, high),
    ]),
  ),
);

/**
 * `divo(toBits(7), toBits(2), q, r)` gives the bits of 3 and 1: n = m · quotient + remainder, and remainder < m.
 * Terminates if `n` is known.
 */
export const divo: Relation<[n: Bits, m: Bits, quotient: Bits, remainder: Bits]> = /* @__PURE__ */ defrel(
  'divo',
  (n, m, quotient, remainder) =>
    conde(
      [eq(quotient, []), eq(remainder, n), lto(n, m)],
      [eq(quotient, [1]), sameWidtho(m, n), pluso(remainder, m, n), lto(remainder, m)],
      [poso(quotient), narrowero(m, n), lto(remainder, m), longDivo(n, m, quotient, remainder)],
    ),
);

/** `divo` for an `n` wider than `m`: settles the low bits of the quotient, then divides the high bits of `n`. */
const longDivo: Relation = /* @__PURE__ */ defrel('longDivo', (n, m, quotient, remainder) =>
  fresh((nHigh, nLow, quotientHigh, quotientLow) =>
    fresh((lowProduct, lowTotal, excess, remainderHigh) => [
      splito(n, remainder, nLow, nHigh),
      splito(quotient, remainder, quotientLow, quotientHigh),
      conde(
        [eq(nHigh, []), eq(quotientHigh, []), minuso(nLow, remainder, lowProduct), timeso(m, quotientLow, lowProduct)],
        [
          poso(nHigh),
          timeso(m, quotientLow, lowProduct),
          pluso(remainder, lowProduct, lowTotal),
          minuso(lowTotal, nLow, excess),
          splito(excess, remainder, [], remainderHigh),
          divo(nHigh, m, quotientHigh, remainderHigh),
        ],
      ),
    ]),
  ),
);
