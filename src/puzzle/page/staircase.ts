// The staircase grid: a block of cells for each pair of categories.
import type { Fact } from '../explain/index.js';
import type { GridPuzzle, Item } from '../grid/model.js';
import { type Axis, axesOf } from './axes.js';
import { escapeHtml, scrollBox } from './html.js';

export { factsOf } from './axes.js';
export { STAIRCASE_CSS } from './staircase-style.js';

/** By `cellKey`. A cell that is absent is still open. */
type Marks = ReadonlyMap<string, { readonly same: boolean; readonly isFresh: boolean }>;

// Sizes in em, so that the style sheet can fit the whole grid to its box by choosing one font size.
const CELL = 1.7;
const LETTER = 0.6;
const LINE = 1.2;
const PADDING = 1;
const WIDEST_LABEL = 13;

function cellKey(a: Item, b: Item): string {
  return a.category > b.category ? cellKey(b, a) : `${a.category} ${a.value} ${b.category} ${b.value}`;
}

function marksOf(facts: readonly Fact[], fresh: readonly Fact[]): Marks {
  const entries = (some: readonly Fact[], isFresh: boolean) =>
    some.map(({ a, b, same }) => [cellKey(a, b), { same, isFresh }] as const);
  return new Map([...entries(facts, false), ...entries(fresh, true)]);
}

function widthOf(texts: readonly string[]): number {
  return Math.max(...texts.map((text) => text.length)) * LETTER;
}

/** The custom properties that `STAIRCASE_CSS` lays the table out by. */
function sizesOf(across: readonly Axis[], down: readonly Axis[]): string {
  const count = across[0].values.length;
  const block = count * CELL;
  const nameLines = Math.ceil(widthOf(down.map(({ name }) => name)) / (block - PADDING / 2));
  const names = Math.max(1, nameLines) * LINE + PADDING;
  const labels = Math.min(WIDEST_LABEL, widthOf(down.flatMap(({ values }) => values))) + PADDING;
  const width = names + labels + across.length * block;
  return Object.entries({ cell: CELL, block, names, labels, width, widest: WIDEST_LABEL + PADDING })
    .map(([name, size]) => `--em-${name}:${Number(size.toFixed(2))}`)
    .join(';');
}

function classes(...names: (string | false | undefined)[]): string {
  const list = names.filter(Boolean).join(' ');
  return list === '' ? '' : ` class="${list}"`;
}

function heading(scope: string, text: string, attributes = ''): string {
  return `<th scope="${scope}"${attributes}><span>${escapeHtml(text)}</span></th>`;
}

function headHtml(across: readonly Axis[]): string {
  const groups = across.map(({ values }) => `<colgroup span="${values.length}"></colgroup>`);
  const names = across.map(({ name, values }) => heading('colgroup', name, ` colspan="${values.length}"`));
  const labels = across.flatMap(({ values }) =>
    values.map((value, at) => heading('col', value, classes(at === values.length - 1 && 'edge'))),
  );
  return `<colgroup><col class="names"><col class="labels"></colgroup>${groups.join('')}
<thead>
<tr><td class="corner" colspan="2" rowspan="2"></td>${names.join('')}</tr>
<tr>${labels.join('')}</tr>
</thead>`;
}

function cellsHtml(item: Item, { category, values }: Axis, marks: Marks): string {
  const cells = values.map((_, value) => {
    const mark = marks.get(cellKey(item, { category, value }));
    const word = mark && (mark.same ? 'yes' : 'no');
    const label = mark?.isFresh ? `${word}, new` : word;
    const sign = mark ? `<span role="img" aria-label="${label}">${mark.same ? '●' : '×'}</span>` : '';
    return `<td${classes(word, mark?.isFresh && 'fresh', value === values.length - 1 && 'edge')}>${sign}</td>`;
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
  const table = [`<table style="${sizesOf(across, down)}">`, headHtml(across), ...stairs, '</table>'];
  return scrollBox('staircase', 'Logic grid', table.join('\n'));
}
