import { MIXED, Variable } from '../kernel/terms.js';

/** The `owner` of every term that holds a `_`. */
export const HAS_WILDCARD = MIXED - 1;

export const WILDCARD = /* @__PURE__ */ new Variable(0, HAS_WILDCARD);
