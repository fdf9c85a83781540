import fc from 'fast-check';
import { conde, cons, constraintsOf, eq, fresh, neq, project, query, runAll, show, succeed } from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const shown = (body) => runAll(body).map(show);

test('neq agrees with brute force, before or after its variables are bound', () => {
  const values = [0, 1, [0]];
  const side = fc.array(fc.constantFrom('x', 'y', 'z', 0, 1, ['x'], ['y']), { minLength: 2, maxLength: 2 });
  const fill = (term, scope) => (Array.isArray(term) ? term.map((item) => fill(item, scope)) : (scope[term] ?? term));
  const law = (rules, position) => {
    const expected = values
      .flatMap((x) => values.flatMap((y) => values.map((z) => ({ x, y, z }))))
      .filter((scope) => rules.every(([same, a, b]) => same === (show(fill(a, scope)) === show(fill(b, scope)))));
    const found = runAll((x, y, z) => {
      const goals = [x, y, z].map((variable) => conde(...values.map((value) => eq(variable, value))));
      const posted = rules.map(([same, a, b]) => (same ? eq : neq)(fill(a, { x, y, z }), fill(b, { x, y, z })));
      return goals.toSpliced(position, 0, posted);
    });
    expect(found.map(show).sort()).toEqual(expected.map((scope) => show(Object.values(scope))).sort());
  };
  const rule = fc.tuple(fc.constantFrom(false, false, true), side, side);
  fc.assert(fc.property(fc.array(rule, { maxLength: 4 }), fc.nat(3), law), { numRuns: effort(80, 400) });
});

test('aliasing breaks it, whichever variable is older', () => {
  expect(shown((x, y, z) => [neq(y, z), eq(y, x), eq(x, z)])).toEqual([]);
  expect(shown((x, y, z) => [neq(x, y), eq(x, z), eq(z, y)])).toEqual([]);
});

test('what is left can be read and printed', () => {
  const [answer] = runAll((x, y) => [neq([x, y], [7, 8]), neq(y, 'nine')]);
  const [x, y] = answer;
  expect(constraintsOf(answer)).toEqual([
    {
      kind: '=/=',
      term: [
        [x, 7],
        [y, 8],
      ],
    },
    { kind: '=/=', term: [[y, 'nine']] },
  ]);
  expect(show(answer)).toBe('[_.0, _.1] where (_.0 =/= 7 or _.1 =/= 8), _.1 =/= "nine"');
});

test('constraints can be read at any time, and reading them disturbs no run', () => {
  const body = (x, y) => [conde(neq(x, 1), neq(x, 2), [eq(x, [y]), neq(y, 3)]), conde(neq(y, 4), eq(y, 5))];
  const afterwards = shown(body);
  const asFound = [];
  for (const answer of query(body)) asFound.push(show(answer));
  const lazy = [];
  const readLatest = () => {
    lazy.slice(-1).map(show);
    return succeed;
  };
  for (const answer of query((x, y) => [body(x, y), project([], readLatest)])) lazy.push(answer);
  expect(afterwards).toContain('[[_.0], _.0] where _.0 =/= 3, _.0 =/= 4');
  expect([asFound, lazy.map(show).sort()]).toEqual([afterwards, afterwards.toSorted()]);
});

test('what is implied, settled or about other variables is not printed', () => {
  expect(shown((x, y) => [neq([x, y], [3, 3]), neq(y, x), neq(x, y)])).toEqual(['[_.0, _.1] where _.0 =/= _.1']);
  expect(shown((x, y) => [neq([x, y], [1, 2]), neq(x, 1)])).toEqual(['[_.0, _.1] where _.0 =/= 1']);
  expect(shown((x) => fresh((head, tail) => neq(x, cons(head, tail))))).toEqual(['_.0']);
  expect(shown((x) => neq(x, [x]))).toEqual(['_.0']);
});
