import fc from 'fast-check';
import { _, caro, conde, cons, eq, fail, fresh, membero, neq, runAll, SearchStopped, succeed } from 'relato';
import { puzzle, rowOf, solvePuzzle } from 'relato/puzzle';
import { describe, expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const oneOf = (values) => puzzle({ structure: _, clues: (x) => ({ only: membero(x, values) }) });

test('the status counts solutions, not proofs', () => {
  expect([[], [1], [1, 1], [1, 2]].map((values) => solvePuzzle(oneOf(values)).status)).toEqual([
    'none',
    'unique',
    'unique',
    'multiple',
  ]);
});

test('two solutions are the same just when they unify', () => {
  const opaque = [Symbol('s'), Symbol('s'), new Date(0), new Date(0)];
  const atoms = [0, -0, NaN, 1, 1n, '1', null, undefined, '_.0', ...opaque];
  const compounds = [[], {}, [1, 1], cons(1, 1), { head: 1, tail: 1 }, { tail: 1, head: 1 }, { 0: 1, 1: 1 }];
  const value = fc.constantFrom(...atoms, ...compounds);
  fc.assert(
    fc.property(value, value, (a, b) => {
      const unify = runAll((_q) => eq(a, b)).length;
      expect(solvePuzzle(oneOf([[a], [b]])).solutions).toHaveLength(2 - unify);
    }),
    { numRuns: effort(300, 1000) },
  );
});

test('a part left open is many solutions, told apart by their constraints', () => {
  const open = (clue) => solvePuzzle({ structure: _, clues: (x) => ({ clue: clue(x) }) });
  expect(open(() => succeed).status).toBe('multiple');
  expect(open((x) => conde(neq(x, 1), neq(x, 1))).solutions).toHaveLength(1);
  expect(open((x) => conde(neq(x, 1), neq(x, 2))).solutions).toHaveLength(2);
});

test('a question with several answers lists each once, in one solution', () => {
  const result = solvePuzzle({
    structure: ['a', 'b', 'a'],
    clues: () => ({}),
    queries: (list) => ({ 'Which?': { find: (x) => membero(x, list), say: (x) => `${x}!` } }),
  });
  expect(result.status).toBe('unique');
  expect(result.solutions[0].answers).toEqual([
    { question: 'Which?', values: ['a'], sentence: 'a!' },
    { question: 'Which?', values: ['b'], sentence: 'b!' },
  ]);
});

test('options reach the search, and a stop holds the solutions so far', () => {
  const forever = () => fresh(() => conde(succeed, forever()));
  const endless = { structure: [_], clues: (list) => ({ a: caro(list, 1), b: forever() }) };
  const stopped = expect.objectContaining({ reason: 'maxSteps', answers: [{ structure: [1], answers: [] }] });
  expect(() => solvePuzzle(endless, { maxSteps: 500 })).toThrow(stopped);
  expect(() => solvePuzzle(endless, { signal: AbortSignal.abort() })).toThrow(SearchStopped);
  expect(() => solvePuzzle(oneOf([[_]]), { ground: true })).toThrow(/unbound part/);
});

describe('bad input', () => {
  const sound = { structure: [_], clues: () => ({}) };
  const asking = (query) => ({ ...sound, queries: () => ({ 'Who?': query }) });

  test.each([
    [undefined, /a puzzle must be an object/],
    [{ ...sound, questions: {} }, /no "questions"/],
    [{ ...sound, title: 1 }, /title must be a string/],
    [{ clues: sound.clues }, /structure must be a term/],
    [{ ...sound, clues: [] }, /clues must be a function/],
    [{ ...sound, clues: () => [fail] }, /clues must return an object/],
    [{ ...sound, clues: () => ({ tall: true }) }, /the clue "tall" must be a goal/],
    [asking(succeed), /the query "Who\?" must be \{ find/],
    [asking({ find: () => {}, say: String }), /find in the query "Who\?" must be a goal/],
    [asking({ find: () => succeed, say: () => 1 }), /say in the query "Who\?" must return a string/],
  ])('mistake %# is named', (definition, message) => {
    expect(() => solvePuzzle(definition)).toThrow(message);
  });

  test('rowOf names a wrong field', () => {
    expect(() => rowOf('pet')({ pets: 'dog' })).toThrow('a row has no field "pets"; its fields are "pet"');
    expect(() => rowOf('pet')('dog')).toThrow(/takes an object/);
    expect(() => rowOf('pet', 'pet')).toThrow(/twice/);
    expect(() => rowOf(['pet'])).toThrow(/takes field names/);
  });
});

test('rowOf leaves open just the fields that are not given', () => {
  expect(runAll((q) => [eq(q, rowOf('a', 'constructor')({ a: undefined })), eq(q, { a: _, constructor: 1 })])).toEqual([
    { a: undefined, constructor: 1 },
  ]);
});
