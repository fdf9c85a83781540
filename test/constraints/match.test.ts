import { _, appendo, conde, cons, defrel, eq, fresh, match, partial, run, runAll, show, succeed } from 'relato';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { Call, Fresh } from '../../src/kernel/goals.js';
import { State } from '../../src/kernel/streams.js';
import { placeOf } from '../../src/plan/places.js';
import { Host, nodesOf } from '../../src/plan/plan.js';

const leaf = defrel((tree, value) =>
  match(tree)
    .with({ kind: 'leaf', value })
    .with({ kind: 'fork' }, ({ left, right }) => conde(leaf(left, value), leaf(right, value))),
);

test('a clause reads the fields that its callback names, and needs them to be there', () => {
  const one = { kind: 'leaf', value: 1, line: 3 };
  const tree = { kind: 'fork', left: one, right: { kind: 'fork', left: one } };
  expect(runAll((q) => leaf(tree, q))).toEqual([1]);
  expect(runAll((q) => match(one).with({ kind: 'leaf' }, ({ kind, line }) => eq(q, [kind, line])))).toEqual([
    ['leaf', 3],
  ]);
});

test('it runs backwards, with the answers of conde, fresh and partial in their order', () => {
  const longhand = defrel((tree, value) =>
    conde(
      fresh(() => partial(tree, { kind: 'leaf', value })),
      fresh((left, right) => [
        partial(tree, { kind: 'fork', left, right }),
        conde(longhand(left, value), longhand(right, value)),
      ]),
    ),
  );
  expect(run(8, (q) => leaf(q, 1)).map(show)).toEqual(run(8, (q) => longhand(q, 1)).map(show));
});

test('every clause that matches holds, and with leaves its match as it was', () => {
  const answers = runAll((q) => {
    const first = match([1, 2]).with(cons(_, _), (head) => eq(q, head));
    first.with(_, eq(q, 'dropped'));
    return first.with([], eq(q, 'empty')).with([1, _], (second) => eq(q, second));
  });
  expect(answers).toEqual([1, 2]);
  expect(runAll((q) => match(q))).toEqual([]);
});

test('several subjects, with variables that repeat', () => {
  const append = defrel((front, back, whole) =>
    match([front, whole])
      .with([[], back])
      .with((head, tail, rest) => [[cons(head, tail), cons(head, rest)], append(tail, back, rest)]),
  );
  expect(runAll((a, b) => append(a, b, [1, 2, 3]))).toEqual(runAll((a, b) => appendo(a, b, [1, 2, 3])));
});

test('parts come from left to right, and a record is one part', () => {
  const subject = [{ a: [1], b: 2 }, [3, 4], { c: 5 }];
  const answers = runAll((q) =>
    match(subject).with([{ a: [_] }, cons(_, _), {}], ({ b }, head, tail, { c }) => eq(q, [b, head, tail, c])),
  );
  expect(answers).toEqual([[2, 3, [4], 5]]);
});

test('a written record is partial at any depth, but the value of a variable matches exactly', () => {
  const subject = [{ inner: { a: 1, b: 2 } }];
  expect(runAll((q) => match(subject).with((a) => [[{ inner: { a } }], eq(q, a)]))).toEqual([1]);
  expect(runAll((q) => [eq(q, { a: 1 }), match(subject).with([{ inner: q }])])).toEqual([]);
});

test('class instances are matched by their own fields', () => {
  const [statement] = ts.createSourceFile('a.ts', 'function f() {}', ts.ScriptTarget.Latest, true).statements;
  const names = runAll((q) =>
    match(statement)
      .with({ kind: ts.SyntaxKind.ClassDeclaration }, eq(q, 'class'))
      .with({ kind: ts.SyntaxKind.FunctionDeclaration }, ({ name }) => partial(name, { escapedText: q })),
  );
  expect(names).toEqual(['f']);
});

test('its plan has no host code, and knows where each clause was written', () => {
  const call = leaf(1, 2);
  expect(call).toBeInstanceOf(Call);
  const nodes = nodesOf(call.definition.planFor(new State(null)));
  expect(nodes.filter((node) => node instanceof Host || node instanceof Fresh)).toEqual([]);
  const places = nodes.map(placeOf).filter(Boolean);
  expect(places.every(({ file }) => file.endsWith('match.test.ts'))).toBe(true);
  expect(new Set(places.map(({ line, column }) => `${line}:${column}`)).size).toBe(6);
});

test.each([
  [(q) => match(q, q), 'match takes 1 argument, but was given 2'],
  [() => match(succeed), 'argument 1 of match must be a term, but is a goal'],
  [(q) => match(q).with(), 'clause 1 of match takes a pattern and a body, but was given 0'],
  [(q) => match(q).with(1).with(2, succeed, succeed), 'clause 2 of match takes a pattern and a body'],
  [(q) => match(q).with(succeed), 'argument 1 of clause 1 of match must be a term, but is a goal'],
  [(q) => match(q).with(1, 2), 'the body of clause 1 of match must be a goal, but is 2'],
  [(q) => match(q).with(1, () => {}), 'the result of clause 1 of match must be a goal, but is undefined'],
  [(q) => match(q).with([_], (a, b) => eq(a, b)), 'takes 2 parameters, but its pattern gives 1'],
  [(q) => match(q).with((a) => eq(a, 1)), 'must return [pattern, goal, …], but returned a goal'],
  [(q) => match(q).with((a) => [eq(a, 1)]), 'must start with a pattern, but starts with a goal'],
  [(q) => match(q).with((a) => [a], succeed), 'takes a pattern and a body, or one function'],
  [(q) => match(q).with({}, (whole) => eq(whole, 1)), 'is given the fields of a record, not the record'],
  [(q) => match(q).with({}, (late) => fresh((x) => eq(late.a, x))), 'the field "a" is read too late'],
  [(q) => match(q).with({}, ({ callee: { id } }) => eq(q, id)), 'takes a field apart in its parameters'],
])('bad input %# is refused', (body, reason) => {
  expect(() => runAll((q) => body(q))).toThrow(reason);
  expect(() => runAll(defrel((q) => body(q)))).toThrow(reason);
});
