// Compiled by types.test.ts and never run.
import {
  _,
  appendo,
  conde,
  cons,
  defrel,
  eq,
  everyo,
  facts,
  fresh,
  membero,
  neq,
  partial,
  project,
  type Relation,
  runAll,
  type Term,
  tabled,
  type Unbound,
  type Var,
} from 'relato';
import { puzzle, rowOf } from 'relato/puzzle';
import { expectTypeOf } from 'vitest';

declare function variable<T>(): Var<T>;
declare const count: Var<number>;
declare const text: Var<string>;
declare const countOrText: Var<number | string>;

// Members with different keys.
type Circle = { kind: 'circle'; r: number };
type Shape = Circle | { kind: 'square'; side: number };
declare const shape: Var<Shape>;
declare const shapes: Var<Shape[]>;
declare const kind: Var<Shape['kind']>;

runAll<[Shape]>((s) => eq(s, { kind: 'circle', r: 1 }));
runAll<[Shape, number]>((s, r) => eq(s, { kind: 'circle', r }));
neq({ kind: 'square', side: count }, shape);
eq(shape, { kind: _, r: count });
eq(shape, { kind, side: 1 });
eq(variable<Circle>(), shape);
membero(shape, [
  { kind: 'circle', r: count },
  { kind: 'square', side: 2 },
]);
appendo([{ kind: 'circle', r: count }], cons({ kind: 'square', side: _ }, shapes), shapes);
everyo((each) => eq(each, { kind: 'circle', r: _ }), shapes);
defrel<[Shape]>((s) => eq(s, _))({ kind: 'square', side: count });
tabled<[Shape]>((s) => eq(s, { kind: 'circle', r: 1 }))({ kind: 'square', side: count });
facts<[Shape]>([])({ kind: 'circle', r: count });
facts<{ shape: Shape | null }>([])({ shape: { kind: 'circle', r: count } });
partial(variable<Shape | null>(), { kind });
rowOf<{ shape: Shape }>('shape')({ shape: { kind: 'circle', r: count } });
puzzle<Shape[]>({ structure: [_, { kind: 'circle', r: _ }], clues: () => ({}) });
project([shape], (value) => eq(shape, value));
expectTypeOf<Term<Circle>>().toExtend<Term<Shape | null>>();
expectTypeOf<Relation<[Shape]>>().toExtend<Relation<[Circle]>>();
// @ts-expect-error a circle has a radius
eq(shape, { kind: 'circle' });
// @ts-expect-error the key belongs to another member
eq(shape, { kind: 'circle', side: 1 });
// @ts-expect-error the keys of two members
eq(shape, { kind: 'circle', r: 1, side: 1 });
// @ts-expect-error a radius is a number
neq(shape, { kind: 'circle', r: text });
// @ts-expect-error no such tag
eq(shape, { kind: 'oval', r: 1 });
// @ts-expect-error the variable can only tag another member
eq(shape, { kind: variable<'square'>(), r: 1 });
// @ts-expect-error no member has just this key
eq(shape, { kind });
// @ts-expect-error a circle has a radius
membero(shape, [{ kind: 'circle' }]);
// @ts-expect-error a circle has a radius
eq(shapes, cons({ kind: 'circle' }, shapes));
// @ts-expect-error a circle has a radius
facts<[Shape]>([])({ kind: 'circle' });
// @ts-expect-error the key belongs to another member
tabled<[Shape]>((s) => eq(s, _))({ kind: 'square', r: count });

// Members with the same keys.
type Literal = { type: 'num'; value: number } | { type: 'str'; value: string };
declare const literal: Var<Literal>;

eq(literal, { type: variable<Literal['type']>(), value: countOrText });
eq(literal, { type: 'num', value: countOrText });
partial(literal, { type: 'num', value: countOrText });
export const withValue = (value: Term<number | string>) => eq(literal, { type: _, value });
eq(variable<{ of: 'a'; data: { x: number } } | { of: 'b'; data: { x: string } }>(), {
  of: 'a',
  data: { x: countOrText },
});
// @ts-expect-error the value belongs to another member
eq(literal, { type: 'num', value: 'x' });
// @ts-expect-error the variable belongs to another member
eq(literal, { type: 'num', value: text });
// @ts-expect-error the variable belongs to another member
partial(variable<{ literal: Literal }>(), { literal: { type: 'num', value: text } });

