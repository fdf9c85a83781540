// The staircase grid: a block of cells for each pair of categories.
import type { Fact } from '../explain/index.js';
import { type GridPuzzle, type Item, itemKey, MOST_CATEGORIES, MOST_ROWS } from '../grid/model.js';
import { type Axis, axesOf } from './axes.js';
import { escapeHtml, scrollBox } from './html.js';

/** What a cell can show, as its classes. The largest grid has 400,000 cells, so each of these is worded only once. */
const STATES = ['', 'no', 'yes', 'no fresh', 'yes fresh'];

/** By `cellKey`: the cell's place in `STATES`. */
type Marks = Uint8Array;

const ITEM_COUNT = (MOST_CATEGORIES + 1) * MOST_ROWS;

function cellKey(a: Item, b: Item): number {
  return a.category > b.category ? cellKey(b, a) : itemKey(a) * ITEM_COUNT + itemKey(b);
}

function marksOf(facts: readonly Fact[], fresh: readonly Fact[]): Marks {
  const marks = new Uint8Array(ITEM_COUNT ** 2);
  for (const { a, b, same } of facts) marks[cellKey(a, b)] = same ? 2 : 1;
  for (const { a, b, same } of fresh) marks[cellKey(a, b)] = same ? 4 : 3;
  return marks;
}

// Sizes are estimated in em, so that the style sheet can fit all of the grid to its box by choosing one font size.
const CELL = 1.7;
const LETTER = 0.62;
const LINE = 1.2;
const PADDING = 1;
const WIDEST_LABEL = 14;

function widthOf(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 0) * LETTER;
}

/** The class and the custom properties that `STAIRCASE_CSS` lays the table out by. */
function sizingAttributes(across: readonly Axis[], down: readonly Axis[]): string {
  const block = across[0].values.length * CELL;
  const allNames = [...across, ...down].map(({ name }) => name);
  const longestName = widthOf(allNames);
  const longestWord = widthOf(allNames.flatMap((name) => name.split(/\s/)));
  // A name runs along its block, unless that would break a word: then all names are turned to point away from the grid.
  const isTurned = longestWord > block - PADDING / 2;
  const names = isTurned
    ? Math.min(WIDEST_LABEL, Math.max(longestWord, longestName / 2) + PADDING) + PADDING
    : Math.ceil(longestName / (block - PADDING / 2)) * LINE + PADDING;
  const labels = Math.min(WIDEST_LABEL, widthOf(down.flatMap(({ values }) => values))) + PADDING;
  const width = names + labels + across.length * block;
  const properties = Object.entries({ cell: CELL, block, names, labels, width, widest: WIDEST_LABEL }).map(
    ([name, size]) => `--em-${name}:${Number(size.toFixed(2))}`,
  );
  return `${isTurned ? 'class="turned" ' : ''}style="${properties.join(';')}"`;
}

function heading(scope: string, text: string, attributes = ''): string {
  return `<th scope="${scope}"${attributes}><span>${escapeHtml(text)}</span></th>`;
}

function headHtml(across: readonly Axis[]): string {
  const groups = across.map(({ values }) => `<colgroup span="${values.length}"></colgroup>`);
  const names = across.map(({ name, values }) => heading('colgroup', name, ` colspan="${values.length}"`));
  const labels = across.flatMap(({ values }) =>
    values.map((value, at) => heading('col', value, at === values.length - 1 ? ' class="edge"' : '')),
  );
  return `<colgroup><col class="names"><col class="labels"></colgroup>${groups.join('')}
<thead>
<tr><td class="corner" colspan="2" rowspan="2"></td>${names.join('')}</tr>
<tr>${labels.join('')}</tr>
</thead>`;
}

const CELLS = /* @__PURE__ */ STATES.map((state) => {
  if (state === '') return { inner: '<td></td>', edge: '<td class="edge"></td>' };
  const label = state.replace(' fresh', ', new');
  const sign = `<span role="img" aria-label="${label}">${state.startsWith('yes') ? '●' : '×'}</span>`;
  return { inner: `<td class="${state}">${sign}</td>`, edge: `<td class="${state} edge">${sign}</td>` };
});

function cellsHtml(item: Item, { category, values }: Axis, marks: Marks): string {
  const cells = values.map((_, value) => {
    const { inner, edge } = CELLS[marks[cellKey(item, { category, value })]];
    return value === values.length - 1 ? edge : inner;
  });
  return cells.join('');
}

function stairHtml({ category, name, values }: Axis, across: readonly Axis[], marks: Marks): string {
  const rows = values.map((label, value) => {
    const group = value === 0 ? heading('rowgroup', name, ` rowspan="${values.length}"`) : '';
    const cells = across.map((axis) => cellsHtml({ category, value }, axis, marks));
    return `<tr>${group}${heading('row', label)}${cells.join('')}</tr>`;
  });
  return `<tbody>\n${rows.join('\n')}\n</tbody>`;
}

/** The grid with `facts` and `fresh` marked, the latter highlighted. Empty if there is no pair of categories. */
export function staircaseHtml(puzzle: GridPuzzle, facts: readonly Fact[], fresh: readonly Fact[] = []): string {
  const [first, ...across] = axesOf(puzzle);
  if (across.length === 0) return '';
  // Going down in reverse makes each stair one block shorter than the last, and meets each pair once.
  const down = [first, ...across.slice(1).reverse()];
  const marks = marksOf(facts, fresh);
  const stairs = down.map((axis, at) => stairHtml(axis, across.slice(0, across.length - at), marks));
  const table = [`<table ${sizingAttributes(across, down)}>`, headHtml(across), ...stairs, '</table>'];
  return scrollBox('staircase', 'Logic grid', table.join('\n'));
}
