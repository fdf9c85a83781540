// What a puzzle's tables are headed by, and what a solution says about each pair of headings.
import type { Fact } from '../explain/index.js';
import { type Category, type GridPuzzle, type Item, POSITION, type Solution } from '../grid/model.js';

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

/** The number of the value that a row of a solution has on an axis. */
export function valueOn({ category }: Axis, solution: Solution, row: number): number {
  return category === POSITION ? row : solution[row][category];
}

/** Every cell of the staircase grid, as a solution fills it in. */
export function factsOf(puzzle: GridPuzzle, solution: Solution): Fact[] {
  const itemsByRow = axesOf(puzzle).map((axis): Item[] =>
    solution.map((_, row) => ({ category: axis.category, value: valueOn(axis, solution, row) })),
  );
  const block = (some: Item[], others: Item[]): Fact[] =>
    some.flatMap((a, row) => others.map((b, otherRow) => ({ a, b, same: row === otherRow })));
  return itemsByRow.flatMap((some, at) => itemsByRow.slice(at + 1).flatMap((others) => block(some, others)));
}