// A tag that is one of several, also of more than TypeScript tries one by one.
type Operation<Name> = Name extends unknown ? { op: Name; left: number } : never;
type Many = `${'a' | 'b' | 'c'}${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

export const ofFew = (op: 'add' | 'mul') =>
  eq(variable<Operation<'add' | 'mul'> | { op: 'nil' }>(), { op, left: count });
export const ofSome = (op: 'add' | 'mul') =>
  eq(variable<Operation<'add' | 'mul'> | { op: 'neg'; left: number; sign: 1 }>(), { op, left: count });
export const ofMany = (op: Term<Many>) => eq(variable<Operation<Many>>(), { op, left: count });
export const ofKind = (kind: Shape['kind']) => partial(variable<{ shape: Shape }>(), { shape: { kind } });

// Nullable and optional.
declare const owner: Var<{ name: string; age?: number; pet?: { name: string } | null }>;

runAll<[{ name: string } | null, string]>((person, name) => conde(eq(person, { name }), eq(person, null)));
eq(owner, { name: text });
eq(owner, { name: text, age: count, pet: { name: text } });
eq(owner, { name: _, age: variable<number | undefined>(), pet: null });
eq(variable<number[] | undefined>(), [count]);
eq(variable<number[] | null>(), cons(count, _));
eq(variable<[string, number?]>(), [text]);
// @ts-expect-error only the optional keys may be left out
eq(owner, { age: count });
// @ts-expect-error a name is a string
eq(owner, { name: text, pet: { name: count } });
// @ts-expect-error a shape is not nullable
eq(shape, null);

// Recursive records.
type Tree = { type: 'Num'; value: number } | { type: 'Call'; callee: Tree; args: Tree[] };
type Link = { head: number; next: Link | null };
declare const tree: Var<Tree>;

const evalo: Relation<[Tree, number]> = defrel((node, value) =>
  conde(
    eq(node, { type: 'Num', value }),
    fresh<[Tree]>((callee) => [eq(node, { type: 'Call', callee, args: [] }), evalo(callee, value)]),
  ),
);
evalo({ type: 'Call', callee: { type: 'Num', value: count }, args: cons(tree, [{ type: 'Num', value: 1 }]) }, _);
eq(variable<Link>(), { head: count, next: { head: 2, next: variable<Link>() } });
// @ts-expect-error a nested value has the wrong type
eq(tree, { type: 'Call', callee: tree, args: [{ type: 'Num', value: text }] });
// @ts-expect-error a nested record needs all its keys
eq(variable<Link>(), { head: count, next: { head: count } });

// Recursive lists.
type Expression = ['num', number] | ['neg', Expression] | ['call', Expression, ...Expression[]];
type Json = string | number | null | Json[] | { [key: string]: Json };
declare const expression: Var<Expression>;
declare const json: Var<Json>;

eq(expression, ['call', expression, ['neg', ['num', count]]]);
eq(expression, [variable<Expression[0]>(), expression]);
eq(expression, cons('call', _));
eq(json, { a: [1, text, { b: null, c: [count] }] });
eq(json, cons(json, json));
partial(variable<{ expression: Expression; json: Json }>(), { expression: ['num', count], json: [{ a: count }] });
project([expression, json], (a, b) => [eq(expression, a), eq(json, b)]);
const [found] = runAll<[Expression, Json]>((a, b) => [eq(a, _), eq(b, _)]);
expectTypeOf<[['neg', ['num', Unbound]], [[Unbound, 1]]]>().toExtend<typeof found>();
expectTypeOf<[['neg', 1], null]>().not.toExtend<typeof found>();
// @ts-expect-error the item belongs to no member
eq(expression, ['num', text]);
// @ts-expect-error too short
eq(expression, ['neg']);
// @ts-expect-error a nested item is no expression
eq(expression, ['neg', ['neg', 1]]);
// @ts-expect-error undefined is not JSON
eq(json, { a: [undefined] });

// Generic helpers.
type Result<T> = { ok: true; value: T } | { ok: false; error: string };
type Branch<T> = null | { left: Branch<T>; value: T };

export const same = <T>(x: Var<T>, value: T) => eq(x, value);
export const differ = <T>(x: Term<T>, y: Term<T>) => neq(x, y);
export const oneOf = <T>(values: T[]) => runAll<[T]>((q) => membero(q, values), { ground: true });
export const push = <T>(x: Term<T>, list: Term<T[]>): Term<T[]> => cons(x, list);
export const lookUp = <K, V>(key: K, value: Term<V>, entries: Var<[K, V][]>) => membero([key, value], entries);
export const succeeded = <T>(result: Var<Result<T>>, value: Term<T>) => eq(result, { ok: true, value });
export const leaf = <T>(branch: Var<Branch<T>>, value: T) => eq(branch, { left: null, value });
export const orNull = <T>(x: Var<T | null>, value: T) => conde(eq(x, null), eq(x, value));
export const field = <T, Key extends keyof T>(x: Var<T[Key]>, row: T, key: Key) => eq(x, row[key]);
export const from = <T>(edges: [T, T][], start: T, end: Var<T>) => facts(edges)(start, end);
export const holding = <T>(box: Var<{ value: T; id: number }>, value: Term<T>) => partial(box, { value });
export const withId = <T extends { id: number }>(x: Var<T>) => partial<{ id: number }>(x, { id: 1 });
// @ts-expect-error a T need not be a number
export const one = <T>(x: Var<T>) => eq(x, 1);
// @ts-expect-error a T need not be a U
export const mixed = <T, U>(x: Var<T>, y: U) => eq(x, y);

// Only variables decide the type, and a narrow variable fits a wide place.
eq(1, 'a');
differ([count], 'a');
facts<[string | number]>([[1]])(text);
expectTypeOf<Var<Circle>>().toExtend<Var<Shape>>();
expectTypeOf<Var<Shape>>().not.toExtend<Var<Circle>>();
