// The staircase grid: a block of cells for each pair of categories.
import type { Fact } from '../explain/index.js';
import { type GridPuzzle, type Item, itemKey, MOST_CATEGORIES, MOST_ROWS } from '../grid/model.js';
import { type Axis, axesOf } from '../headings.js';
import { escapeHtml, scrollBox } from './html.js';

const ITEM_COUNT = (MOST_CATEGORIES + 1) * MOST_ROWS;

/** A different number for each cell, whichever way round its items are given. */
export function cellKey(a: Item, b: Item): number {
  return a.category > b.category ? cellKey(b, a) : itemKey(a) * ITEM_COUNT + itemKey(b);
}

// Sizes are estimated in em, so that the style sheet can fit all of the grid to its box by choosing one font size.
const CELL = 1.7;
const LETTER = 0.62;
const BOLD = 1.13;
const WIDE_LETTERS = /[\p{Lu}mw@%\p{sc=Cyrillic}\u2e80-\uffff]/gu;
const WIDE_LETTER = 0.95;
const LINE = 1.2;
const PADDING = 1;
const WIDEST_LABEL = 14;

function widthOf(texts: readonly string[]): number {
  const widthOfOne = (text: string): number =>
    text.length * LETTER + (text.match(WIDE_LETTERS)?.length ?? 0) * (WIDE_LETTER - LETTER);
  return texts.reduce((most, text) => Math.max(most, widthOfOne(text)), 0);
}

const wordWidthOf = (texts: readonly string[]): number => widthOf(texts.flatMap((text) => text.split(/\s/)));

/** The class and the custom properties that `STAIRCASE_CSS` lays the table out by. */
function sizingAttributes(stairs: readonly Stair[]): string {
  const [{ across }] = stairs;
  const block = across[0].values.length * CELL;
  const allNames = [stairs[0], ...across].map(({ name }) => name);
  const longestName = widthOf(allNames) * BOLD;
  const longestWord = wordWidthOf(allNames) * BOLD;
  // A name runs along its block, unless that would break a word: then all names are turned to point away from the grid.
  const isTurned = longestWord > block - PADDING / 2;
  const names = isTurned
    ? Math.max(longestWord, Math.min(WIDEST_LABEL, longestName / 2 + PADDING)) + PADDING
    : Math.ceil(longestName / (block - PADDING / 2)) * LINE + PADDING;
  const rowLabels = stairs.flatMap(({ values }) => values);
  const labels = Math.max(wordWidthOf(rowLabels), Math.min(WIDEST_LABEL, widthOf(rowLabels))) + PADDING;
  const width = names + labels + across.length * block;
  const properties = Object.entries({ cell: CELL, block, names, labels, width, widest: WIDEST_LABEL }).map(
    ([name, size]) => `--em-${name}:${Number(size.toFixed(2))}`,
  );
  return `${isTurned ? 'class="turned" ' : ''}style="${properties.join(';')}"`;
}

function heading(scope: string, text: string, attributes = ''): string {
  return `<th scope="${scope}"${attributes}><span>${escapeHtml(text)}</span></th>`;
}

const edgeIf = (at: number, block: readonly string[]): string => (at === block.length - 1 ? ' data-edge' : '');

function headHtml(across: readonly Axis[]): string {
  const groups = across.map(({ values }) => `<colgroup span="${values.length}"></colgroup>`);
  const names = across.map(({ name, values }) => heading('colgroup', name, ` colspan="${values.length}"`));
  const labels = across.flatMap(({ values }) => values.map((value, at) => heading('col', value, edgeIf(at, values))));
  return `<colgroup><col class="names"><col class="labels"></colgroup>${groups.join('')}
<thead>
<tr><td class="corner" colspan="2" rowspan="2"></td>${names.join('')}</tr>
<tr>${labels.join('')}</tr>
</thead>`;
}

/** How a cell ends if it is empty, crossed or ticked. The largest grid has 400,000, so each is worded only once. */
const CELLS = [
  '></td>',
  ' class="no"><span role="img" aria-label="no">×</span></td>',
  ' class="yes"><span role="img" aria-label="yes">●</span></td>',
];

/** A band of rows, and the axes of its blocks. */
export type Stair = Axis & { readonly across: readonly Axis[] };

/** Going down in reverse makes each stair one block shorter than the last, and meets each pair of axes once. */
export function stairsOf(puzzle: GridPuzzle): Stair[] {
  const [first, ...rest] = axesOf(puzzle);
  const down = rest.length === 0 ? [] : [first, ...rest.slice(1).reverse()];
  return down.map((axis, at) => ({ ...axis, across: rest.slice(0, rest.length - at) }));
}

function stairHtml({ across, ...down }: Stair, marks: Uint8Array): string {
  const rows = down.values.map((label, row) => {
    const item = { category: down.category, value: row };
    const group = row === 0 ? heading('rowgroup', down.name, ` rowspan="${down.values.length}"`) : '';
    const cells = across.flatMap(({ category, values }) =>
      values.map((_, value) => `<td${edgeIf(value, values)}${CELLS[marks[cellKey(item, { category, value })]]}`),
    );
    return `<tr>${group}${heading('row', label)}${cells.join('')}</tr>`;
  });
  return `<tbody>\n${rows.join('\n')}\n</tbody>`;
}

/** The grid with `facts` marked. Empty if there is no pair of axes. */
export function staircaseHtml(puzzle: GridPuzzle, facts: readonly Fact[]): string {
  const stairs = stairsOf(puzzle);
  if (stairs.length === 0) return '';
  const marks = new Uint8Array(ITEM_COUNT ** 2);
  for (const { a, b, same } of facts) marks[cellKey(a, b)] = same ? 2 : 1;
  const parts = [headHtml(stairs[0].across), ...stairs.map((stair) => stairHtml(stair, marks))];
  return scrollBox('staircase', 'Logic grid', `<table ${sizingAttributes(stairs)}>\n${parts.join('\n')}\n</table>`);
}
