// The staircase grid as a control: it shows marks, and takes them by mouse, touch and keyboard.
import type { Fact } from '../../puzzle/explain/index.js';
import type { GridPuzzle, Item } from '../../puzzle/grid/model.js';
import { staircaseHtml, stairsOf } from '../../puzzle/page/staircase.js';
import { element } from '../elements.js';
import type { Advice } from './advice.js';
import { keyOf, type Sign } from './marks.js';

/** What a cell is to hold: a tick, a cross or nothing. */
type Entry = boolean | undefined;

export type OnEntry = (a: Item, b: Item, same: Entry) => void;

interface Cell extends Pick<Fact, 'a' | 'b'> {
  readonly view: HTMLTableCellElement;
  readonly name: string;
  readonly row: number;
  readonly column: number;
}

/** In pixels: the least room under the headings that is worth scrolling in. */
const LEAST_ROOM = 96;
const GLYPHS = { yes: '✓', no: '×', implied: '×' };
const SPOKEN = { yes: 'yes', no: 'no', implied: 'ruled out by a tick' };
const NOTED = { fresh: ', new', wrong: ', wrong' };
const ENTRY_KEYS = new Map<string, Entry>([
  ['x', false],
  ['o', true],
  ['backspace', undefined],
  ['delete', undefined],
]);

/** Does nothing to a cell that looks so already, as a large grid has thousands. */
export function paintCell(view: HTMLElement, name: string, sign?: Sign, note?: keyof typeof NOTED): void {
  const className = [sign, note].filter(Boolean).join(' ');
  if (view.className === className && view.ariaLabel !== null) return;
  view.className = className;
  view.textContent = sign ? GLYPHS[sign] : '';
  view.ariaLabel = `${name}: ${sign ? SPOKEN[sign] : 'empty'}${note ? NOTED[note] : ''}`;
}

/** Empty, then a cross, then a tick. */
function nextEntry({ classList }: HTMLElement): Entry {
  return classList.contains('yes') ? undefined : classList.contains('no');
}

export class Board {
  readonly view: HTMLElement;
  private readonly table: HTMLTableElement;
  private readonly rows: Cell[][];
  private readonly byView = new Map<EventTarget | null, Cell>();
  /** The one cell that Tab stops at. */
  private cursor: Cell;

  /** The puzzle must have two axes or more. */
  constructor(puzzle: GridPuzzle, onEntry: OnEntry) {
    // `staircaseHtml` escapes the puzzle's words.
    this.view = element('div', { innerHTML: staircaseHtml(puzzle, []) }).firstElementChild as HTMLElement;
    this.view.tabIndex = -1;
    this.table = this.view.firstElementChild as HTMLTableElement;
    Object.assign(this.table, { role: 'grid', ariaLabel: 'Your marks' });
    const lines = this.table.querySelectorAll('tbody tr');
    const headed = stairsOf(puzzle).flatMap(({ across, ...down }) =>
      down.values.map((label, value) => ({ a: { category: down.category, value }, label, across })),
    );
    this.rows = headed.map(({ a, label, across }, row) => {
      const views = lines[row].querySelectorAll('td');
      const columns = across.flatMap(({ category, values }) =>
        values.map((text, value) => ({ b: { category, value }, name: `${label}, ${text}` })),
      );
      return columns.map(({ b, name }, column) => ({ a, b, name, row, column, view: views[column] }));
    });
    for (const cell of this.rows.flat()) this.byView.set(cell.view, cell);
    this.cursor = this.rows[0][0];
    this.cursor.view.tabIndex = 0;
    this.listen(onEntry);
  }

  focus(): void {
    this.cursor.view.focus({ preventScroll: true });
  }

  paint(signs: ReadonlyMap<number, Sign>, advice: Advice | undefined, isLocked: boolean): void {
    const noted = new Set(advice?.cells.map(keyOf));
    const note = advice?.tone === 'wrong' ? 'wrong' : 'fresh';
    if (advice === undefined) this.view.style.maxHeight = '';
    this.table.ariaReadOnly = String(isLocked);
    for (const cell of this.byView.values()) {
      paintCell(cell.view, cell.name, signs.get(keyOf(cell)), noted.has(keyOf(cell)) ? note : undefined);
    }
  }

