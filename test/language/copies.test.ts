import { eq, facts, fresh, isVar, membero, partial, runAll, show } from 'relato';
import { equal, within } from 'relato/fd';
import { expect, test, vi } from 'vitest';

vi.resetModules();
const other = { ...(await import('relato')), ...(await import('relato/fd')) };

test.each([
  ['a wildcard', () => runAll((q) => eq([q, other._], [1, 2]))],
  ['a pair', () => runAll((q) => eq({ list: other.cons(1, q) }, q))],
  ['a variable', () => other.runAll((q) => membero(q, [1]))],
  ['a goal', () => runAll((_q) => other.succeed)],
  ['a nested goal', () => runAll((_q) => fresh(() => [[other.succeed]]))],
  ['an answer', () => show(other.runAll((_q) => []))],
  ['a fact', () => facts([[other.cons(1, 2)]])],
  ['a range', () => runAll((q) => within(q, other.range(1, 2)))],
  ['an expression', () => runAll((q) => equal(q, other.plus(1, 2)))],
  ['a record', () => runAll((q) => partial(other._, { q }))],
  ['a projected value', () => isVar(other._)],
])('%s of another copy of the library is refused', (_name, mix) => {
  expect(mix).toThrow('two copies of relato are loaded');
});
