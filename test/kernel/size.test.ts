import { appendo, conde, constraintsOf, disj, eq, fresh, neq, run, runAll, show, succeed } from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const LONG = effort(100_000, 1_000_000);
const DEEP = effort(20_000, 100_000);

const upTo = (count) => Array.from({ length: count }, (_item, at) => at);
const nest = (depth, core, wrap) => upTo(depth).reduce(wrap, core);

test('appendo over a long list', () => {
  const [whole] = runAll((q) => appendo(upTo(LONG), ['end'], q));
  expect([whole.length, whole[LONG - 1], whole[LONG]]).toEqual([LONG + 1, LONG - 1, 'end']);
});

test.each([
  ['list', (inner) => [inner]],
  ['record', (inner) => ({ inner })],
])('a %s nested deeper than the stack', (_kind, wrap) => {
  const [[leaf, copy]] = runAll((x, q) => [
    neq(nest(DEEP, x, wrap), nest(DEEP, 2, wrap)),
    eq(q, nest(DEEP, x, wrap)),
    eq(q, nest(DEEP, 1, wrap)),
  ]);
  expect(leaf).toBe(1);
  expect(show(copy)).toBe(show(nest(DEEP, 1, wrap)));
});

test.each([1, -1])('a chain of 100,000 aliased variables, direction %i', (direction) => {
  const answers = runAll((q) =>
    fresh(100_000, (chain) => {
      const links = chain.slice(1).map((variable, at) => eq(chain[at], variable));
      return [eq(q, chain), direction > 0 ? links : links.reverse(), eq(chain[0], 'same')];
    }),
  );
  expect(new Set(answers[0])).toEqual(new Set(['same']));
});

test('a chain of 100,000 aliased variables, made before any is used', () => {
  const [[open, ones]] = runAll((q, r) =>
    fresh(100_000, (chain) => {
      const links = chain.slice(1).map((variable, at) => eq(chain[at], variable));
      return [links.reverse(), eq(q, chain), chain.map((variable) => eq(variable, r)), eq(r, 1)];
    }),
  );
  expect([new Set(open), ones]).toEqual([new Set([1]), 1]);
});

test('each branch has its own end of a long chain', () => {
  const answers = runAll((q) =>
    fresh(500, (chain) => {
      const links = chain.slice(1).map((variable, at) => eq(chain[at], variable));
      return [links.reverse(), disj([1, 2, 3].map((n) => [eq(chain[0], n), eq(q, chain[499])]))];
    }),
  );
  expect(answers).toEqual([1, 2, 3]);
});

test('20,000 disequalities on one variable', () => {
  const [answer] = runAll((q) => upTo(20_000).map((n) => neq(q, n)));
  expect(constraintsOf(answer)).toHaveLength(20_000);
});

test('a limit stops a long conjunction', () => {
  expect(() => runAll((q) => upTo(20_000).map((n) => neq(q, n)), { maxSteps: 1000 })).toThrow('limit of 1000 steps');
});

test('100,000 clauses', () => {
  expect(runAll((q) => conde(...upTo(100_000).map((n) => eq(q, n))))).toEqual(upTo(100_000));
  expect(runAll((q) => disj(upTo(300_000).map((n) => eq([q, n], ['last', 299_999]))))).toEqual(['last']);
});

test('a conjunction of 10,000 choices', () => {
  const [bits] = run(1, (q) =>
    fresh(10_000, (all) => [eq(q, all), ...all.map((bit) => conde(eq(bit, 0), eq(bit, 1)))]),
  );
  expect(bits.filter((bit) => bit === 0 || bit === 1)).toHaveLength(10_000);
});

test('goals nested deeper than the stack', () => {
  expect(runAll((q) => nest(DEEP, eq(q, 1), (goal) => [goal, succeed]))).toEqual([1]);
  expect(runAll((q) => nest(DEEP, eq(q, 1), (goal) => conde(goal)))).toEqual([1]);
});

test.each([
  ['list', (part) => [part, part]],
  ['record', (part) => ({ 0: part, 1: part })],
])('a %s with 2^200 paths costs by its nodes', (_kind, double) => {
  const [[leaf, tree]] = runAll((x, q) => [
    eq(q, nest(200, x, double)),
    neq(q, nest(200, 2, double)),
    eq(q, nest(200, 1, double)),
  ]);
  expect([leaf, nest(200, tree, (part) => part[1])]).toEqual([1, 1]);
});
