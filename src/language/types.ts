import type { Goal } from '../kernel/streams.js';
import type { Unbound } from '../kernel/unbound.js';
import type { Cons } from './values.js';

/** The type of whatever has no annotation. */
// biome-ignore lint/suspicious/noExplicitAny: types are opt-in, so an unannotated variable must fit everywhere
export type Untyped = any;

declare const holds: unique symbol;
declare const anything: unique symbol;

/** A logic variable that stands for a `T`. */
export interface Var<T = Untyped> {
  readonly [holds]: T;
}

/** The type of `_`. */
export interface Wildcard {
  readonly [anything]: true;
}

/** Values that unification does not look into, as far as types can tell. */
type Opaque = Date | RegExp | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown> | ((...args: never[]) => unknown);

/** A `T` with variables anywhere in it. `T` is inferred from variables only, so plain values are checked against it. */
export type Term<T = Untyped> = Var<T> | Wildcard | Pattern<NoInfer<T>>;

type Pattern<T> = unknown extends T
  ? unknown
  : T extends Opaque
    ? T
    : T extends readonly (infer Item)[]
      ? Readonly<Parts<T>> | Cons<Term<Item>, Term<readonly Item[]>>
      : T extends object
        ? Parts<T> | T
        : T;

type Parts<T> = { [Key in keyof T]: Term<T[Key]> };

/** A `T` as a run returns it: any part may be unbound, also the end of a list. */
export type Answer<T> = unknown extends T
  ? T
  : Unbound | (T extends Opaque ? T : T extends object ? { [Key in keyof T]: Answer<T[Key]> } | OpenList<T> : T);

type OpenList<T> = T extends readonly (infer Item)[] ? Cons<Answer<Item>, Unbound | OpenList<T>> : never;

/** A goal, or an array of goals that must all hold. */
export type Goals = Goal | readonly Goals[];

export type Vars<Types extends readonly unknown[]> = { [At in keyof Types]: Var<Types[At]> };

export type Relation<Types extends readonly unknown[] = Untyped[]> = (...args: Parts<Types>) => Goal;

/** The keys of any member of a union. */
export type KeyOfAny<T> = T extends unknown ? keyof T : never;
