import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import {
  absento,
  appendo,
  conda,
  conde,
  cons,
  defrel,
  eq,
  everyo,
  facts,
  fail,
  fresh,
  listo,
  match,
  membero,
  neq,
  not,
  project,
  runAll,
  SearchStopped,
  succeed,
  tabled,
} from 'relato';
import { profile, why, whyNot } from 'relato/debug';
import { less, plus, range, within } from 'relato/fd';
import { describe, expect, test } from 'vitest';

const source = readFileSync(import.meta.filename, 'utf8').split('\n');
const lineOf = ({ line }) => source[line - 1].trim();
const outline = ({ name, args, steps }) => [
  name,
  ...args,
  ...steps.filter(({ kind }) => kind !== 'equation').map(outline),
];
const STEPS = { maxSteps: 2000, timeoutMs: 60_000 };

const member = facts('member', [
  ['ann', 'team'],
  ['team', 'staff'],
  ['staff', 'team'],
]);
const grant = facts('grant', [{ group: 'staff', file: 'plan', by: 'root' }]);
const belongs = tabled('belongs', (who, group) =>
  conde(
    member(who, group),
    fresh((via) => [belongs(who, via), member(via, group)]),
  ),
);
const maySee = defrel('maySee', (who, file) => fresh((group) => [belongs(who, group), grant({ group, file })]));

const isMember = defrel('isMember', (who) => member(who, 'team'));