  /** Fits the grid's box to the screen and scrolls it to the highlighted cells. Says whether all are then in view. */
  revealNoted(): boolean {
    const room = innerHeight - this.view.getBoundingClientRect().top;
    this.view.style.maxHeight = room >= (this.table.tHead?.offsetHeight ?? 0) + LEAST_ROOM ? `${room}px` : '';
    const noted = [...this.table.querySelectorAll('.fresh, .wrong')];
    for (const view of noted.toReversed()) this.scrollTo(view);
    return noted.every((view) => {
      const { left, top, right, bottom } = view.getBoundingClientRect();
      return [document.elementFromPoint(left + 2, top + 2), document.elementFromPoint(right - 2, bottom - 2)].every(
        (found) => found === view,
      );
    });
  }

  /** Clear of the headings, which stay in place over the cells. */
  private scrollTo(view: Element): void {
    const [cell, box] = [view.getBoundingClientRect(), this.view.getBoundingClientRect()];
    const left = view.parentElement?.querySelector('[scope="row"]')?.getBoundingClientRect().right ?? box.left;
    const top = this.table.tHead?.getBoundingClientRect().bottom ?? box.top;
    this.view.scrollBy(
      Math.min(cell.left - left, Math.max(0, cell.right - box.left - this.view.clientWidth)),
      Math.min(cell.top - top, Math.max(0, cell.bottom - box.top - this.view.clientHeight)),
    );
  }

  private listen(onEntry: OnEntry): void {
    const on = <Name extends 'click' | 'contextmenu' | 'keydown' | 'pointerover'>(
      name: Name,
      handle: (cell: Cell, event: HTMLElementEventMap[Name]) => void,
    ): void =>
      this.table.addEventListener(name, (event) => {
        const cell = this.byView.get(event.target);
        if (cell) handle(cell, event);
      });
    const enter = (cell: Cell, entry: Entry, event: Event): void => {
      event.preventDefault();
      this.moveTo(cell);
      onEntry(cell.a, cell.b, entry);
    };
    on('click', (cell, event) => enter(cell, nextEntry(cell.view), event));
    on('contextmenu', (cell, event) => enter(cell, cell.view.classList.contains('yes') ? undefined : true, event));
    on('pointerover', (cell) => this.lightHeadings(cell));
    on('keydown', (cell, event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === ' ' || key === 'enter') return enter(cell, nextEntry(cell.view), event);
      if (ENTRY_KEYS.has(key)) return enter(cell, ENTRY_KEYS.get(key), event);
      const reached = this.reached(cell, event.key);
      if (reached === undefined) return;
      event.preventDefault();
      this.moveTo(reached);
      this.scrollTo(reached.view);
      reached.view.scrollIntoView({ block: 'nearest' });
    });
  }

  /** At an edge it is the same cell. Undefined for a key that does not move. */
  private reached(cell: Cell, key: string): Cell | undefined {
    const { row, column } = cell;
    const places: Record<string, [number, number] | undefined> = {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [row, 0],
      End: [row, this.rows[row].length - 1],
    };
    const place = places[key];
    return place && (this.rows[place[0]]?.[place[1]] ?? cell);
  }

  private moveTo(cell: Cell): void {
    const left = this.cursor;
    this.cursor = cell;
    cell.view.tabIndex = 0;
    this.focus();
    if (left !== cell) left.view.removeAttribute('tabindex');
    this.lightHeadings(cell);
  }

  private lightHeadings({ view, column }: Cell): void {
    for (const heading of this.table.querySelectorAll('th.lit')) heading.classList.remove('lit');
    view.parentElement?.querySelector('[scope="row"]')?.classList.add('lit');
    this.table.querySelectorAll('[scope="col"]')[column].classList.add('lit');
  }
}
