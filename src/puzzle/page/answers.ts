// The answer table: a line for each row of the puzzle, a column for each category.
import { type GridPuzzle, risingValues, type Solution } from '../grid/model.js';
import { type Axis, axesOf, valueOn } from './axes.js';
import { escapeHtml, scrollBox } from './html.js';

/** Without a solution only the first column is filled in. */
export function answersHtml(puzzle: GridPuzzle, label: string, solution?: Solution): string {
  const { order, categories } = puzzle;
  const others = axesOf(puzzle);
  // The rows are listed by this axis, so its column gives nothing away on a blank page.
  const [leading] = others.splice(typeof order === 'number' ? order : 0, 1);
  const listed = typeof order === 'number' ? risingValues(categories[order]) : [...leading.values.keys()];
  const head = [leading, ...others].map(({ name }) => `<th scope="col">${escapeHtml(name)}</th>`);
  const rows = listed.map((value, row) => {
    const textOn = (axis: Axis): string => (solution ? axis.values[valueOn(axis, solution, row)] : '');
    const cells = others.map((axis) => `<td>${escapeHtml(textOn(axis))}</td>`);
    return `<tr><th scope="row">${escapeHtml(leading.values[value])}</th>${cells.join('')}</tr>`;
  });
  const table = ['<table>', `<thead><tr>${head.join('')}</tr></thead>`, '<tbody>', ...rows, '</tbody>', '</table>'];
  return scrollBox('answers', label, table.join('\n'));
}
