// What each clue means, and the only place that says so.
import {
  amountsIn,
  type Bound,
  type Category,
  type Clue,
  type Item,
  type Measure,
  POSITION,
  rowIn,
  type Solution,
} from './model.js';

/** A grid that is filled in, at least for the items that a clue names. */
export interface Board {
  readonly rowCount: number;
  /** Counts from 0 at the left. */
  rowOf(item: Item): number;
  /** The amount that the item's row has in a category. */
  amountOf(item: Item, category: number, unit?: string): number;
}

export function boardOf(solution: Solution, categories: readonly Category[]): Board {
  return {
    rowCount: solution.length,
    rowOf: (item) => rowIn(solution, item),
    amountOf: (item, scale, unit) => amountsIn(categories[scale], unit)[solution[rowIn(solution, item)][scale]],
  };
}

/** Amounts may be decimals, in which 0.1 + 0.2 is not quite 0.3. */
const RELATIVE_TOLERANCE = 8 * Number.EPSILON;

const sum = (amounts: readonly number[]): number =>
  new Set(amounts).size < amounts.length ? Number.NaN : amounts.reduce((total, amount) => total + amount, 0);

/** NaN meets no bound: a row is not added to itself, nor is it any distance from itself. */
const RULES: Record<Measure['rule'], (amounts: readonly number[]) => number> = {
  below: ([a, b]) => b - a,
  apart: ([a, b]) => Math.abs(a - b) || Number.NaN,
  times: ([a, b]) => a / b,
  total: sum,
  surplus: ([a, ...others]) => a - sum(others),
  parity: ([a, b]) => Math.abs(a - b) % 2,
};

export function isWithin(amount: number, bound: Bound, limit: number): boolean {
  if (Math.abs(amount - limit) <= 1e-9 * Math.max(1, Math.abs(limit))) return !bound.endsWith('than');
  return amount > limit ? bound === 'at least' || bound === 'more than' : amount < limit && /most|less/.test(bound);
}

export function holds(clue: Clue, board: Board): boolean {
  switch (clue.kind) {
    case 'same':
      return board.rowOf(clue.a) === board.rowOf(clue.b);
    case 'end':
      return board.rowOf(clue.a) === 0 || board.rowOf(clue.a) === board.rowCount - 1;
    case 'left':
      return isBelow(board.rowOf(clue.a), board.rowOf(clue.b), clue.by);
    case 'distance':
      return Math.abs(board.rowOf(clue.a) - board.rowOf(clue.b)) === clue.by;
    case 'between':
      return (board.rowOf(clue.a) - board.rowOf(clue.b)) * (board.rowOf(clue.a) - board.rowOf(clue.c)) < 0;
    case 'less': {
      const { a, b, category, unit, by } = clue;
      return isBelow(board.amountOf(a, category, unit), board.amountOf(b, category, unit), by);
    }
    case 'measure': {
      const { rule, items, category, unit, bound, by } = clue;
      const amountOf = (item: Item): number =>
        category === POSITION ? board.rowOf(item) + 1 : board.amountOf(item, category, unit);
      return isWithin(RULES[rule](items.map(amountOf)), bound, by);
    }
    case 'either':
      return (board.rowOf(clue.a) === board.rowOf(clue.b)) !== (board.rowOf(clue.a) === board.rowOf(clue.c));
    case 'pairing': {
      const [a, b, c, d] = itemsIn(clue).map((item) => board.rowOf(item));
      return a !== b && ((a === c && b === d) || (a === d && b === c));
    }
    case 'different':
      return new Set(clue.items.map((item) => board.rowOf(item))).size === clue.items.length;
    case 'not':
      return !holds(clue.clue, board);
    case 'and':
      return clue.clues.every((part) => holds(part, board));
    case 'or':
      return clue.clues.some((part) => holds(part, board));
    case 'if':
      return !holds(clue.clue, board) || holds(clue.consequence, board);
  }
}

function isBelow(low: number, high: number, by: number | undefined): boolean {
  if (by === undefined) return low < high;
  if (Number.isInteger(low) && Number.isInteger(high)) return high - low === by;
  return Math.abs(high - low - by) <= RELATIVE_TOLERANCE * Math.max(Math.abs(low), Math.abs(high));
}

/** The clues that a `not`, `and`, `or` or `if` is made of. Others have none. */
function partsOf(clue: Clue): readonly Clue[] {
  if (clue.kind === 'if') return [clue.clue, clue.consequence];
  if (clue.kind === 'not') return [clue.clue];
  return 'clues' in clue ? clue.clues : [];
}

/** The parts of a clue, at any depth, that have none of their own. It adds them to `leaves`. */
export function leavesOf(clue: Clue, leaves: Clue[] = []): Clue[] {
  const parts = partsOf(clue);
  if (parts.length === 0) leaves.push(clue);
  for (const part of parts) leavesOf(part, leaves);
  return leaves;
}

/** The category whose amounts a leaf speaks of, or POSITION if it speaks of the order of the rows. */
export function scaleOf(leaf: Clue): number | undefined {
  if ('category' in leaf) return leaf.category;
  return ['end', 'left', 'distance', 'between'].includes(leaf.kind) ? POSITION : undefined;
}

/** Counts a shared part each time that it is used, and no further than needed. */
export function hasMorePartsThan(most: number, clue: Clue): boolean {
  const parts = [clue];
  for (const part of parts) if (parts.push(...partsOf(part)) > most) return true;
  return false;
}

/** Every item that a clue names, in order, with repeats. */
export function itemsIn(clue: Clue): readonly Item[] {
  if ('items' in clue) return clue.items;
  if ('d' in clue) return [clue.a, clue.b, clue.c, clue.d];
  if ('c' in clue) return [clue.a, clue.b, clue.c];
  if ('b' in clue) return [clue.a, clue.b];
  return 'a' in clue ? [clue.a] : partsOf(clue).flatMap(itemsIn);
}
