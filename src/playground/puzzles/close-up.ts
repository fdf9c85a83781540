// The few rows and columns of the grid that hold a step's cells, for a screen too small to show them in place.
import { wordItem } from '../../puzzle/english/wording.js';
import type { Fact } from '../../puzzle/explain/index.js';
import { type GridPuzzle, type Item, itemKey } from '../../puzzle/grid/model.js';
import { element } from '../elements.js';
import { paintCell } from './board.js';
import { keyOf, type Sign } from './marks.js';

/** Headings with more letters than this in all would not fit side by side on a phone. */
const MOST_LETTERS_ACROSS = 28;

const distinct = (items: readonly Item[]): Item[] =>
  [...new Map(items.map((item) => [itemKey(item), item])).values()].sort((a, b) => itemKey(a) - itemKey(b));

export function closeUp(
  { categories }: GridPuzzle,
  cells: readonly Fact[],
  signs: ReadonlyMap<number, Sign>,
): HTMLElement {
  const sides = [distinct(cells.map(({ a }) => a)), distinct(cells.map(({ b }) => b))];
  const [rows, columns] = sides.sort((one, other) => one.length - other.length);
  const fresh = new Set(cells.map(keyOf));
  const nameOf = (item: Item): string => wordItem(item, categories);
  const heading = (item: Item, scope: string): HTMLElement =>
    element('th', { scope }, element('span', {}, nameOf(item)));
  const cell = (a: Item, b: Item): HTMLElement => {
    const view = element('td');
    const key = keyOf({ a, b });
    if (a.category === b.category) view.className = 'void';
    else paintCell(view, `${nameOf(a)}, ${nameOf(b)}`, signs.get(key), fresh.has(key) ? 'fresh' : undefined);
    return view;
  };
  const isTurned = columns.map(nameOf).join('').length > MOST_LETTERS_ACROSS;
  return element(
    'table',
    { className: isTurned ? 'close-up turned' : 'close-up', ariaLabel: 'The cells of this step' },
    element('tr', {}, element('td', { className: 'corner' }), ...columns.map((item) => heading(item, 'col'))),
    ...rows.map((a) => element('tr', {}, heading(a, 'row'), ...columns.map((b) => cell(a, b)))),
  );
}
