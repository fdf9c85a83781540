import type { Goal } from '../kernel/streams.js';
import type { FieldOf, IsDeep, ItemOf, LengthOf, Opaque, Records, Slots, Tag, WithKeys } from './shapes.js';
import type { Cons, Unbound } from './values.js';

/** The type of whatever has no annotation. */
// biome-ignore lint/suspicious/noExplicitAny: types are opt-in, so an unannotated variable must fit everywhere
export type Untyped = any;

declare const holds: unique symbol;
declare const admits: unique symbol;
declare const anything: unique symbol;

/** A logic variable that stands for a `T`. */
export interface Var<T = Untyped> {
  readonly [holds]: T;
  /** Only for `VarBetween`. As a method, it leaves a `Var<Dog>` a `Var<Animal>`. */
  [admits](value: T): void;
}

/** A variable whose type includes `Least` and lies within `Most`. */
export interface VarBetween<Least, Most> {
  readonly [holds]: Most;
  readonly [admits]: (value: Least) => void;
}

/** The type of `_`. */
export interface Wildcard {
  readonly [anything]: true;
}

/** A `T` with variables anywhere in it. `T` is inferred from variables only, so plain values are checked against it. */
export type Term<T = Untyped> = Var<T> | Wildcard | Pattern<Given<T>>;

export type List<T> = Term<readonly T[]>;

// The whole `T` is there for a type parameter, whose members are not known.
type Pattern<T> = unknown extends T ? unknown : NoInfer<T> | Opened<T, T> | Untagged<T, Records<T>>;

/** Hides `T` from inference. So does `NoInfer`, but a union inside that no longer falls into its members. */
type Given<T> = [T][T extends unknown ? 0 : never];

/**
 * Each list or record among the members of `All`, with terms for its parts. Here and in `Untagged` the other members
 * stay, as TypeScript reads a type parameter's term through its bound only if that gives more than `never`.
 */
type Opened<T, All> = T extends Opaque
  ? NoInfer<T>
  : T extends readonly (infer Item)[]
    ? Items<T, Item, All> | Cons<Part<Item, ItemOf<All>>, Part<readonly Item[], All | readonly ItemOf<All>[], Item[]>>
    : T extends object
      ? Fields<T, All>
      : T;

// With the mutable tuple among them, an error message speaks of terms and not of the plain `T`.
type Items<T, Item, All> = Item[] extends T
  ? readonly Part<Item, ItemOf<All>>[]
  : IsDeep<T> extends true
    ? Fields<Slots<T>, All> & LengthOf<T> & readonly Term<ItemOf<All>>[]
    : Readonly<Fields<T, All>> | Fields<T, All>;

type Fields<T, All> = { [Key in keyof T]: Part<T[Key], FieldOf<All, Key>> };

/** A part of one member of a union. A variable there may also be typed for what `All` the members have there. */
type Part<T, All, Least = T> = [All] extends [T] ? Term<T> : Term<T> | VarBetween<Least, All> | Opened<T, All>;

/** Records that have the same keys can be matched as one, as long as no tag picks out some of them. */
type Untagged<T, All> = T extends Opaque | readonly unknown[]
  ? NoInfer<T>
  : T extends object
    ? WithPeers<T, WithKeys<All, keyof T>>
    : T;

type WithPeers<T, Peers> = [Peers] extends [T] ? never : Merged<T, Peers>;

type Merged<T, Peers> = { [Key in keyof T]: Exclude<Term<FieldOf<Peers, Key>>, Tag<Peers, Key & keyof Peers>> };

/** A `T` as a run returns it: any part may be unbound, also the end of a list. */
export type Answer<T> = unknown extends T
  ? T
  : Unbound | (T extends Opaque ? T : T extends object ? AnswerParts<T> | OpenList<T> : T);

type AnswerParts<T> = IsDeep<T> extends true ? EachAnswer<Slots<T>> & LengthOf<T> & Answer<ItemOf<T>>[] : EachAnswer<T>;

type EachAnswer<T> = { [Key in keyof T]: Answer<T[Key]> };

type OpenList<T> = T extends readonly (infer Item)[] ? Cons<Answer<Item>, Unbound | OpenList<T>> : never;

/** A goal, or an array of goals that must all hold. */
export type Goals = Goal | readonly Goals[];

export type Vars<Types extends readonly unknown[]> = { [At in keyof Types]: Var<Types[At]> };

type Terms<Types> = { [At in keyof Types]: Term<Types[At]> };

export type Relation<Types extends readonly unknown[] = Untyped[]> = (...args: Terms<Types>) => Goal;
