// Takes the types of plain values apart. A type may be a union, and may hold itself.

/** Values that unification does not look into, as far as types can tell. */
export type Opaque =
  Date | RegExp | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown> | ((...args: never[]) => unknown);

export type Records<T> = T extends Opaque | readonly unknown[] ? never : T extends object ? T : never;

export type KeyOfAny<T> = T extends unknown ? keyof T : never;

/** The members that have just these keys. */
export type WithKeys<T, Keys> = T extends unknown ? ([keyof T, Keys] extends [Keys, keyof T] ? T : never) : never;

export type FieldOf<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;

export type ItemOf<T> = T extends readonly (infer Item)[] ? Item : never;

/** The literals at a key that say something of the other fields. */
export type Tag<T, Key extends keyof T, All = T> = T extends unknown
  ? Omit<All, Key> extends Omit<T, Key>
    ? never
    : Literal<T[Key]>
  : never;

type Literal<T> = T extends object ? never : string extends T ? never : number extends T ? never : T;

/**
 * Whether lists nest so deep in `T` that it may hold itself. TypeScript maps the items of a list at once, which would
 * never end, so such a list is spelled as its `Slots`, its `LengthOf` and an array, which are all mapped on demand.
 */
export type IsDeep<T> = [Inner<Inner<Inner<Inner<T>>>>] extends [never] ? false : true;

type Inner<T> = unknown extends ItemOf<T> ? never : ItemOf<T>;

export type Slots<T> = { [At in keyof T as At extends `${number}` ? At : never]: T[At] };

export type LengthOf<T> = { length: FieldOf<T, 'length'> };
