// The answer table: a line for each row of the puzzle, a column for each category.
import { type GridPuzzle, risingValues, type Solution } from '../grid/model.js';
import { type Axis, axesOf, valueOn } from './axes.js';
import { escapeHtml, scrollBox } from './html.js';

/** The axis that the rows are listed by, with its values in that order. It gives nothing away on a blank page. */
function leadingAxis(puzzle: GridPuzzle): Axis {
  const { order, categories } = puzzle;
  const axes = axesOf(puzzle);
  if (typeof order !== 'number') return axes[0];
  return { ...axes[order], values: risingValues(categories[order]).map((value) => axes[order].values[value]) };
}

/** Without a solution only the first column is filled in. */
export function answersHtml(puzzle: GridPuzzle, label: string, solution?: Solution): string {
  const leading = leadingAxis(puzzle);
  const others = axesOf(puzzle).filter(({ category }) => category !== leading.category);
  const head = [leading, ...others].map(({ name }) => `<th scope="col">${escapeHtml(name)}</th>`);
  const rows = leading.values.map((listed, row) => {
    const textOn = (axis: Axis): string => (solution ? axis.values[valueOn(axis, solution, row)] : '');
    const cells = others.map((axis) => `<td>${escapeHtml(textOn(axis))}</td>`);
    return `<tr><th scope="row">${escapeHtml(listed)}</th>${cells.join('')}</tr>`;
  });
  const table = ['<table>', `<thead><tr>${head.join('')}</tr></thead>`, '<tbody>', ...rows, '</tbody>', '</table>'];
  return scrollBox('answers', label, table.join('\n'));
}
