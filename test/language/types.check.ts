// Compiled by types.test.ts and never run.
import {
  _,
  type Cons,
  conde,
  cons,
  defrel,
  eq,
  fresh,
  membero,
  neq,
  project,
  query,
  type Relation,
  run,
  runAll,
  type Unbound,
  type Var,
} from 'relato';
import { expectTypeOf } from 'vitest';

type Person = { name: string; drink: 'tea' | 'milk'; born: Date };

const appendo: Relation<[number[], number[], number[]]> = defrel((front, back, whole) =>
  conde(
    [eq(front, []), eq(back, whole)],
    fresh<[number, number[], number[]]>((head, tail, rest) => [
      eq(front, cons(head, tail)),
      eq(whole, cons(head, rest)),
      appendo(tail, back, rest),
    ]),
  ),
);
const untyped: Relation = defrel((a, b) => fresh((c) => [eq(a, cons(c, { b })), neq(b, 1), untyped(c, _)]));
const inferred = defrel((a, b) => eq(a, [b]));

// With no annotation, everything compiles.
runAll((front, back) => appendo(front, back, [1, 2]))[0][0].length;
run(1, (q) => [eq(_, 1), eq([q, 1], ['a', _]), inferred(q, { a: 1 }), membero(q, [1, 'a']), [[untyped(1, q)]]]);

// With one, answers are typed, and may be unbound unless ground is set.
expectTypeOf(run<[number]>(1, (q) => eq(q, 1))).toEqualTypeOf<(number | Unbound)[]>();
expectTypeOf(runAll((q: Var<string>) => eq(q, 'a'))).toEqualTypeOf<(string | Unbound)[]>();
expectTypeOf(runAll<[Person]>((q) => eq(q, _), { ground: true })).toEqualTypeOf<Person[]>();
expectTypeOf(runAll<[number, string]>((a, _b) => eq(a, 1), { ground: true })).toEqualTypeOf<[number, string][]>();
expectTypeOf([...query<[boolean]>((q) => eq(q, true), { ground: true })]).toEqualTypeOf<boolean[]>();
const [numbers] = runAll<[number[]]>((q) => eq(q, [1]));
expectTypeOf<Unbound | (number | Unbound)[] | Cons<number, Unbound>>().toExtend<typeof numbers>();
// @ts-expect-error the list may be unbound
numbers.length;

fresh<[Person, string, Person[], [string, number]]>((person, name, people, entry) => [
  eq(person, { name, drink: 'tea', born: _ }),
  eq({ name: _, drink: _, born: new Date() }, person),
  eq(people, cons(person, _)),
  eq(entry, [name, 1]),
  membero({ name, drink: 'milk', born: _ }, people),
  // @ts-expect-error wrong literal
  eq(person, { name, drink: 'beer', born: _ }),
  // @ts-expect-error wrong key
  eq(person, { nam: name, drink: 'tea', born: _ }),
  // @ts-expect-error a record needs all its keys
  eq(person, { name }),
  // @ts-expect-error variables of different types
  eq(name, person),
  // @ts-expect-error wrong type
  neq(1, name),
  // @ts-expect-error wrong element type
  appendo(['a'], _, _),
  // @ts-expect-error wrong element type
  eq(people, cons(name, [])),
  // @ts-expect-error wrong element type
  membero(name, [1, 2]),
  // @ts-expect-error wrong tuple order
  eq(entry, [1, name]),
  // @ts-expect-error too few arguments
  appendo([1], _),
]);

// @ts-expect-error a callback must return a goal
run(1, (q) => q === 1);
// @ts-expect-error a clause holds goals
conde([eq(1, 1), {}]);

fresh((x, y) => project([x, y], (a, b) => eq(y, a + b.length)));
fresh<[number, string]>((n, text) => [
  project([n, text], (a, b) => eq(text, b.repeat(a)), { ground: true }),
  // @ts-expect-error without ground, the value may still be a variable
  project([n], (a) => eq(n, a + 1)),
]);
