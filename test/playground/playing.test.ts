import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, hint } from '../../src/playground/puzzles/advice.js';
import { keyOf, restoreMarks, saveMarks, signsOf, withMarks } from '../../src/playground/puzzles/marks.js';
import { analyse } from '../../src/puzzle/analyse.js';
import { generatePuzzle } from '../../src/puzzle/generate/index.js';
import { factsOf } from '../../src/puzzle/headings.js';
import { effort } from '../support/effort.js';

const PETS = 'Name: Ada, Ben, Cleo\nPet: cat, dog, fish\n\n1. Ada has the cat.\n';
const UNIQUE = `${PETS}2. Ben has the dog.\n`;
const JARS = {
  categories: { jar: ['honey', 'jam', 'pickle'] },
  order: 'line',
  clues: [
    ['somewhereLeft', 'honey', 'jam'],
    ['somewhereLeft', 'jam', 'pickle'],
  ],
};

function read(source) {
  const { puzzle, analysis, solutions } = analyse(source, {});
  return { kind: 'hint' as const, puzzle, clues: analysis.readings, solutions };
}

const mark = (name, pet, same = true) => ({ a: { category: 0, value: name }, b: { category: 1, value: pet }, same });

describe('hints', () => {
  test.each([
    ['a hard puzzle', generatePuzzle({ rows: 4, categories: 3, seed: 1, difficulty: 'hard' }).text],
    ['a medium one', generatePuzzle({ rows: 4, categories: 4, seed: 2, difficulty: 'medium' }).text],
    ['one category in a line', JARS],
  ])('lead from any right marks to the solution of %s, by cells that are empty', (_name, source) => {
    const game = read(source);
    const facts = factsOf(game.puzzle, game.solutions[0]);
    const truth = signsOf(facts, game.puzzle);
    const play = (marks) => {
      const { tone, text, cells } = hint({ ...game, marks });
      if (tone !== 'step') {
        expect(text).toMatch(/^Solved/);
        return;
      }
      const shown = signsOf(marks, game.puzzle);
      expect(cells.length, text).toBeGreaterThan(0);
      expect(text).not.toMatch(/undefined|Since ,/);
      for (const cell of cells) {
        expect([shown.get(keyOf(cell)), truth.get(keyOf(cell))], text).toEqual([undefined, cell.same ? 'yes' : 'no']);
      }
      play(withMarks(marks, cells));
    };
    const starts = fc.shuffledSubarray(facts, { maxLength: facts.length >> 1 });
    fc.assert(fc.property(starts, play), { numRuns: effort(10, 40), examples: [[[]]] });
  });

  test('point at the earliest mistake before anything else', () => {
    const marks = [mark(0, 0), mark(2, 1), mark(1, 2)];
    expect(hint({ ...read(UNIQUE), marks })).toMatchObject({ tone: 'wrong', cells: [marks[1]] });
  });

  test('end where a loose puzzle leaves a choice', () => {
    expect(hint({ ...read(PETS), marks: [mark(0, 0)] }).text).toMatch(/^Nothing more follows/);
  });
});

describe('a check', () => {
  test('accepts any one of several solutions, but not a mix of them', () => {
    const checked = (...marks) => check({ ...read(PETS), marks });
    for (const pet of [1, 2]) expect(checked(mark(0, 0), mark(1, pet), mark(2, 3 - pet)).text).toMatch(/^Solved/);
    expect(checked(mark(1, 2), mark(0, 1)).cells).toEqual([mark(0, 1)]);
    expect(checked(mark(0, 0), mark(1, 1), mark(2, 1))).toMatchObject({
      tone: 'wrong',
      cells: [mark(1, 1), mark(2, 1)],
    });
  });

  test('blames no mark for clues that contradict each other', () => {
    const game = read(`${PETS}2. Ben has the cat.`);
    expect(check({ ...game, marks: [mark(0, 0)] })).toMatchObject({
      text: expect.stringContaining('contradict'),
      cells: [],
    });
  });
});

describe('saved marks', () => {
  const restored = (saved, text) => restoreMarks(saved, read(text).puzzle, read(text).clues);
  const { puzzle, clues } = read(UNIQUE);
  const saved = JSON.parse(JSON.stringify(saveMarks([mark(0, 0), mark(2, 1, false)], puzzle, clues)));

  test('follow their values when the lists change, and go with a value that goes', () => {
    expect(restored(saved, UNIQUE.replace('cat, dog', 'dog, cat'))).toEqual([mark(0, 1), mark(2, 0, false)]);
    expect(restored(saved, UNIQUE.replace('Cleo', 'Dev'))).toEqual([mark(0, 0)]);
  });

  test('outlast a changed clue, but not another puzzle on the same lists', () => {
    const edited = UNIQUE.replace('Ben has the dog', 'Ben has the fish');
    expect(restored(saved, edited)).toHaveLength(2);
    expect(restored(saved, edited.replace('Ada has the cat', 'Ada has the dog'))).toEqual([]);
  });

  test.each([undefined, null, 7, { cells: 1 }, { clues: [], cells: [null, [], ['Name: Ada', 'Name: Ben', true]] }])(
    'are none if storage holds %j',
    (damaged) => expect(restored(damaged, UNIQUE)).toEqual([]),
  );
});
