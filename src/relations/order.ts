import { conde, cons, defrel, eq, fresh, type Goal, type Term } from '../language/index.js';
import type { List, Untyped } from '../language/types.js';
import { membero } from './lists.js';

type Order = <T = Untyped>(a: Term<T>, b: Term<T>, list: List<T>) => Goal;

/** `lefto(q, 3, [1, 2, 3])` gives `2`: `a` is directly left of `b`. Terminates if `list` has a known length. */
export const lefto: Order = /* @__PURE__ */ defrel('lefto', (a, b, list) =>
  conde(
    fresh((rest) => eq(list, cons(a, cons(b, rest)))),
    fresh((head, tail) => [eq(list, cons(head, tail)), lefto(a, b, tail)]),
  ),
);

/** `nexto(q, 2, [1, 2, 3])` gives `1` and `3`: `a` and `b` are neighbours. Terminates if `list` has a known length. */
export const nexto: Order = /* @__PURE__ */ defrel('nexto', (a, b, list) =>
  conde(lefto(a, b, list), lefto(b, a, list)),
);

/** `beforeo(q, 3, [1, 2, 3])` gives `1` and `2`: `a` is anywhere left of `b`. Terminates if `list` has a known length. */
export const beforeo: Order = /* @__PURE__ */ defrel('beforeo', (a, b, list) =>
  fresh((head, tail) => [eq(list, cons(head, tail)), conde([eq(head, a), membero(b, tail)], beforeo(a, b, tail))]),
);
