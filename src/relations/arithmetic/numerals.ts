import type { Bits } from '../../language/bits.js';
import { cons, defrel, eq, fresh, type Relation } from '../../language/index.js';

export type { Bits };

/** `zeroo(q)` gives `[]`: the number is zero. */
export const zeroo: Relation<[n: Bits]> = /* @__PURE__ */ defrel('zeroo', (n) => eq(n, []));

/** `poso(toBits(3))` holds: the number is not zero. */
export const poso: Relation<[n: Bits]> = /* @__PURE__ */ defrel('poso', (n) =>
  fresh((bit, rest) => eq(n, cons(bit, rest))),
);

/** The number has two bits or more. */
export const aboveOneo: Relation = /* @__PURE__ */ defrel('aboveOneo', (n) =>
  fresh((first, second, rest) => eq(n, cons(first, cons(second, rest)))),
);
