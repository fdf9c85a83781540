import { conde, cons, defrel, disj, eq, fresh, type Goal, type Relation, type Var } from '../../language/index.js';
import { aboveOneo, type Bits, poso } from './numerals.js';

/** The columns match one of the rows, each a string of bits. */
function truthTable(columns: Var[], rows: string[]): Goal {
  return disj(rows.map((row) => columns.map((column, at) => eq(column, Number(row[at])))));
}

export const bitXoro: Relation = /* @__PURE__ */ defrel('bitXoro', (x, y, out) =>
  truthTable([x, y, out], ['000', '011', '101', '110']),
);

export const bitAndo: Relation = /* @__PURE__ */ defrel('bitAndo', (x, y, out) =>
  truthTable([x, y, out], ['000', '100', '010', '111']),
);

/** x + y = sum + 2 · carry, on single bits. */
export const halfAddero: Relation = /* @__PURE__ */ defrel('halfAddero', (x, y, sum, carry) => [
  bitXoro(x, y, sum),
  bitAndo(x, y, carry),
]);

/** carryIn + x + y = sum + 2 · carryOut, on single bits. */
export const fullAddero: Relation = /* @__PURE__ */ defrel('fullAddero', (carryIn, x, y, sum, carryOut) =>
  truthTable([carryIn, x, y, sum, carryOut], ['00000', '10010', '01010', '11001', '00110', '10101', '01101', '11111']),
);

/** carry + n + m = sum, where `carry` is a bit. No two clauses overlap, so no answer comes twice. */
export const addero: Relation = /* @__PURE__ */ defrel('addero', (carry, n, m, sum) =>
  conde(
    [eq(carry, 0), eq(m, []), eq(n, sum)],
    [eq(carry, 0), eq(n, []), eq(m, sum), poso(m)],
    [eq(carry, 1), eq(m, []), addero(0, n, [1], sum)],
    [eq(carry, 1), eq(n, []), poso(m), addero(0, [1], m, sum)],
    [eq(n, [1]), eq(m, [1]), fresh((low, high) => [eq(sum, [low, high]), fullAddero(carry, 1, 1, low, high)])],
    [eq(n, [1]), wideAddero(carry, n, m, sum)],
    [eq(m, [1]), aboveOneo(n), aboveOneo(sum), addero(carry, [1], n, sum)],
    [aboveOneo(n), wideAddero(carry, n, m, sum)],
  ),
);

/** `addero` for n > 0 and m > 1: adds the lowest bits, and carries into the rest. */
export const wideAddero: Relation = /* @__PURE__ */ defrel('wideAddero', (carry, n, m, sum) =>
  fresh((nBit, sumBit, mBit, nextCarry, nRest, mRest, sumRest) => [
    eq(n, cons(nBit, nRest)),
    eq(m, cons(mBit, mRest)),
    poso(mRest),
    eq(sum, cons(sumBit, sumRest)),
    poso(sumRest),
    fullAddero(carry, nBit, mBit, sumBit, nextCarry),
    addero(nextCarry, nRest, mRest, sumRest),
  ]),
);

/** `pluso(toBits(2), q, toBits(5))` gives the bits of 3: n + m = sum. Terminates if `sum` or both others are known. */
export const pluso: Relation<[n: Bits, m: Bits, sum: Bits]> = /* @__PURE__ */ defrel('pluso', (n, m, sum) =>
  addero(0, n, m, sum),
);

/**
 * `minuso(toBits(5), toBits(2), q)` gives the bits of 3: n − m = difference, which is never negative.
 * Terminates if `n` or both others are known.
 */
export const minuso: Relation<[n: Bits, m: Bits, difference: Bits]> = /* @__PURE__ */ defrel(
  'minuso',
  (n, m, difference) => pluso(m, difference, n),
);
