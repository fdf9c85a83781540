// Draws clues at random from those that are true of a table.
import { boardOf, holds } from '../grid/meaning.js';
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

/** A true clue that `rival` breaks. The sort is drawn first, so that weak sorts are not crowded out. */
export function drawClue(
  setting: Setting,
  table: Solution,
  rival: Solution,
  mix: Mix,
  random: Random,
): Clue | undefined {
  const { categories, scales } = setting.vocabulary;
  const [board, rivalBoard] = [boardOf(table, categories), boardOf(rival, categories)];
  const sort: keyof Mix = random.pick(Object.entries(mix).flatMap(([name, weight]) => Array(weight).fill(name)));
  for (let tries = 0; tries < 8 * table.length; tries++) {
    const clue = draw();
    if (clue && holds(clue, board) && !holds(clue, rivalBoard)) return clue;
  }
  return undefined;

  /** The values of a category that numbers a line are read as positions. */
  function item(row: number, category: number): Item {
    if (setting.line && category === setting.order) return { category: POSITION, value: row };
    return { category, value: table[row][category] };
  }

  /** Undefined if the grid is too small for the sort, or the setting has no use for it. */
  function draw(): Clue | undefined {
    const [row, second, third] = random.shuffled([...table.keys()]);
    const [one, two, ...others] = random.shuffled([...categories.keys()]);
    const notOne = (): number => random.pick([two, ...others]);
    const a = item(row, one);
    const [subject, object] = [Math.min(one, two), Math.max(one, two)];
    const same: Clue = { kind: 'same', a: item(row, subject), b: item(row, object) };
    // With two rows, these would be true of any table, or a long way to say something short.
    if (third === undefined && ['neither', 'either', 'pairing', 'near', 'between'].includes(sort)) return undefined;
    switch (sort) {
      case 'same':
        return same;
      case 'place':
        return setting.order === 'line' ? { kind: 'same', a, b: { category: POSITION, value: row } } : same;
      case 'not':
        return { kind: 'not', clue: { ...same, b: item(second, object) } };
      case 'neither':
        return { kind: 'different', items: [item(second, two), item(third, notOne()), a] };
      case 'either': {
        const [b, c] = random.shuffled([item(row, two), item(second, notOne())]);
        return { kind: 'either', a, b, c };
      }
      case 'pairing': {
        const last = notOne();
        const [c, d] = random.shuffled([item(row, two), item(second, last)]);
        const unused = [one, ...others].filter((category) => category !== last);
        return { kind: 'pairing', a, b: item(second, random.pick(unused)), c, d };
      }
      default:
        return setting.line ? inLine([row, second, third]) : onScale([row, second]);
    }
  }

  /** An item of each row, from any category but the one that they are compared in. */
  function itemsOf(rows: readonly number[], compared: unknown): Item[] {
    const others = [...categories.keys()].filter((category) => category !== compared);
    return rows.map((row) => item(row, random.pick(others)));
  }

  function inLine(rows: readonly number[]): Clue | undefined {
    const [a, b, c] = itemsOf(rows.slice(0, table.length), setting.order);
    const by = Math.abs(rows[0] - rows[1]);
    if (sort === 'order') return { kind: 'left', a, b };
    if (sort === 'between') return random.below(4) === 0 ? { kind: 'end', a } : { kind: 'between', a, b, c };
    // Mostly neighbours, as a person would set them.
    if (by > random.pick([1, 1, 2, 3])) return undefined;
    return { kind: sort === 'offset' ? 'left' : 'distance', a, b, by };
  }

  function onScale(rows: readonly number[]): Clue | undefined {
    const [category] = scales;
    const [a, b] = itemsOf(rows, category);
    if (sort !== 'offset') return { kind: 'less', a, b, category };
    const gap = (unit?: string): number => board.amountOf(b, category, unit) - board.amountOf(a, category, unit);
    if (gap('place') < 1 || gap('place') > 3) return undefined;
    return { kind: 'less', a, b, category, by: Number(gap().toPrecision(12)), unit: unitOf(categories[category]) };
  }
}
