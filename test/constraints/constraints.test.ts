import fc from 'fast-check';
import { _, absento, eq, numbero, runAll, show, stringo, symbolo } from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';
import { buildTerm, terms } from '../support/programs.js';

test('a type constraint admits its own atoms, before or after binding', () => {
  const values = [1, 2n, 'a', Symbol.for('a'), [], undefined, null, true, [1], {}];
  for (const [constraint, admitted] of [
    [numbero, [1, 2n]],
    [stringo, ['a']],
    [symbolo, [Symbol.for('a')]],
  ]) {
    expect(values.flatMap((value) => runAll((q) => [constraint(q), eq(q, value)]))).toEqual(admitted);
    expect(values.flatMap((value) => runAll((q) => [eq(q, value), constraint(q)]))).toEqual(admitted);
  }
  expect(runAll((x, y) => [numbero(x), stringo(y), eq(x, y)])).toEqual([]);
});

test('absento agrees with a plain search for the subterm, before or after binding', () => {
  const occursIn = (part, whole) => {
    if (show(part) === show(whole)) return true;
    if (Array.isArray(whole)) return whole.length > 0 && (occursIn(part, whole[0]) || occursIn(part, whole.slice(1)));
    return Object(whole) === whole && Object.values(whole).some((value) => occursIn(part, value));
  };
  const law = (a, b, values, position) => {
    const sides = (scope) => [a, b].map((term) => buildTerm(term, scope));
    const [[absent, whole]] = runAll((q) => eq(q, sides(values)));
    const answers = runAll((x, y) =>
      [eq(x, values[0]), eq(y, values[1])].toSpliced(position, 0, absento(...sides([x, y]))),
    );
    expect(answers).toHaveLength(occursIn(absent, whole) ? 0 : 1);
  };
  const value = fc.constantFrom(0, 1, [], [0], { k: 1 }, Number.NaN);
  fc.assert(fc.property(terms, terms, fc.tuple(value, value), fc.nat(2), law), { numRuns: effort(200, 1000) });
});

test('absento costs by nodes, prints what is left, and refuses _', () => {
  const shared = (leaf) => Array.from({ length: 100 }).reduce((part) => [part, { part }, part], leaf);
  expect(runAll((x, y) => [absento('tag', shared(x)), numbero(y)]).map(show)).toEqual([
    '[_.0, _.1] where num(_.1), absento("tag", _.0)',
  ]);
  expect(() => absento([_], 1)).toThrow('absento cannot take _');
});
