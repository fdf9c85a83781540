import {
  alwayso,
  conda,
  conde,
  condu,
  eq,
  fail,
  fresh,
  isVar,
  membero,
  nevero,
  onceo,
  project,
  run,
  runAll,
} from 'relato';
import { expect, test } from 'vitest';

test('conda commits to the first clause whose question succeeds', () => {
  expect(runAll((q) => conda([fail, eq(q, 0)], membero(q, [1, 2]), eq(q, 3)))).toEqual([1, 2]);
  expect(runAll((q) => conda([eq(q, 1), fail], eq(q, 2)))).toEqual([]);
  expect(runAll((x, y) => conda([[eq(x, 1), fail]], eq([x, y], [2, 2])))).toEqual([[2, 2]]);
});

test('condu and onceo take one answer, in each branch', () => {
  expect(runAll((q) => condu([alwayso(), membero(q, [1, 2])]))).toEqual([1, 2]);
  expect(runAll((x, y) => [membero(x, [1, 2]), onceo(onceo(membero(y, [x, 3])))])).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test('alwayso never ends, and nevero never answers', () => {
  expect(run(3, (q) => conde(nevero(), [alwayso(), eq(q, 1)]), { search: 'interleave' })).toEqual([1, 1, 1]);
});

test('project gives the values of this branch, and variables for the rest', () => {
  const sums = runAll((q) =>
    fresh((x, box) => [eq(box, { x }), membero(x, [1, 2]), project([box], ({ x }) => eq(q, x + 1))]),
  );
  expect(sums).toEqual([2, 3]);
  expect(runAll((q) => project([q], (value) => eq(value, isVar(value))))).toEqual([true]);
  expect(() => runAll((q) => project([q], (value) => eq(q, value + 1)))).toThrow('no value to compute with');
  expect(() => runAll((q) => project([q], () => fail, { ground: true }))).toThrow('variable 1 has an unbound part');
});
