import { conde, cons, defrel, eq, fresh, type Relation } from '../../language/index.js';
import { pluso } from './addition.js';
import { aboveOneo, type Bits, poso } from './numerals.js';

/**
 * `timeso(n, m, toBits(6))` gives the four ways to factor 6: n · m = product.
 * Terminates if `product` or both others are known.
 */
export const timeso: Relation<[n: Bits, m: Bits, product: Bits]> = /* @__PURE__ */ defrel('timeso', (n, m, product) =>
  conde(
    [eq(n, []), eq(product, [])],
    [poso(n), eq(m, []), eq(product, [])],
    [eq(n, [1]), poso(m), eq(m, product)],
    [aboveOneo(n), eq(m, [1]), eq(n, product)],
    fresh((halfN, halfProduct) => [
      eq(n, cons(0, halfN)),
      poso(halfN),
      eq(product, cons(0, halfProduct)),
      poso(halfProduct),
      aboveOneo(m),
      timeso(halfN, m, halfProduct),
    ]),
    fresh((halfN, halfM) => [
      eq(n, cons(1, halfN)),
      poso(halfN),
      eq(m, cons(0, halfM)),
      poso(halfM),
      timeso(m, n, product),
    ]),
    fresh((halfN, halfM) => [
      eq(n, cons(1, halfN)),
      poso(halfN),
      eq(m, cons(1, halfM)),
      poso(halfM),
      oddTimeso(halfN, n, m, product),
    ]),
  ),
);

/** For n = 2 · halfN + 1, the product is 2 · (halfN · m) + m. */
export const oddTimeso: Relation = /* @__PURE__ */ defrel('oddTimeso', (halfN, n, m, product) =>
  fresh((partial) => [
    boundProducto(partial, product, n, m),
    timeso(halfN, m, partial),
    pluso(cons(0, partial), m, product),
  ]),
);

/** `partial` is narrower than `product`, and no wider than `n` and `m` together. This is what ends a failing search. */
export const boundProducto: Relation = /* @__PURE__ */ defrel('boundProducto', (partial, product, n, m) =>
  conde(
    [eq(partial, []), poso(product)],
    fresh((partialBit, productBit, factorBit, partialRest, productRest, factorRest) => [
      eq(partial, cons(partialBit, partialRest)),
      eq(product, cons(productBit, productRest)),
      conde(
        [eq(n, []), eq(m, cons(factorBit, factorRest)), boundProducto(partialRest, productRest, factorRest, [])],
        [eq(n, cons(factorBit, factorRest)), boundProducto(partialRest, productRest, factorRest, m)],
      ),
    ]),
  ),
);
