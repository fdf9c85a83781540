import { run, runAll } from 'relato';
import { expect, test } from 'vitest';
import { queens } from '../../puzzles/queens.js';
import { sendMoreMoney } from '../../puzzles/send-more-money.js';
import { hardSudoku, sudoku } from '../../puzzles/sudoku.js';

test('N queens has the known numbers of solutions', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => runAll((columns) => queens(n, columns)).length);
  expect(counts).toEqual([1, 0, 0, 2, 10, 4, 40, 92]);
});

test('40 queens, whose domains are wider than a word', () => {
  const [columns] = run(1, (q) => queens(40, q));
  for (const slope of [-1, 0, 1]) expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(40);
});

test('SEND + MORE = MONEY has one solution', () => {
  const answers = runAll((send, more, money) => sendMoreMoney(send, more, money));
  expect(answers.map((words) => words.map((word) => word.join('')))).toEqual([['9567', '1085', '10652']]);
});

test('the hard Sudoku has one solution', () => {
  expect(runAll((grid) => sudoku(hardSudoku, grid)).map((rows) => rows.map((row) => row.join('')).join(' '))).toEqual([
    '812753649 943682175 675491283 154237896 369845721 287169534 521974368 438526917 796318452',
  ]);
});

test('a Sudoku with clashing clues has no solution, and a short one is refused', () => {
  expect(runAll((grid) => sudoku('11'.padEnd(81, '.'), grid))).toEqual([]);
  expect(() => runAll((grid) => sudoku('123', grid))).toThrow('81 marks');
});
