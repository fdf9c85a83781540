// Fill the grid so that each row, column and 3 × 3 box holds the digits 1 to 9.
import { eq, fresh, type Goal, type Var } from 'relato';
import { distinct, range, within } from 'relato/fd';

/** Arto Inkala's puzzle of 2012, which was made to be hard. */
export const hardSudoku = `
  8.. ... ...
  ..3 6.. ...
  .7. .9. 2..

  .5. ..7 ...
  ... .45 7..
  ... 1.. .3.

  ..1 ... .68
  ..8 5.. .1.
  .9. ... 4..`;

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const third = (index: number): number => Math.floor(index / 3);

/** `grid` is the rows of a solution. `clues` has 81 marks, with `.` or `0` for a blank; spaces do not count. */
export function sudoku(clues: string, grid: Var<number[][]>): Goal {
  const marks = clues.replace(/\s/g, '');
  if (!/^[\d.]{81}$/.test(marks)) throw new Error('a Sudoku is 81 marks, each a digit or a dot');
  return fresh<number>(81, (blanks) => {
    const cells = blanks.map((blank, at) => Number(marks[at]) || blank);
    const rows = NINE.map((row) => NINE.map((column) => cells[9 * row + column]));
    const columns = NINE.map((column) => rows.map((row) => row[column]));
    const boxes = NINE.map((box) => NINE.map((at) => rows[3 * third(box) + third(at)][3 * (box % 3) + (at % 3)]));
    return [eq(grid, rows), within(cells, range(1, 9)), [...rows, ...columns, ...boxes].map((unit) => distinct(unit))];
  });
}
