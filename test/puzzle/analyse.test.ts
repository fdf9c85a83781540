import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { analysePuzzle, grid, puzzleToHtml, solveGrid, solveText } from 'relato/puzzle';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const harbour = readFileSync('puzzles/text/harbour.txt', 'utf8');
const einstein = readFileSync('puzzles/text/einstein.txt', 'utf8');
const categories = { name: ['A', 'B', 'C'], pet: ['cat', 'dog', 'eel'], age: [1, 2, 4] };
const pair = fc.shuffledSubarray(Object.values(categories).flat(), { minLength: 2, maxLength: 2 });
const grids = fc.constantFrom('line', 'none', { by: 'age' }).chain((order) => {
  const kinds = fc.constantFrom('same', 'different', ...(order === 'none' ? [] : ['directlyLeft', 'somewhereLeft']));
  const clues = fc.array(
    fc.tuple(kinds, pair).map(([kind, values]) => [kind, ...values]),
    { maxLength: 7 },
  );
  return fc.record(
    { categories: fc.constant(categories), order: fc.constant(order), clues },
    { noNullPrototype: true },
  );
});

const pairingsIn = (line) =>
  line.flatMap((a, i) => line.flatMap((b, j) => (i < j && a !== null && b !== null ? `${i} ${a} ${j} ${b}` : [])));

test('a conflict is minimal, the certain cells and pairings are those all solutions share, and a droppable clue can be dropped', () => {
  const seen = new Set();
  const law = (puzzle) => {
    const { status, conflict, certain, together, suggestion, droppable } = analysePuzzle(puzzle, { check: true });
    const statusOf = (numbers) =>
      solveGrid({ ...puzzle, clues: numbers.map((number) => puzzle.clues[number - 1]) }).status;
    const without = (numbers, number) => numbers.filter((other) => other !== number);
    const all = puzzle.clues.map((_clue, at) => at + 1);
    seen.add(status);
    if (status === 'none') {
      expect(conflict).toEqual(conflict.toSorted((a, b) => a - b));
      expect(statusOf(conflict)).toBe('none');
      for (const number of conflict) expect(statusOf(without(conflict, number))).not.toBe('none');
    } else if (status === 'unique') {
      expect(droppable).toEqual(all.filter((number) => statusOf(without(all, number)) === 'unique'));
    } else {
      const tables = solveGrid(puzzle, { maxSolutions: Infinity }).solutions.map((rows) => rows.map(Object.values));
      const shared = tables[0].map((row, r) =>
        row.map((cell, c) => (tables.every((table) => table[r][c] === cell) ? `${cell}` : null)),
      );
      expect(certain).toEqual(shared);
      const lines = tables.map((table) =>
        table.map((row, at) => [...(puzzle.order === 'line' ? [at + 1] : []), ...row]),
      );
      const [first, ...others] = lines.map((table) => table.flatMap(pairingsIn));
      const always = first.filter((pairing) => others.every((other) => other.includes(pairing)));
      expect(together.flatMap(pairingsIn).sort()).toEqual(always.sort());
      expect(suggestion.clue).toMatch(/goes with|is in position/);
    }
  };
  fc.assert(fc.property(grids, law), { numRuns: effort(150, 600) });
  expect(seen.size).toBe(3);
});

test("a clue that denies one of Einstein's conflicts with just that one", () => {
  expect(analysePuzzle(einstein.replace('\n\nWho', '\n16. The Dane does not drink tea.\n\nWho')).conflict).toEqual([
    3, 16,
  ]);
});

test('the suggested clue can be added as it is', () => {
  const loose = einstein.replace('directly', 'somewhere');
  const { suggestion } = analysePuzzle(loose);
  expect(suggestion.isEnough).toBe(true);
  expect(solveText(loose.replace('\n\nWho', `\n16. ${suggestion.clue}\n\nWho`)).status).toBe('unique');
});

test('a hint is the first step, in the words of the puzzle', () => {
  const { steps } = analysePuzzle(harbour, { explain: true });
  expect(analysePuzzle(harbour, { hint: true }).steps).toEqual([steps[0]]);
  expect(steps.flatMap(({ settles }) => settles).flatMap(({ a, b }) => [a, b])).toContainEqual({
    category: null,
    value: '1',
  });
});

test('a time limit bounds the whole analysis', () => {
  expect(() => analysePuzzle(einstein, { explain: true, timeoutMs: 0 })).toThrow(
    expect.objectContaining({ reason: 'timeoutMs' }),
  );
});

test('a page can be made of a grid, but not of what is unreadable', () => {
  const pets = grid({ categories, order: 'none', clues: [['same', 'A', 'eel']] });
  expect(puzzleToHtml(pets)).toContain('There is more than one solution.');
  expect(() => puzzleToHtml('')).toThrow('the puzzle is empty');
});

test('a page shows the pairings that are certain, though their rows are not', () => {
  const pets = grid({ categories, order: { by: 'age' }, clues: [['same', 'A', 'eel']] });
  expect(puzzleToHtml(pets)).toMatch(/Certain in every solution[\s\S]*>\?<\/th><td>A<\/td><td>eel</);
  expect(puzzleToHtml(pets, { blank: true })).not.toContain('Certain');
});

test('one category in a line has steps and a grid', () => {
  const jars = grid({
    categories: { jar: ['honey', 'jam', 'pickle'] },
    order: 'line',
    clues: [
      ['somewhereLeft', 'honey', 'jam'],
      ['somewhereLeft', 'jam', 'pickle'],
    ],
  });
  const facts = analysePuzzle(jars, { explain: true }).steps.flatMap(({ settles }) => settles);
  expect(facts).toHaveLength(9);
  expect(puzzleToHtml(jars).match(/●/g)).toHaveLength(3);
});
