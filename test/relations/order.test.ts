import fc from 'fast-check';
import { _, beforeo, lefto, nexto, run, runAll, show } from 'relato';
import { expect, test } from 'vitest';

test.each([
  ['lefto', lefto, (i, j) => j === i + 1],
  ['nexto', nexto, (i, j) => Math.abs(i - j) === 1],
  ['beforeo', beforeo, (i, j) => i < j],
])('%s gives one answer for each pair of places in its order', (_name, relation, related) => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 6 }), (xs) => {
      const pairs = xs.flatMap((a, i) => xs.filter((_b, j) => related(i, j)).map((b) => [a, b]));
      expect(runAll((a, b) => relation(a, b, xs)).sort()).toEqual(pairs.sort());
    }),
  );
});

test('order relations fill in a list', () => {
  expect(runAll((x, y) => nexto('a', 'b', [x, y])).sort()).toEqual([
    ['a', 'b'],
    ['b', 'a'],
  ]);
  expect(runAll((_q) => beforeo('a', 'b', [_, _, _]))).toHaveLength(3);
  expect(run(1, (q) => lefto(1, 2, q)).map(show)).toEqual(['cons(1, cons(2, _.0))']);
});
