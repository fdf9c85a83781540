// Compiled by types.test.ts and never run.
import { _, cons, defrel, eq, facts, partial, type RecordRelation, type Relation, runAll, type Var } from 'relato';

declare const text: Var<string>;
declare const count: Var<number>;

const age = facts([
  ['Ada', 36],
  ['Bo', 7],
]);
age(text, count);
age('Cy', _);
// @ts-expect-error the columns are swapped
age(count, text);
// @ts-expect-error a column is missing
age(text);

facts([
  ['a', 'b'],
  ['b', 'c'],
] as const)('a', 'c');
facts([])(1, 2);
facts(JSON.parse('[]'))({ any: 1 });

const person = facts([{ name: 'Ada', age: 36 }, { name: 'Bo' }]);
person({ name: text, age: count });
runAll((name, row) => [person({ name }), person(row)]);
// @ts-expect-error no such key
person({ nmae: text });
// @ts-expect-error an age is a number
person({ age: text });

age.add(['Cy', 1], ['Di', 2] as const);
age.remove(['Cy', 1]) satisfies number;
// @ts-expect-error the columns are swapped
age.add([1, 'Cy']);
// @ts-expect-error a row holds no variable
age.remove([text, 1]);
person.add({ name: 'Cy' }, { name: 'Di', age: 3 });
// @ts-expect-error no such key
person.add({ nmae: 'Cy' });
facts([]).add([1, 2], { any: 1 });

const link = facts<[string, string]>([]);
link.add(['a', 'b']);
link(text, 'b');
// @ts-expect-error a column is missing
link.add(['a']);
// @ts-expect-error both columns are strings
link(text, count);

type Pet = { name: string; age?: number };
facts<Pet>([]).add({ name: 'Rex' });
// @ts-expect-error a pet has a name
facts<Pet>([]).add({ age: 1 });

export const plain: Relation<[string, number]>[] = [age, facts([]), facts([['a', 1]]), defrel((a, _b) => eq(a, _))];
export const pets: RecordRelation<Pet>[] = [facts([{ name: 'Rex' }]), facts([]), (_fields) => eq(1, 1)];
export const generic = <Row extends object>(rows: Row[]): RecordRelation<Row> => facts(rows);

type Tree =
  { type: 'Num'; value: number } | { type: 'Id'; name: string } | { type: 'Call'; callee: Tree; args: Tree[] };
declare const node: Var<Tree>;
declare const tag: Var<Tree['type']>;

partial(node, { type: 'Call', callee: { name: text }, args: cons({ value: count }, _) });
partial(node, { type: tag });
partial(node, { callee: node, args: [{ type: tag }, node] });
runAll((x, y) => [partial(x, { any: { thing: y } }), partial({ a: 1 }, { a: y })]);
// @ts-expect-error no such key
partial(node, { nmae: text });
// @ts-expect-error no such tag
partial(node, { type: 'Str' });
// @ts-expect-error the key belongs to another member
partial(node, { type: 'Num', name: text });
// @ts-expect-error a nested value has the wrong type
partial(node, { callee: { value: text } });
// @ts-expect-error a number has no keys
partial(count, { a: 1 });