describe('why', () => {
  test('shows one derivation of a tabled call, and the whole row of a fact', () => {
    const { answer, steps, isPartial } = why((file) => maySee('ann', file));
    expect([answer, isPartial]).toEqual(['plan', false]);
    expect(outline(steps[0])).toEqual([
      'maySee',
      'ann',
      'plan',
      ['belongs', 'ann', 'staff', ['belongs', 'ann', 'team', ['member', 'ann', 'team']], ['member', 'team', 'staff']],
      ['grant', { group: 'staff', file: 'plan', by: 'root' }],
    ]);
    expect(steps[0].steps[0].clauses).toEqual([2]);
    expect(lineOf(steps[0].steps[0].clausePlace)).toMatch(/^fresh\(\(via\)/);
  });

  test('tells equal answers apart', () => {
    const clausesOf = (answer) => why((q) => conde(eq(q, 1), eq(q, 2), eq(q, 1)), { answer }).clauses;
    expect([0, 1, 2].map(clausesOf)).toEqual([[1], [2], [3]]);
    expect(why((q) => eq(q, 1), { answer: 1 }).outcome).toBe('none');
  });

  test('is plain data that prints on a screen, or whole', () => {
    const proof = why((q) => appendo([...Array(60).keys()], [], q));
    expect(inspect(proof)).toBe(String(proof));
    expect(String(proof).split('\n')).toHaveLength(21);
    expect(proof.toString(Infinity).split('\n')).toHaveLength(62);
    expect(Object.keys(proof)).toEqual(['outcome', 'answer', 'clauses', 'steps', 'isPartial']);
  });

  test('shares the derivations of a table, so a proof that is exponential as a tree stays small', () => {
    const twice = tabled('twice', (n) => project([n], (k) => (k === 0 ? succeed : [twice(k - 1), twice(k - 1)])));
    expect(
      why((_q) => twice(60))
        .toString(Infinity)
        .split('\n'),
    ).toHaveLength(123);
  });

  test('says when a proof is too long to give whole', () => {
    const down = defrel((n) => project([n], (k) => (k === 0 ? succeed : down(k - 1))));
    const proof = why((_q) => down(20_000), { timeoutMs: 60_000 });
    expect([proof.isPartial, proof.steps.length]).toEqual([true, 1]);
    expect(String(proof)).toContain('partial');
  });

  test("finds the user's goals inside everyo", () => {
    const bit = defrel('bit', (x) => conde(eq(x, 0), eq(x, 1)));
    expect(String(why((q) => everyo((x) => bit(x), [1, q])))).toMatch(/bit\(1\) +— clause 2\n.*bit\(0\) +— clause 1/);
  });
});

describe('whyNot', () => {
  test('goes into a table, to the rows that are missing', () => {
    const { calls, clauses } = whyNot((file) => maySee('bo', file));
    expect(calls.map(({ name }) => name)).toEqual(['belongs', 'maySee']);
    expect(clauses.map(({ goal }) => goal.name)).toContain('member');
  });

  test('gives the fewest goals, and not just some that are all needed', () => {
    const { goals } = whyNot((x, y) => fresh((z) => [eq(x, y), eq(y, z), eq(z, 1), eq(x, 2), neq(x, 2)]));
    expect(goals.map(({ index }) => index)).toEqual([3, 4]);
  });

  test.each([
    ['a clash', (q) => eq([q, [1, 2]], [0, [1, 3]]), '2 is not 3'],
    ['the occurs check', (q) => eq(q, [q]), 'the occurs check forbids _.0 to be [_.0]'],
    ['a constraint that breaks', (q) => [absento(1, q), eq(q, [1])], 'it would make absento(1, [1]) false'],
    [
      'a negation that waits',
      (q) => [not(membero(q, [1])), eq(q, 1)],
      'the same variables are in not(membero(_.0, [1]))',
    ],
    [
      'a domain',
      (q) => [within(q, range(1, 3)), less(plus(q, 1), 2)],
      'less(plus(_.0, 1), 2) fails: it goes against an earlier constraint',
    ],
    ['a field of a record', () => match({ kind: 'nmu', size: 1 }).with({ kind: 'num' }), '"nmu" is not "num"'],
    ['what made a negation false', () => not(isMember('ann')), 'it is true by member("ann", "team")'],
    ['where a value came from', (q) => [isMember(q), grant({ file: q })], '"ann" came from member("ann", "team")'],
    ['objects that only look alike', () => eq(new Date(0), new Date(0)), 'equals only itself'],
    ['a missing key', () => eq({ a: 1 }, { a: 1, b: 2 }), 'only one has the key "b"'],
    ['a callback', (q) => [eq(q, 17), project([q], (age) => (age >= 18 ? succeed : fail))], 'project(17) fails'],
  ])('names %s', (_cause, body, text) => {
    expect(String(whyNot(body))).toContain(text);
  });

  test('does not blame a conda for what it would do without the goals before it', () => {
    const name = defrel((x, y) => conda([eq(x, 1), eq(y, 'one')], eq(y, 'other')));
    const { goals, calls } = whyNot((q) => [eq(q, 2), name(q, 'other'), eq(q, 3)]);
    expect([goals.map(({ index }) => index), calls]).toEqual([[0, 2], []]);
  });

  test('puts a misspelt name first', () => {
    const can = defrel((role) => conde(eq(role, 'viewer'), eq(role, 'editer')));
    expect(whyNot(() => can('editor')).clauses.map(({ clause }) => clause)).toEqual([[2], [1]]);
  });

  test('explains a failure that only reordering reaches', () => {
    const { goals, isPartial } = whyNot((q) => [listo(q), eq(q, cons(1, 2))], { ...STEPS, search: 'reorder' });
    expect([goals.length, isPartial]).toEqual([2, true]);
  });

  test('says so if there is an answer, or if it cannot tell', () => {
    expect(whyNot((q) => eq(q, 1)).outcome).toBe('answer');
    expect(whyNot((q) => [listo(q), fail], STEPS)).toMatchObject({ outcome: 'stopped', isPartial: true });
  });
});

describe('profile', () => {
  const reaches = defrel('reaches', (a, b) =>
    conde(
      member(a, b),
      fresh((via) => [reaches(a, via), member(via, b)]),
    ),
  );

  test('names the call that keeps growing, and only the cures that work', () => {
    const { hasEnded, growth, cures, relations } = profile((q) => reaches('ann', q), STEPS);
    expect([hasEnded, growth.kind, cures, relations[0].name]).toEqual([false, 'repeats', ['tabled'], 'reaches']);
    expect(lineOf(growth.place)).toContain('[reaches(a, via),');
    expect(profile((q) => [listo(q), eq(q, [1])], STEPS).cures).toEqual(['reorder']);
  });

  test.each([defrel, tabled])('samples arguments that grow, through a table too', (define) => {
    const up = define('up', (n) => up([n]));
    const { growth, cures } = profile((_q) => up(0), STEPS);
    expect([growth.samples.slice(0, 3).map(({ args }) => args[0]), cures]).toEqual([[0, [0], [[0]]], []]);
  });

  test('sees a table that keeps gaining answers, and a plain function that calls itself', () => {
    const steps = (recur) => (n) =>
      conde(
        eq(n, 0),
        fresh((m) => [recur(m), eq(n, [m])]),
      );
    const table = tabled((n) => steps(table)(n));
    const plain = (n) => steps(plain)(n);
    const { kind, samples } = profile((q) => table(q), STEPS).growth;
    expect([kind, samples[1].args]).toEqual(['answers', [[0]]]);
    expect(profile((q) => plain(q), STEPS).growth.kind).toBe('function');
  });

  test('tells a cycle from arguments that grow', () => {
    const onward = defrel((a) => fresh((b) => [member(a, b), onward(b)]));
    expect(profile(() => onward('ann'), STEPS).growth.kind).toBe('cycles');
  });

  test('counts a query that ends', () => {
    expect(profile((x, y) => appendo(x, y, [1, 2]))).toMatchObject({
      hasEnded: true,
      answers: 3,
      isPartial: false,
      relations: [{ name: 'appendo', calls: 3 }, { name: '' }],
    });
  });

  test.each(['interleave', 'depth-first', 'reorder', 'book'])(
    'a stop under %s names the busiest relation',
    (search) => {
      const spin = defrel('spin', (x) => [eq(x, x), spin(x)]);
      expect(() => runAll((q) => [member(q, 'team'), spin(q)], { search, maxSteps: 500 })).toThrow(
        '500 steps, mostly in spin',
      );
    },
  );

  test('a stop gives the place of a relation that has no name', () => {
    const spin = defrel((x) => [eq(x, x), spin(x)]);
    expect(() => runAll((q) => spin(q), STEPS)).toThrow(/mostly in the relation at library.test.ts:\d+$/);
  });
});

test.each([why, whyNot, profile])('$name checks its arguments, and obeys its signal', (explain) => {
  expect(() => explain(() => 1)).toThrow('goal');
  expect(() => explain((q) => eq(q, 1), { depth: 1 })).toThrow('there is no option');
  expect(() => explain((q) => eq(q, 1), null)).toThrow('must be an object');
  expect(() => explain((q) => eq(q, 1), { signal: AbortSignal.abort() })).toThrow(SearchStopped);
});
