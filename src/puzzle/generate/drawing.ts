// Draws clues at random from those that are true of a table.
import { type Board, boardOf, holds } from '../grid/meaning.js';
import { type Category, type Clue, type Item, POSITION, risingValues, type Solution } from '../grid/model.js';
import type { Random } from './random.js';
import type { Setting } from './setting.js';

/** Row by row, the category that orders the rows rises and the others are shuffled. */
export function drawTable({ vocabulary: { categories }, order }: Setting, random: Random): Solution {
  const columns = categories.map((category, at) =>
    at === order ? risingValues(category) : random.shuffled([...category.values.keys()]),
  );
  return columns[0].map((_value, row) => columns.map((column) => column[row]));
}

/** The unit that a category's amounts are in, if it has a name. */
function unitOf({ amounts = [], units = {} }: Category): string | undefined {
  return Object.keys(units).find((unit) => unit !== 'place' && units[unit].every((size, at) => size === amounts[at]));
}

/** How often each sort of clue is drawn. Those about order are worded for a line or a scale, as the setting has it. */
export type Mix = Readonly<
  Record<'same' | 'place' | 'offset' | 'not' | 'neither' | 'either' | 'pairing' | 'order' | 'near' | 'between', number>
>;

export class ClueDrawer {
  private readonly board: Board;
  private readonly categories: readonly Category[];

  constructor(
    private readonly setting: Setting,
    private readonly table: Solution,
    private readonly random: Random,
  ) {
    this.categories = setting.vocabulary.categories;
    this.board = boardOf(table, this.categories);
  }

  /** A true clue that `rival` breaks. The sort is drawn first, so that weak sorts are not crowded out. */
  against(rival: Solution, mix: Mix): Clue | undefined {
    const rivalBoard = boardOf(rival, this.categories);
    const sort: keyof Mix = this.random.pick(Object.entries(mix).flatMap(([name, weight]) => Array(weight).fill(name)));
    for (let tries = 0; tries < 8 * this.table.length; tries++) {
      const clue = this.draw(sort);
      if (clue && holds(clue, this.board) && !holds(clue, rivalBoard)) return clue;
    }
    return undefined;
  }

  /** The values of a category that numbers a line are read as positions. */
  private item(row: number, category: number): Item {
    if (this.setting.line && category === this.setting.order) return { category: POSITION, value: row };
    return { category, value: this.table[row][category] };
  }

  /** Undefined if the grid is too small for the sort, or the setting has no use for it. */
  private draw(sort: keyof Mix): Clue | undefined {
    const { random, setting } = this;
    const [row, second, third] = random.shuffled([...this.table.keys()]);
    const [one, two, ...others] = random.shuffled([...this.categories.keys()]);
    const notOne = (): number => random.pick([two, ...others]);
    const a = this.item(row, one);
    const [subject, object] = [Math.min(one, two), Math.max(one, two)];
    const same: Clue = { kind: 'same', a: this.item(row, subject), b: this.item(row, object) };
    // With two rows, these would be true of any table, or a long way to say something short.
    if (third === undefined && ['neither', 'either', 'pairing', 'near', 'between'].includes(sort)) return undefined;
    switch (sort) {
      case 'same':
        return same;
      case 'place':
        return setting.order === 'line' ? { kind: 'same', a, b: { category: POSITION, value: row } } : same;
      case 'not':
        return { kind: 'not', clue: { ...same, b: this.item(second, object) } };
      case 'neither':
        return { kind: 'different', items: [this.item(second, two), this.item(third, notOne()), a] };
      case 'either': {
        const [b, c] = random.shuffled([this.item(row, two), this.item(second, notOne())]);
        return { kind: 'either', a, b, c };
      }
      case 'pairing': {
        const last = notOne();
        const [c, d] = random.shuffled([this.item(row, two), this.item(second, last)]);
        const unused = [one, ...others].filter((category) => category !== last);
        return { kind: 'pairing', a, b: this.item(second, random.pick(unused)), c, d };
      }
      default:
        return setting.line ? this.inLine(sort, [row, second, third]) : this.onScale(sort === 'offset', [row, second]);
    }
  }

  /** An item of each row, from any category but the one that they are compared in. */
  private itemsOf(rows: readonly number[], compared: unknown): Item[] {
    const categories = [...this.categories.keys()].filter((category) => category !== compared);
    return rows.map((row) => this.item(row, this.random.pick(categories)));
  }

  private inLine(sort: keyof Mix, rows: readonly number[]): Clue | undefined {
    const [a, b, c] = this.itemsOf(rows.slice(0, this.table.length), this.setting.order);
    const by = Math.abs(rows[0] - rows[1]);
    if (sort === 'order') return { kind: 'left', a, b };
    if (sort === 'between') return this.random.below(4) === 0 ? { kind: 'end', a } : { kind: 'between', a, b, c };
    // Mostly neighbours, as a person would set them.
    if (by > this.random.pick([1, 1, 2, 3])) return undefined;
    return { kind: sort === 'offset' ? 'left' : 'distance', a, b, by };
  }

  private onScale(isExact: boolean, rows: readonly number[]): Clue | undefined {
    const [category] = this.setting.vocabulary.scales;
    const [a, b] = this.itemsOf(rows, category);
    if (!isExact) return { kind: 'less', a, b, category };
    const gap = (unit?: string): number =>
      this.board.amountOf(b, category, unit) - this.board.amountOf(a, category, unit);
    if (gap('place') < 1 || gap('place') > 3) return undefined;
    return { kind: 'less', a, b, category, by: Number(gap().toPrecision(12)), unit: unitOf(this.categories[category]) };
  }
}
