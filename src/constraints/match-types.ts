// What a pattern of type `P` says of a subject of type `T`.
import type { FieldOf, ItemOf, KeyOfAny, Opaque } from '../language/shapes.js';
import type { Untyped, Var, Wildcard } from '../language/types.js';
import type { Cons } from '../language/values.js';

type List = readonly unknown[];

type Item<T> = unknown extends T ? Untyped : ItemOf<T>;

type Tail<T> = unknown extends T ? Untyped : T extends List ? (ItemOf<T>[] extends T ? T : ItemOf<T>[]) : never;

type ItemAt<T, At> = unknown extends T ? Untyped : T extends List ? (At extends keyof T ? T[At] : T[number]) : never;

/** The keys at which the pattern has an atom that the member cannot have, or which the member lacks. */
type Clashes<Member, P, Key = keyof P> = Key extends keyof Member & keyof P
  ? P[Key] extends object
    ? never
    : [P[Key] & Member[Key]] extends [never]
      ? Key
      : never
  : Key;

/** The members of a union that the pattern's tags allow. */
type Narrowed<T, P, Key = keyof P> = T extends unknown ? ([Clashes<T, P, Key>] extends [never] ? T : never) : never;

type NarrowedList<T, P> = unknown extends T
  ? T
  : T extends List
    ? Narrowed<T, P, keyof T & keyof P & (`${number}` | 'length')>
    : never;

/** A variable for each key that the members have in common. */
export type FieldVariables<Members> = { readonly [Key in keyof Members & string]: Var<Members[Key]> };

/** What a clause's callback is given, from left to right. */
export type Parts<T, P> = unknown extends P
  ? Untyped[]
  : [P] extends [Wildcard]
    ? [Var<unknown extends T ? Untyped : T>]
    : [P] extends [Cons<infer Head, infer Rest>]
      ? [...Parts<Item<T>, Head>, ...Parts<Tail<T>, Rest>]
      : [P] extends [List]
        ? ItemParts<NarrowedList<T, P>, P>
        : [P] extends [Var | Opaque]
          ? []
          : [P] extends [object]
            ? [unknown extends T ? Untyped : FieldVariables<Narrowed<Exclude<T, List> & object, P>>]
            : [];

type ItemParts<T, P, Passed extends List = []> = P extends readonly [infer First, ...infer Rest]
  ? [...Parts<ItemAt<T, `${Passed['length']}`>, First>, ...ItemParts<T, Rest, [...Passed, First]>]
  : [];

/** Refuses the keys that no member has. TypeScript does not look for excess keys in an argument that it infers. */
export type KnownKeys<T, P> = unknown extends T
  ? unknown
  : P extends Var | Wildcard | Opaque
    ? unknown
    : P extends Cons<infer Head, infer Rest>
      ? Cons<KnownKeys<Item<T>, Head>, KnownKeys<Tail<T>, Rest>>
      : P extends List
        ? { readonly [At in keyof P & `${number}`]: KnownKeys<ItemAt<T, At>, P[At]> }
        : P extends object
          ? { readonly [Key in keyof P]: Key extends KeyOfAny<T> ? KnownKeys<FieldOf<T, Key>, P[Key]> : never }
          : unknown;
