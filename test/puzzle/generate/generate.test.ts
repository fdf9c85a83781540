import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAndSolve, solveText } from '../../../src/puzzle/english/solve-text.js';
import { difficultyOf } from '../../../src/puzzle/explain/index.js';
import { generatePuzzle } from '../../../src/puzzle/generate/index.js';
import { LARGEST } from '../../../src/puzzle/generate/setting.js';
import { THEMES } from '../../../src/puzzle/generate/themes.js';
import { NAME, PERSONAL_TOPICS } from '../../../src/puzzle/generate/topics.js';
import { effort } from '../../support/effort.js';

const cluesOf = (text) => text.split('\n').filter((line) => /^\d+\. /.test(line));
const seeds = (count) => [...Array(count).keys()];

function expectSound({ text, solution }) {
  expect(solveText(text), text).toMatchObject({ status: 'unique', solutions: [solution], warnings: [] });
  for (const clue of cluesOf(text)) {
    const without = text.replace(`\n${clue}\n`, '\n');
    expect(solveText(without).status, without).toBe('multiple');
  }
}

describe('from a theme', () => {
  test('a puzzle reads back, solves to its table and needs every clue', () => {
    const size = fc.integer({ min: 2, max: 5 });
    fc.assert(
      fc.property(size, size, fc.maxSafeInteger(), (rows, categories, seed) => {
        const puzzle = generatePuzzle({ rows, categories, seed });
        expect(puzzle.solution.map((row) => row.length)).toEqual(Array(rows).fill(categories));
        expectSound(puzzle);
      }),
      { numRuns: effort(10, 40) },
    );
  });

  test.each([
    [2, 2],
    [2, 10],
    [10, 2],
    [7, 7],
  ])('%i x %i is sound', (rows, categories) => expectSound(generatePuzzle({ rows, categories, seed: 1 })));

  test('clues are natural and varied, and the question is answered', () => {
    const texts = seeds(40).map((seed) => generatePuzzle({ rows: 4, categories: 5, seed }).text);
    const read = texts.map((text) => readAndSolve(text));
    expect(new Set(read.map(({ result }) => result.title)).size).toBe(THEMES.length);
    const kinds = new Set(read.flatMap(({ puzzle }) => puzzle?.clues.map(({ kind }) => kind)));
    expect([...kinds].sort().join(' ')).toBe('between different distance either end left less not pairing same');
    for (const { result } of read) {
      expect(result.readings.filter(({ text, reading }) => text === reading)).toEqual([]);
      expect(result.answers).toEqual([{ question: expect.stringMatching(/^Who /), answer: expect.any(String) }]);
    }
  });

  test.each(THEMES)('$title has distinct values for the largest puzzle', ({ order, topics }) => {
    const all = [NAME, ...topics, ...PERSONAL_TOPICS, ...('values' in order ? [order] : [])];
    const values = all.flatMap((topic) => topic.values);
    expect(Math.min(all.length, ...all.map((topic) => topic.values.length))).toBeGreaterThanOrEqual(LARGEST);
    expect(new Set(values).size).toBe(values.length);
  });

  test('the seed decides the text', () => {
    const textOf = (seed) => generatePuzzle({ rows: 3, categories: 3, seed }).text;
    expect(textOf(7)).toBe(textOf(7));
    expect(new Set([0, 1, -1, 2 ** 32, 2 ** 32 + 1].map(textOf)).size).toBe(5);
  });

  test.each([4, 'Name: Ada, Ben, Cleo, Dev\nPet: cat, dog, eel, fox\nDrink: tea, milk, cola, juice'])(
    'one seed gives each difficulty its own table: %j',
    (categories) => {
      for (const seed of [-1, ...seeds(effort(2, 6))]) {
        const tableAt = (difficulty) => `${generatePuzzle({ rows: 4, categories, seed, difficulty }).solution}`;
        expect(new Set([undefined, 'easy', 'medium', 'hard'].map(tableAt)).size).toBe(4);
      }
    },
  );

  test.each(['easy', 'medium', 'hard'] as const)('a puzzle asked to be %s is graded so', (difficulty) => {
    for (const seed of seeds(effort(2, 4))) {
      const generated = generatePuzzle({ rows: 5, categories: 4, seed, difficulty });
      const { puzzle } = readAndSolve(generated.text);
      expect(puzzle && difficultyOf(puzzle)).toBe(difficulty);
      expectSound(generated);
    }
  });
});

