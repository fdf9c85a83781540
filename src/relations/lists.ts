import { checkArity, checkCount } from '../language/checks.js';
import { _, conde, cons, defrel, eq, fresh, type Goal, neq } from '../language/index.js';
import type { Goals, List, Relation, Term, Untyped, Var } from '../language/types.js';
import { here } from '../plan/trace.js';

// "Terminates" below means under `runAll`. A list "has a known length" when its end is bound; its items need not be.

/** `conso(1, [2], q)` gives `[1, 2]`: `list` is `head` followed by `tail`. Always terminates. */
export const conso: <T = Untyped>(head: Term<T>, tail: List<T>, list: List<T>) => Goal = /* @__PURE__ */ defrel(
  'conso',
  (head, tail, list) => eq(list, cons(head, tail)),
);

/** `caro([1, 2], q)` gives `1`: `list` starts with `head`. Always terminates. */
export const caro: <T = Untyped>(list: List<T>, head: Term<T>) => Goal = /* @__PURE__ */ defrel('caro', (list, head) =>
  eq(list, cons(head, _)),
);

/** `cdro([1, 2], q)` gives `[2]`: `tail` is `list` after its first item. Always terminates. */
export const cdro: <T = Untyped>(list: List<T>, tail: List<T>) => Goal = /* @__PURE__ */ defrel('cdro', (list, tail) =>
  eq(list, cons(_, tail)),
);

/** `nullo(q)` gives `[]`: the list is empty. Always terminates. */
export const nullo: (list: Term) => Goal = /* @__PURE__ */ defrel('nullo', (list) => eq(list, []));

/** `pairo([1])` holds and `pairo([])` does not: the term has a head and a tail. Always terminates. */
export const pairo: (term: Term) => Goal = /* @__PURE__ */ defrel('pairo', (term) => eq(term, cons(_, _)));

/** `listo([1, 2])` holds and `listo(cons(1, 2))` does not: the term is a proper list. Terminates if its end is bound. */
export const listo: (term: Term) => Goal = /* @__PURE__ */ defrel('listo', (term) =>
  conde(
    eq(term, []),
    fresh((head, tail) => [eq(term, cons(head, tail)), listo(tail)]),
  ),
);

/**
 * `membero(q, [1, 2])` gives `1` and `2`: `x` is in `list`, once for each place where it is.
 * Terminates if `list` has a known length.
 */
export const membero: <T = Untyped>(x: Term<T>, list: List<T>) => Goal = /* @__PURE__ */ defrel('membero', (x, list) =>
  fresh((head, tail) => [eq(list, cons(head, tail)), conde(eq(head, x), membero(x, tail))]),
);

/**
 * `nonmembero(q, [1, 2])` keeps `q` from ever being `1` or `2`: `x` differs from every item of `list`.
 * A `_` in `x` is one unknown value, not every value. Terminates if `list` has a known length.
 */
export const nonmembero: <T = Untyped>(x: Term<T>, list: List<T>) => Goal = /* @__PURE__ */ defrel(
  'nonmembero',
  (x, list) =>
    conde(
      eq(list, []),
      fresh((head, tail) => [eq(list, cons(head, tail)), neq(x, head), nonmembero(x, tail)]),
    ),
);

/** `distincto([1, q])` keeps `q` from ever being `1`: no two items are equal. Terminates if `list` has a known length. */
export const distincto: <T = Untyped>(list: List<T>) => Goal = /* @__PURE__ */ defrel('distincto', (list) =>
  conde(
    eq(list, []),
    fresh((head, tail) => [eq(list, cons(head, tail)), nonmembero(head, tail), distincto(tail)]),
  ),
);

/**
 * `appendo([1], q, [1, 2])` gives `[2]`: `whole` is `front` followed by `back`.
 * Terminates if `front` or `whole` has a known length.
 */
export const appendo: <T = Untyped>(front: List<T>, back: List<T>, whole: List<T>) => Goal = /* @__PURE__ */ defrel(
  'appendo',
  (front, back, whole) =>
    conde(
      [eq(front, []), eq(back, whole)],
      fresh((head, tail, rest) => [
        eq(front, cons(head, tail)),
        eq(whole, cons(head, rest)),
        appendo(tail, back, rest),
      ]),
    ),
);

/**
 * `rembero(1, [2, 1, 1], q)` gives `[2, 1]`: `out` is `list` without its first `x`, or all of a `list` that has none.
 * Terminates if `list` or `out` has a known length.
 */
export const rembero: <T = Untyped>(x: Term<T>, list: List<T>, out: List<T>) => Goal = /* @__PURE__ */ defrel(
  'rembero',
  (x, list, out) =>
    conde(
      [eq(list, []), eq(out, [])],
      eq(list, cons(x, out)),
      fresh((head, tail, rest) => [
        eq(list, cons(head, tail)),
        eq(out, cons(head, rest)),
        neq(head, x),
        rembero(x, tail, rest),
      ]),
    ),
);

