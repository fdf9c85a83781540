// Compiled by types.test.ts and never run.
import { _, cons, defrel, eq, type Goal, match, type Relation, runAll, succeed, type Term, type Var } from 'relato';
import ts from 'typescript';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** `is<string>()(x)` compiles only if `x` is a `Var<string>`. */
declare function is<T>(): <V>(variable: V & (Same<V, Var<T>> extends true ? unknown : never)) => Goal;

type Tree =
  | { type: 'Num'; value: number }
  | { type: 'Id'; name: string; note?: string }
  | { type: 'Call'; callee: Tree; args: Tree[] };
declare const node: Var<Tree>;
declare const nodes: Var<Tree[]>;
declare const term: Term<Tree>;
declare const text: Var<string>;
declare const count: Var<number>;
declare const tag: Var<Tree['type']>;

match(node)
  .with({ type: 'Num' }, ({ value }) => is<number>()(value))
  .with({ type: 'Id' }, ({ name, note }) => [is<string>()(name), is<string | undefined>()(note)])
  .with({ type: 'Call', callee: { type: 'Id', name: text } }, ({ args }) => is<Tree[]>()(args))
  .with({ type: tag }, ({ type }) => is<Tree['type']>()(type))
  .with({}, ({ type }) => is<Tree['type']>()(type))
  .with({ value: 0 }, ({ type }) => is<'Num'>()(type))
  .with({ type: 'Num' }, eq(count, 1))
  .with({ type: 'Num', value: count })
  .with((name) => [{ type: 'Call', callee: { name } }, eq(name, text)])
  .with(_, (whole) => is<Tree>()(whole)) satisfies Goal;
match(term).with({ type: 'Num' }, ({ value }) => is<number>()(value));

// @ts-expect-error not every member has the field
match(node).with({}, ({ name }) => eq(name, _));
// @ts-expect-error no such tag
match(node).with({ type: 'Str' }, () => succeed);
// @ts-expect-error no such key
match(node).with({ type: 'Id', nmae: text }, () => succeed);
// @ts-expect-error no such key, further in
match(node).with({ type: 'Call', callee: { type: 'Id', nmae: text } });
// @ts-expect-error the key belongs to another member
match(node).with({ type: 'Num', name: text });
// @ts-expect-error the field belongs to another member
match(node).with({ type: 'Num' }, ({ name }) => eq(name, _));
// @ts-expect-error a value is a number
match(node).with({ type: 'Num' }, ({ value }) => eq(value, text));
// @ts-expect-error a value is a number
match(node).with({ type: 'Num', value: text });
// @ts-expect-error no such tag
match(node).with((name) => [{ type: 'Str', name }]);
// @ts-expect-error a body gives goals
match(node).with({ type: 'Num' }, () => true);

match(nodes)
  .with([], succeed)
  .with([_, _], (first, second) => [is<Tree>()(first), is<Tree>()(second)])
  .with(cons(_, _), (head, tail) => [is<Tree>()(head), is<Tree[]>()(tail)])
  .with(cons({ type: 'Id' }, _), ({ name }, tail) => [is<string>()(name), is<Tree[]>()(tail)])
  .with((twice, tail) => [cons(twice, cons(twice, tail))]);
// @ts-expect-error the pattern has one part
match(nodes).with([_], (first, second) => eq(first, second));
// @ts-expect-error no such key
match(nodes).with(cons({ type: 'Id', nmae: text }, _));
// @ts-expect-error a number is no list
match(count).with([]);

match([node, count])
  .with([{ type: 'Id' }, _], ({ name }, n) => [is<string>()(name), is<number>()(n)])
  .with([_, 0], (whole) => is<Tree>()(whole));
// @ts-expect-error there are two subjects
match([node, count]).with([_]);

type Sum = ['num', number] | ['add', Sum, Sum];
declare const sum: Var<Sum>;
match(sum)
  .with(['num', _], (n) => is<number>()(n))
  .with(['add', _, _], (left, right) => [is<Sum>()(left), is<Sum>()(right)]);

declare const statement: Var<ts.Statement>;
declare const declaration: Var<ts.ImportDeclaration | ts.FunctionDeclaration>;
const { ImportDeclaration: IMPORT, Block: BLOCK } = ts.SyntaxKind;
match(declaration).with({ kind: ts.SyntaxKind.ImportDeclaration }, ({ moduleSpecifier }) =>
  is<ts.Expression>()(moduleSpecifier),
);
match(statement).with<ts.ImportDeclaration>({ kind: IMPORT }, ({ moduleSpecifier }) =>
  is<ts.Expression>()(moduleSpecifier),
);
// @ts-expect-error the kind of another node
match(statement).with<ts.ImportDeclaration>({ kind: BLOCK }, () => succeed);

export const size: Relation<[Tree, number]> = defrel((tree, n) =>
  match(tree)
    .with({ type: 'Num' }, ({ value }) => eq(n, value))
    .with({ type: 'Call' }, ({ callee }) => size(callee, n)),
);

runAll((x, y) => [
  match(x)
    .with({ any: 1 }, ({ thing }) => eq(thing, y))
    .with(cons(_, _), (head, tail) => eq(head, tail))
    .with((a) => [[a, a], eq(a, 1)]),
  match([x, y]).with([{ a: 1 }, cons(_, _)], ({ b }, head) => eq(b, head)),
  match(JSON.parse('1')).with({ a: 1 }, ({ b }) => eq(b, 1)),
  match({ a: 1 }).with({}, ({ a }) => eq(a, y)),
  match([1, 2, 3]).with(cons(_, _), (head) => eq(head, y)),
]);