describe("from the user's categories", () => {
  test.each([
    'Name: Ann, Bob, Eve, Joe\nPet: cat, dog, fish, newt\nCar: Fiat, Ford, Kia, Saab',
    'Name: Ann, Bob, Eve\nHair: red, black, grey\nShirt: red, black, blue',
    'Word: left, not, either\nSign: and, first, between\nThing: same, or, next to',
    'House: 1, 2, 3, 4\nName: Ann, Bob, Eve, Joe\nAge: 40, 2, 30, 3',
    'Runner: Ann, Bob, Eve\nPlace: first, second, third\nShoe: red, blue, green',
    'Ship: Argo, Beagle, Bounty\nPrice: $1,000, $2,500, $1,500\nDay: Monday, Friday, Tuesday',
    'Parcel: box, tube, sack\nWeight: 0.1 kg, 0.3 kg, 0.2 kg',
    'City: Paris, Texas; Rome, Ohio; Bath, Maine\nBand: Who?; $&; 100%',
    'Имя: Аня, Боря, Вера\n色: 赤, 青, 緑',
    'A: a, b, c\nB: a, b, c',
    'Boats\n\nThey lie in a row.\n\nBoat: Ada, Bea, Cleo\nLength: 5 m, 7 m, 9 m',
  ])('%j gives sound puzzles on just those values', (categories) => {
    for (const seed of seeds(4)) {
      const puzzle = generatePuzzle({ categories, seed });
      expectSound(puzzle);
      expect(solveText(puzzle.text).categories).toEqual(solveText(categories).categories);
    }
  });

  test('a category that numbers the line is worded naturally', () => {
    const categories = 'House: 1, 2, 3, 4\nName: Ann, Bob, Eve, Joe\nColor: red, green, blue, pink';
    const clues = seeds(8).flatMap((seed) => cluesOf(generatePuzzle({ categories, seed }).text));
    expect(clues.join()).toMatch(/in the \w+ house/);
    expect(clues.join()).not.toMatch(/go(es)? with|\(House\)/);
  });

  test('a title and story are kept', () => {
    const categories = 'Pets\n\nIt is show day.\n\nName: Ann, Bob\nPet: cat, dog';
    expect(generatePuzzle({ categories, seed: 1 }).text).toMatch(/^Pets\n\nIt is show day\. /);
  });
});

test.each([
  [{ rows: 1 }, 'rows must be a whole number from 2 to 10, but is 1'],
  [{ rows: undefined }, 'rows must be a whole number'],
  [{ categories: 11 }, 'categories must be a whole number from 2 to 10, but is 11'],
  [{ seed: 0.5 }, 'the seed must be a whole number, but is 0.5'],
  [{ difficulty: 'toString' }, 'must be easy, medium or hard'],
  [{ size: 4 }, 'no option "size"'],
  [{ rows: 2, categories: 2, difficulty: 'hard' }, 'no hard puzzle of size 2x2'],
  [{ categories: 'Name: Ann, Bob\nPet: cat, dog' }, 'rows is 3, but each category has 2 values'],
  [{ categories: 'Name: Ann, Bob, Eve\nPet: cat, dog' }, 'line 2: categories of unequal length'],
  [{ categories: 'A: x, y, z\nB: p, q, r\n\nC u, v, w' }, 'line 4: "C u, v, w" is not a category line'],
  [{ maxSteps: 1 }, 'limit of 1 steps'],
  [{ signal: AbortSignal.abort() }, 'by its signal'],
])('%j is refused', (options, message) => {
  expect(() => generatePuzzle({ rows: 3, categories: 3, seed: 1, ...(options as object) })).toThrow(message);
});

test('a difference in money is written with its sign first', () => {
  const categories = 'Name: Ann, Bo, Cy\nPet: cat, dog, eel\nFee: £1, £2, £4';
  const clues = [1, 2, 3, 4, 5, 6].map((seed) => generatePuzzle({ categories, seed }).text).join('');
  expect(clues).toMatch(/is £\d (lower|higher) in fee/);
  expect(clues).not.toMatch(/\w £(s| )/);
});
