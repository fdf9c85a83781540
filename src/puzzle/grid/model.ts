// A logic-grid puzzle as data, with its values resolved to numbers. The typed API and the English reader both make it.

export interface Category {
  readonly name: string;
  /** Spelled as listed. Every category has one for each row. */
  readonly values: readonly string[];
  /** If the values are numbers, dates or the like: the size of each, in the order of `values`. */
  readonly amounts?: readonly number[];
  /** The same in other units, such as `month` for dates. */
  readonly units?: Readonly<Record<string, readonly number[]>>;
}

/** The `category` of an item that is a place in the order of the rows. Its `value` counts from 0 at the left. */
export const POSITION = -1;

/** A value, which names the row that has it. */
export interface Item {
  readonly category: number;
  readonly value: number;
}

/** In each of these an item stands for its row. Left, right and distance are in the order of the rows. */
export type Clue =
  | { readonly kind: 'same'; readonly a: Item; readonly b: Item }
  | { readonly kind: 'end'; readonly a: Item }
  /** `a` is left of `b`: `by` places exactly, or by any number. */
  | { readonly kind: 'left'; readonly a: Item; readonly b: Item; readonly by?: number }
  /** They are `by` places apart, either way round. */
  | { readonly kind: 'distance'; readonly a: Item; readonly b: Item; readonly by: number }
  /** `a` is strictly between `b` and `c`, either way round. */
  | { readonly kind: 'between'; readonly a: Item; readonly b: Item; readonly c: Item }
  /** `a`'s row has a smaller amount in `category` than `b`'s: `by` exactly, in `unit` if given, or by any amount. */
  | {
      readonly kind: 'less';
      readonly a: Item;
      readonly b: Item;
      readonly category: number;
      readonly by?: number;
      readonly unit?: string;
    }
  /** What a rule makes of the items' amounts in `category`, or of their positions, is `by` or within a bound of it. */
  | ({ readonly kind: 'measure'; readonly items: readonly Item[] } & Measure)
  /** `a` is exactly one of `b` and `c`. */
  | { readonly kind: 'either'; readonly a: Item; readonly b: Item; readonly c: Item }
  /** `a` and `b` differ, and one of them is `c` and the other `d`. */
  | { readonly kind: 'pairing'; readonly a: Item; readonly b: Item; readonly c: Item; readonly d: Item }
  | { readonly kind: 'different'; readonly items: readonly Item[] }
  | { readonly kind: 'not'; readonly clue: Clue }
  | { readonly kind: 'and' | 'or'; readonly clues: readonly Clue[] }
  | { readonly kind: 'if'; readonly clue: Clue; readonly consequence: Clue };

export type Bound = 'exactly' | 'at least' | 'at most' | 'more than' | 'less than';

export interface Measure {
  readonly rule: 'below' | 'apart' | 'times' | 'total' | 'surplus' | 'parity';
  readonly category: number;
  readonly unit?: string;
  readonly bound: Bound;
  readonly by: number;
}

// Makers of the commonest clues.
export const same = (a: Item, b: Item): Clue => ({ kind: 'same', a, b });
export const either = (a: Item, b: Item, c: Item): Clue => ({ kind: 'either', a, b, c });
export const not = (clue: Clue): Clue => (clue.kind === 'not' ? clue.clue : { kind: 'not', clue });
export const any = (clues: readonly Clue[]): Clue => ({ kind: 'or', clues });
export const exactlyOne = (two: readonly Clue[]): Clue => all([any(two), not(all(two))]);

export function oneOf(a: Item, items: readonly Item[]): Clue {
  if (items.length === 1) return same(a, items[0]);
  return items.length === 2 ? either(a, items[0], items[1]) : any(items.map((b) => same(a, b)));
}

export function all(clues: readonly Clue[]): Clue {
  return clues.length === 1
    ? clues[0]
    : { kind: 'and', clues: clues.flatMap((clue) => (clue.kind === 'and' ? clue.clues : clue)) };
}

export interface GridPuzzle {
  readonly categories: readonly Category[];
  /**
   * `line`: the rows stand in a line that no category names. A number: they rise with the amounts of that category.
   * `none`: they have no order, no clue speaks of one, and they are listed as the first category is.
   */
  readonly order: 'line' | 'none' | number;
  readonly clues: readonly Clue[];
}

/** For each row in order, the number of its value in each category. */
export type Solution = readonly (readonly number[])[];

export const MOST_ROWS = 30;
export const MOST_CATEGORIES = 30;
export const MOST_CLUES = 2000;

/** A different number for each item, from 0. */
export const itemKey = ({ category, value }: Item): number => (category - POSITION) * MOST_ROWS + value;

export function amountsIn({ amounts, units }: Category, unit?: string): readonly number[] {
  return (unit === undefined ? amounts : units?.[unit]) ?? [];
}

/** The numbers of a category's values, from that with the smallest amount. */
export function risingValues({ values, amounts = [] }: Category): number[] {
  return [...values.keys()].sort((a, b) => amounts[a] - amounts[b]);
}

export function rowIn(solution: Solution, { category, value }: Item): number {
  return category === POSITION ? value : solution.findIndex((row) => row[category] === value);
}

export function spelledOut(solution: Solution, categories: readonly Category[]): string[][] {
  return solution.map((row) => row.map((value, category) => categories[category].values[value]));
}
