import { conde, cons, defrel, eq, fresh, type Relation } from '../../language/index.js';
import { appendo } from '../lists.js';
import { pluso } from './addition.js';
import { leo, lto, narrowero, noWidero, sameWidtho } from './comparison.js';
import { divo, splito } from './division.js';
import { timeso } from './multiplication.js';
import { aboveOneo, type Bits, poso } from './numerals.js';

/**
 * `logo(toBits(14), toBits(2), q, r)` gives the bits of 3 and 6: n = base ^ exponent + remainder, with the largest
 * exponent that fits. Terminates if `n` and `base` are known.
 */
export const logo: Relation<[n: Bits, base: Bits, exponent: Bits, remainder: Bits]> = /* @__PURE__ */ defrel(
  'logo',
  (n, base, exponent, remainder) =>
    conde(
      [eq(exponent, []), leo(n, base), pluso(remainder, [1], n)],
      [eq(exponent, [1]), aboveOneo(base), sameWidtho(n, base), pluso(remainder, base, n)],
      [eq(base, [1]), poso(exponent), pluso(remainder, [1], n)],
      [eq(base, []), poso(exponent), eq(remainder, n)],
      [
        eq(base, [0, 1]),
        fresh((first, second, rest) => [
          poso(rest),
          eq(n, cons(first, cons(second, rest))),
          binaryLogo(n, [], exponent),
          fresh((topBit) => splito(n, rest, remainder, topBit)),
        ]),
      ],
      [leo([1, 1], base), narrowero(base, n), generalLogo(n, base, exponent, remainder)],
    ),
);

/**
 * `expo(toBits(3), toBits(2), q)` gives the bits of 9: base ^ exponent = power.
 * Terminates if `base` and one other are known.
 */
export const expo: Relation<[base: Bits, exponent: Bits, power: Bits]> = /* @__PURE__ */ defrel(
  'expo',
  (base, exponent, power) => logo(power, base, exponent, []),
);

/** `exponent` is the logarithm of `n`, rounded down, to the base 2 ^ (1 + the width of `ruler`). */
export const binaryLogo: Relation = /* @__PURE__ */ defrel('binaryLogo', (n, ruler, exponent) =>
  conde(
    [eq(n, [1]), eq(exponent, [])],
    [aboveOneo(n), eq(exponent, [1]), fresh((low) => splito(n, ruler, low, [1]))],
    fresh((half, doubled) => [
      eq(exponent, cons(0, half)),
      poso(half),
      narrowero(ruler, n),
      appendo(ruler, cons(1, ruler), doubled),
      binaryLogo(n, doubled, half),
    ]),
    fresh((half, high, doubled, low) => [
      eq(exponent, cons(1, half)),
      poso(half),
      poso(high),
      splito(n, ruler, low, high),
      appendo(ruler, cons(1, ruler), doubled),
      binaryLogo(high, doubled, half),
    ]),
  ),
);

/** `logo` for a base of 3 or more. The widths of `n` and `base` put the exponent between `least` and `most`. */
const generalLogo: Relation = /* @__PURE__ */ defrel('generalLogo', (n, base, exponent, remainder) =>
  fresh((baseLog, baseWidth, nWidth, nLog, aboveLeast, least, leastLeftover) => [
    binaryLogo(base, [], baseLog),
    pluso(baseLog, [1], baseWidth),
    narrowero(exponent, n),
    fresh((nextExponent, widthLimit) => [
      pluso(exponent, [1], nextExponent),
      timeso(baseWidth, nextExponent, widthLimit),
      lto(nLog, widthLimit),
    ]),
    binaryLogo(n, [], nLog),
    pluso(nLog, [1], nWidth),
    divo(nWidth, baseWidth, aboveLeast, leastLeftover),
    pluso(least, [1], aboveLeast),
    noWidero(least, exponent),
    fresh((leastPower, most, mostLeftover, range, extra) => [
      repeatedTimeso(base, least, leastPower),
      divo(nWidth, baseLog, most, mostLeftover),
      pluso(least, range, most),
      pluso(least, extra, exponent),
      leo(extra, range),
      fresh((extraPower, nextPower, power) => [
        repeatedTimeso(base, extra, extraPower),
        timeso(leastPower, extraPower, power),
        timeso(base, power, nextPower),
        pluso(power, remainder, n),
        lto(n, nextPower),
      ]),
    ]),
  ]),
);

/** base ^ exponent = power, for a known base and exponent. */
export const repeatedTimeso: Relation = /* @__PURE__ */ defrel('repeatedTimeso', (base, exponent, power) =>
  conde(
    [poso(base), eq(exponent, []), eq(power, [1])],
    [eq(exponent, [1]), eq(base, power)],
    [
      aboveOneo(exponent),
      fresh((previousExponent, previousPower) => [
        pluso(previousExponent, [1], exponent),
        repeatedTimeso(base, previousExponent, previousPower),
        timeso(previousPower, base, power),
      ]),
    ],
  ),
);
