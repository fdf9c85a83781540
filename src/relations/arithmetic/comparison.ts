import { conde, cons, defrel, eq, fresh, type Goal, type Relation, type Var } from '../../language/index.js';
import { pluso } from './addition.js';
import { aboveOneo, type Bits, poso } from './numerals.js';

// A number's width is how many bits it has. Comparing widths bounds a search without choosing any bit.

/** Both numbers are above one, and the relation holds of what follows their lowest bits. */
function onHigherBits(relation: Relation, n: Var, m: Var): Goal {
  return fresh((nBit, nRest, mBit, mRest) => [
    eq(n, cons(nBit, nRest)),
    poso(nRest),
    eq(m, cons(mBit, mRest)),
    poso(mRest),
    relation(nRest, mRest),
  ]);
}

export const sameWidtho: Relation = /* @__PURE__ */ defrel('sameWidtho', (n, m) =>
  conde([eq(n, []), eq(m, [])], [eq(n, [1]), eq(m, [1])], onHigherBits(sameWidtho, n, m)),
);

export const narrowero: Relation = /* @__PURE__ */ defrel('narrowero', (n, m) =>
  conde([eq(n, []), poso(m)], [eq(n, [1]), aboveOneo(m)], onHigherBits(narrowero, n, m)),
);

export const noWidero: Relation = /* @__PURE__ */ defrel('noWidero', (n, m) =>
  conde(sameWidtho(n, m), narrowero(n, m)),
);

/** `lto(toBits(2), toBits(3))` holds: n < m. One answer may cover many numbers. Terminates if either is known. */
export const lto: Relation<[n: Bits, m: Bits]> = /* @__PURE__ */ defrel('lto', (n, m) =>
  conde(narrowero(n, m), [sameWidtho(n, m), fresh((gap) => [poso(gap), pluso(n, gap, m)])]),
);

/** `leo(toBits(3), toBits(3))` holds: n ≤ m. One answer may cover many numbers. Terminates if either is known. */
export const leo: Relation<[n: Bits, m: Bits]> = /* @__PURE__ */ defrel('leo', (n, m) => conde(eq(n, m), lto(n, m)));
