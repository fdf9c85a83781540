import fc from 'fast-check';
import { beforeo, eq, runAll } from 'relato';
import { solvePuzzle } from 'relato/puzzle';
import { describe, expect, test, vi } from 'vitest';
import { couch } from '../../puzzles/couch.js';
import { einstein, house } from '../../puzzles/einstein.js';
import { friends } from '../../puzzles/friends.js';
import { zoo } from '../../puzzles/zoo.js';
import { effort } from '../support/effort.js';

const CASES = [
  {
    puzzle: friends,
    rows: ['first,Simon,Vancouver,soccer', 'second,Mike,Calgary,ice hockey', 'third,Julie,Edmonton,rowing'],
    sentences: ["Julie's sport is rowing.", 'Mike is from Calgary.', 'Simon came first.'],
  },
  {
    puzzle: couch,
    rows: [
      '1,Joshua,13,green,horror,popcorn',
      '2,Simon,12,red,comedy,chocolate',
      '3,Nicholas,14,black,action,crackers',
      '4,Daniel,10,white,thriller,cookies',
    ],
    sentences: ['The boy in white prefers thriller films.', 'Simon wears the red shirt.', 'Daniel is 10.'],
  },
  {
    puzzle: zoo,
    rows: ['Ellie,zebra,Cornetto,Grandma', 'Emily,giraffe,Twister,Aunt', 'Jessica,elephant,Magnum,Mum'],
    sentences: ['Ellie liked the zebra best.'],
  },
  {
    puzzle: einstein,
    rows: [
      '1,yellow,Norwegian,Dunhill,cat,water',
      '2,blue,Dane,Blend,horse,tea',
      '3,red,Brit,Pall Mall,bird,milk',
      '4,green,German,Prince,fish,coffee',
      '5,white,Swede,Bluemaster,dog,beer',
    ],
    sentences: ['The German keeps the fish.'],
  },
];

const withClues = (puzzle, change) => ({
  ...puzzle,
  clues: (structure) => Object.fromEntries(change(Object.entries(puzzle.clues(structure)), structure)),
});

describe.each(CASES)('$puzzle.title', ({ puzzle, rows, sentences }) => {
  test('has one solution, the right one, and the right answers', () => {
    const { status, solutions } = solvePuzzle(puzzle);
    expect(status).toBe('unique');
    expect(solutions.map(({ structure }) => structure.map((row) => Object.values(row).join()))).toEqual([rows]);
    expect(solutions[0].answers.map(({ sentence }) => sentence)).toEqual(sentences);
  });

  test('gives the same under shuffled clues', () => {
    const expected = solvePuzzle(puzzle);
    const shuffle = (clues, seed) =>
      fc.sample(fc.shuffledSubarray(clues, { minLength: clues.length }), { seed, numRuns: 1 })[0];
    for (const seed of effort([1], [1, 2, 3, 4])) {
      expect(solvePuzzle(withClues(puzzle, (clues) => shuffle(clues, seed)))).toEqual(expected);
    }
  });
});

test('Einstein has 7 solutions if the green house is only somewhere left of the white one', () => {
  const loose = withClues(einstein, (clues, street) =>
    clues.with(3, ['4.', beforeo(house({ colour: 'green' }), house({ colour: 'white' }), street)]),
  );
  const { status, solutions } = solvePuzzle(loose);
  expect([status, solutions.length]).toEqual(['multiple', 7]);
});

test('the zoo has one proof, not just one solution', () => {
  const { structure, clues } = zoo;
  expect(runAll((visits) => [eq(visits, structure), Object.values(clues(visits))])).toHaveLength(1);
});

test('the main program prints every table and answer', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import('../../puzzles/main.js');
  const printed = log.mock.calls.join('\n');
  log.mockRestore();
  for (const { rows, sentences } of CASES) {
    expect(printed.replace(/ {2,}/g, ',')).toContain(rows.join('\n'));
    for (const sentence of sentences) expect(printed).toContain(sentence);
  }
});
