// What a puzzle's tables are headed by, and what a solution says about each pair of headings.
import type { Fact } from './explain/narrator.js';
import { type Category, type GridPuzzle, type Item, POSITION, type Solution } from './grid/model.js';

/** A category, or the positions of rows that stand in a line. */
export interface Axis extends Category {
  readonly category: number;
}

export function axesOf({ categories, order }: GridPuzzle): Axis[] {
  const axes = categories.map(({ name, values }, category) => ({ category, name, values }));
  if (order !== 'line') return axes;
  const values = categories[0].values.map((_, place) => String(place + 1));
  return [{ category: POSITION, name: 'Position', values }, ...axes];
}

/** The place among the axes of the one by which the rows are listed. */
export const leadingAxis = ({ order }: GridPuzzle): number => (typeof order === 'number' ? order : 0);

/** Each row of a solution, as an item on each axis. */
export function itemRows(puzzle: GridPuzzle, solution: Solution): Item[][] {
  const axes = axesOf(puzzle);
  return solution.map((values, row) => axes.map(({ category }) => ({ category, value: values[category] ?? row })));
}

/** Every cell of the staircase grid, as a solution fills it in. */
export function factsOf(puzzle: GridPuzzle, solution: Solution): Fact[] {
  const rows = itemRows(puzzle, solution);
  const between = (row: Item[], other: Item[]): Fact[] =>
    row.flatMap((a, axis) => other.slice(axis + 1).map((b) => ({ a, b, same: row === other })));
  return rows.flatMap((row) => rows.flatMap((other) => between(row, other)));
}