/** Gives either list the other's length, so that what follows it terminates in both directions. */
const sameLengtho: Relation = /* @__PURE__ */ defrel('sameLengtho', (left, right) =>
  conde(
    [eq(left, []), eq(right, [])],
    fresh((leftHead, leftTail, rightHead, rightTail) => [
      eq(left, cons(leftHead, leftTail)),
      eq(right, cons(rightHead, rightTail)),
      sameLengtho(leftTail, rightTail),
    ]),
  ),
);

/** `whole` is `list` backwards, followed by `back`. */
const reverseOntoo: Relation = /* @__PURE__ */ defrel('reverseOntoo', (list, back, whole) =>
  conde(
    [eq(list, []), eq(back, whole)],
    fresh((head, tail) => [eq(list, cons(head, tail)), reverseOntoo(tail, cons(head, back), whole)]),
  ),
);

/** `reverso(q, [1, 2])` gives `[2, 1]`: each list is the other backwards. Terminates if either has a known length. */
export const reverso: <T = Untyped>(list: List<T>, reversed: List<T>) => Goal = /* @__PURE__ */ defrel(
  'reverso',
  (list, reversed) => [sameLengtho(list, reversed), reverseOntoo(list, [], reversed)],
);

/** `permuteo` for lists of one known length. `rest` is one shorter than `list`, so `rembero` must find its item. */
const rearrangeo: Relation = /* @__PURE__ */ defrel('rearrangeo', (list, permuted) =>
  conde(
    [eq(list, []), eq(permuted, [])],
    fresh((head, tail, rest) => [
      eq(permuted, cons(head, tail)),
      sameLengtho(tail, rest),
      rembero(head, list, rest),
      rearrangeo(rest, tail),
    ]),
  ),
);

/**
 * `permuteo([1, 2], q)` gives `[1, 2]` and `[2, 1]`: the lists have the same items, in any order. Each order is given
 * once, also when items repeat. Terminates if either list has a known length.
 */
export const permuteo: <T = Untyped>(list: List<T>, permuted: List<T>) => Goal = /* @__PURE__ */ defrel(
  'permuteo',
  (list, permuted) => [sameLengtho(list, permuted), rearrangeo(list, permuted)],
);

/** `lasto([1, 2], q)` gives `2`: `list` ends with `x`. Terminates if `list` has a known length. */
export const lasto: <T = Untyped>(list: List<T>, x: Term<T>) => Goal = /* @__PURE__ */ defrel('lasto', (list, x) =>
  conde(
    eq(list, [x]),
    fresh((head, tail) => [eq(list, cons(head, tail)), lasto(tail, x)]),
  ),
);

/** The kernel has no arithmetic, so JavaScript counts. The `neq` ends the search once a bound index is passed. */
function nthFrom(position: number, index: Var, list: Var, x: Var): Goal {
  return fresh((head, tail) => [
    eq(list, cons(head, tail)),
    conde([eq(head, x), eq(index, position)], [neq(index, position), nthFrom(position + 1, index, tail, x)]),
  ]);
}

const nthFromStart: Relation = /* @__PURE__ */ defrel('ntho', (index, list, x) => nthFrom(0, index, list, x));

/**
 * `ntho(q, ['a', 'b'], 'b')` gives `1`: `x` is at `index` in `list`, counting from 0.
 * Terminates if `index` is a known position or `list` has a known length.
 */
export function ntho<T = Untyped>(index: Term<number>, list: List<T>, x: Term<T>): Goal;
export function ntho(...args: unknown[]): Goal {
  const goal = nthFromStart(...args);
  const [index] = args;
  if (typeof index !== 'object' || index === null || Array.isArray(index))
    checkCount("ntho's index", index === Infinity ? 'Infinity' : index);
  return here(goal);
}

/**
 * `everyo((x) => membero(x, [0, 1]), [a, b])` gives the four pairs of bits: `relation` holds for each item of `list`.
 * Terminates if `list` has a known length and `relation` terminates.
 */
export function everyo<T = Untyped>(relation: (item: Var<T>) => Goals, list: List<T>): Goal;
export function everyo(...args: unknown[]): Goal {
  checkArity('everyo', 2, args);
  const [relation, list] = args;
  if (typeof relation !== 'function') {
    throw new TypeError("everyo's first argument must be a function such as (item) => goal");
  }
  const holds = defrel("everyo's relation", (item) => relation(item));
  const holdsForAll: Relation = defrel('everyo', (items) =>
    conde(
      eq(items, []),
      fresh((head, tail) => [eq(items, cons(head, tail)), holds(head), holdsForAll(tail)]),
    ),
  );
  return here(holdsForAll(list));
}
