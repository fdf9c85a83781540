import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as relato from 'relato';
import { less } from 'relato/fd';
import { describe, expect, test } from 'vitest';
import { Call, conjunction } from '../../src/kernel/goals.js';
import { placeOf } from '../../src/plan/places.js';
import { nodesOf } from '../../src/plan/plan.js';
import { tracedRule } from '../../src/plan/trace.js';
import { planOf } from '../support/compiled.js';
import { effort } from '../support/effort.js';
import { build, firstAnswers, programs } from '../support/programs.js';

const { _, conda, conde, cons, defrel, disj, eq, everyo, fail, fresh, membero, neq, onceo } = relato;
const { project, run, runAll, succeed, tabled } = relato;
const date = new Date(0);
const many = (count, make) => Array.from({ length: count }, (_item, at) => make(at));

describe.each([defrel, tabled])('a body is read once, by %o', (define) => {
  test.each([
    ['alone', (goal) => goal()],
    [
      'in a fresh',
      (goal) =>
        conde(
          fail,
          fresh(() => fresh(goal)),
        ),
    ],
    ['after a project', (goal) => [project([], () => succeed), fresh(goal)]],
    ['in a conda', (goal) => conda(fail, fresh(goal))],
    ['in a onceo', (goal) => onceo(fresh(goal))],
    ['beside an everyo', (goal) => [everyo((item) => eq(item, 1), [1]), goal()]],
    ['beside an object', (goal) => [neq(1, date), goal()]],
    ['in a very large body', (goal) => disj([...many(3000, () => fresh(() => fail)), fresh(goal)])],
  ])('%s', (_name, around) => {
    let value = 'first';
    const relation = define((x) => around(() => eq(x, value)));
    expect(runAll((q) => relation(q))).toEqual(['first']);
    value = 'second';
    expect(runAll((q) => relation(q))).toEqual(['first']);
  });
});

test('a relation is read with the first that mentions it, even if the search does not reach it', () => {
  let value = 'first';
  const inner = defrel((x) => eq(x, value));
  const outer = defrel((isAsked, x) => conde([eq(isAsked, true), inner(x)]));
  expect(runAll((q) => outer(false, q))).toEqual([]);
  value = 'second';
  expect(runAll((q) => outer(true, q))).toEqual(['first']);
});

test("a project's callback, and a query, see each change", () => {
  let value = 1;
  const relation = defrel((x) => project([], () => fresh(() => eq(x, value))));
  const ask = relato.query((x, y) => [relation(x), fresh(() => eq(y, value))]);
  expect([...ask]).toEqual([[1, 1]]);
  value = 2;
  expect([...ask]).toEqual([[2, 2]]);
});

describe('host code sees the variables of its own call', () => {
  test('in a project, also from a later fresh', () => {
    const sum = defrel((list, total) =>
      conde(
        [eq(list, []), eq(total, 0)],
        fresh((head, tail, rest) => [
          eq(list, cons(head, tail)),
          project([head], (item) => fresh(() => [sum(tail, rest), project([rest], (n) => eq(total, item + n))])),
        ]),
      ),
    );
    expect(runAll((q) => conde(sum([1, 2, 3], q), sum(many(300, Number), q))).sort()).toEqual([44850, 6]);
  });

  test('in a relation that is defined in the body, or in a callback', () => {
    const allAre = defrel((x, rows) => everyo((row) => everyo((item) => eq(item, x), row), rows));
    const later = defrel((x, row) => project([], () => everyo((item) => eq(item, x), row)));
    const [ones, twos] = [1, 2].map((n) => many(500, () => n));
    const ask = (a, b, c, d) => [allAre(a, [ones, [1]]), allAre(b, [[2], twos]), later(c, ones), later(d, twos)];
    expect(runAll(ask)).toEqual([[1, 2, 1, 2]]);
  });

  test('in a plain function that calls itself', () => {
    const allAre = (x, list) =>
      conde(
        eq(list, []),
        fresh((tail) => [eq(list, cons(x, tail)), allAre(x, tail)]),
      );
    const relation = defrel((x, list) => allAre(x, list));
    expect(
      runAll((a, b) => [
        relation(
          a,
          many(999, () => 1),
        ),
        relation(
          b,
          many(99, () => 2),
        ),
      ]),
    ).toEqual([[1, 2]]);
  });

  test('through an object that the body makes, or a variable that it keeps', () => {
    const open = defrel((box, value) => project([box], (map) => eq(map.get('key'), value)));
    const boxed = defrel((x, value) => open(new Map([['key', x]]), value));
    const kept = defrel((x) => {
      let inner = null;
      const keep = (y) => {
        inner = y;
        return eq(y, x);
      };
      return [fresh(keep), fresh(() => eq(inner, 3))];
    });
    expect(runAll((a, b, c) => [boxed(a, 1), boxed(b, 2), kept(c)])).toEqual([[1, 2, 3]]);
  });

  test('through a function that a callback makes, in any number of calls and in a recursion', () => {
    const force = defrel((thunk) => project([thunk], (goal) => goal()));
    const set = defrel((x, value) => project([value], (known) => force(() => eq(x, known))));
    expect(runAll((a, b) => [set(a, 1), set(b, 2)])).toEqual([[1, 2]]);
    const down = defrel((n, then, out) =>
      project([n, then], (left, go) =>
        left === 0 ? go(out) : down(left - 1, (y) => fresh((z) => [eq(y, cons(n, z)), go(z)]), out),
      ),
    );
    expect(runAll((q) => down(3, (y) => eq(y, []), q))).toEqual([[1, 2, 3]]);
  });

  test('through an object that a callback makes, or a function that it is given by a helper', () => {
    const setter = (variable) => (value) => eq(variable, value);
    const use = defrel((box, value) => project([box], ([map, set]) => [eq(map.get('key'), value), set(value)]));
    const boxed = defrel((x, y, value) => project([], () => use([new Map([['key', x]]), setter(y)], value)));
    expect(runAll((a, b, c, d) => [boxed(a, b, 1), boxed(c, d, 2)])).toEqual([[1, 1, 2, 2]]);
  });

  test('in a query that the body makes and a callback reads', () => {
    const found = defrel((x, all) => {
      const answers = relato.query((y) => eq(y, x));
      return project([], () => eq(all, [...answers]));
    });
    expect(runAll((a, b) => [found(1, a), found(2, b)])).toEqual([[[1], [2]]]);
  });
});

test("a body's variable that is kept aside is refused later, unless it was projected", () => {
  const kept = [];
  const keep = defrel((x) =>
    project([x], (own) => {
      kept.push(x, own);
      return succeed;
    }),
  );
  const setKept = (at) => runAll((q) => [keep(q), project([], () => eq(kept.at(at), 7))]);
  expect(setKept(-1)).toEqual([7]);
  expect(() => setKept(-2)).toThrow("a relation's variable is used outside its body");
});

test('a function from outside stays itself in a callback', () => {
  const pass = defrel((x) => project([], () => eq(x, [Math.max, many])));
  expect(runAll((q) => pass(q))).toEqual([[Math.max, many]]);
});

test('a wide function that calls itself is read only so far', () => {
  let calls = 0;
  const tree = (x) => {
    calls++;
    return disj([eq(x, 0), ...many(20, (at) => fresh((part) => [eq(x, [at, part]), tree(part)]))]);
  };
  const relation = defrel((x) => tree(x));
  expect(run(1, (q) => relation(q))).toEqual([0]);
  expect(calls).toBeLessThan(1000);
});

test('a body may be nested deeper than the stack, share its parts, or run itself', () => {
  const deep = defrel((x) => many(20_000, Number).reduce((goal) => [conde(goal), succeed], eq(x, 1)));
  const shared = defrel((x) =>
    many(60, Number).reduce((goal) => conde(fail, [fail, goal], [fail, goal], eq(x, 2)), fail),
  );
  const own = defrel((x, y) =>
    conde(
      [eq(x, 0), eq(y, 3)],
      [
        eq(x, 1),
        fresh(() =>
          membero(
            y,
            runAll((z) => own(0, z)),
          ),
        ),
      ],
    ),
  );
  expect(run(1, (a, b, c) => [deep(a), shared(b), own(1, c)])).toEqual([[1, 2, 3]]);
});

test('each goal of a plan has the place where it is written', () => {
  const relation = defrel((x) =>
    conde(
      eq(x, 1),
      fresh((y) => [membero(y, [1]), less(x, y), onceo(neq(x, 1)), project([x], () => succeed)]),
    ),
  );
  const places = nodesOf(planOf(relation(_))).flatMap((node) => placeOf(node) ?? []);
  const written = places.map(
    ({ file, line, column }) =>
      readFileSync(file, 'utf8')
        .split('\n')
        [line - 1].slice(column - 1)
        .match(/^\w+/)[0],
  );
  expect(written.sort()).toEqual(['conde', 'eq', 'fresh', 'less', 'membero', 'neq', 'onceo', 'project']);
});

test('a query has a plan too, which gives its answers', () => {
  const law = (program) => {
    const body = build(program);
    const query = tracedRule({ name: 'query', arity: 2, body: (variables) => conjunction(body(...variables)) });
    const { answers } = firstAnswers(body, { maxSteps: 400 });
    const planned = (x, y) => new Call(query, [x, y]);
    expect(firstAnswers(planned, { maxSteps: 4000 }, answers.length).answers).toEqual(answers);
  };
  fc.assert(fc.property(programs(), law), { numRuns: effort(50, 200) });
});
