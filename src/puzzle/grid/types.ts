// A grid as its user writes it.
import type { Limits } from '../../search/limits.js';

export type Value = string | number | Date;
export type Categories = Readonly<Record<string, readonly Value[]>>;
export type DateUnit = 'minutes' | 'hours' | 'days' | 'weeks' | 'months' | 'years';

/** A value, which names the row that has it. One that is in two categories must say which: `{ age: 12 }`. */
export type GridItem<C extends Categories> = {
  [Name in keyof C]: C[Name][number] | { readonly [Only in Name]: C[Name][number] };
}[keyof C];

/** The names of the categories that can hold values of a type. */
type Holding<C extends Categories, Type> = {
  [Name in keyof C]: [Extract<C[Name][number], Type>] extends [never] ? never : Name;
}[keyof C];

export type GridClue<C extends Categories = Categories, Item = GridItem<C>> =
  | readonly ['same' | 'nextTo' | `${'directly' | 'somewhere'}${'Left' | 'Right'}`, Item, Item]
  | readonly ['different', Item, Item, ...Item[]]
  | readonly ['position', Item, number]
  | readonly ['end', Item]
  | readonly ['distance', Item, Item, number]
  | readonly ['between' | 'either', Item, Item, Item]
  | readonly ['pairing', Item, Item, Item, Item]
  | readonly ['less' | 'more', Item, Item, Holding<C, number | Date>]
  | readonly ['less' | 'more', Item, Item, Holding<C, number>, number]
  | readonly ['less' | 'more', Item, Item, Holding<C, Date>, number, DateUnit]
  | readonly ['not', GridClue<C, Item>]
  | readonly ['if', GridClue<C, Item>, GridClue<C, Item>]
  | readonly ['and' | 'or', ...GridClue<C, Item>[]];

export interface Grid<C extends Categories = Categories> {
  /** Each category's values, one for each row. */
  readonly categories: C;
  /** The rows stand in a line, have no order, or rise with a category of numbers or dates. */
  readonly order: 'line' | 'none' | { readonly by: NoInfer<Holding<C, number | Date>> };
  readonly clues: readonly NoInfer<GridClue<C>>[];
}

export type GridRow<C extends Categories> = { -readonly [Name in keyof C]: C[Name][number] };

export interface GridOptions extends Limits {
  /** How many solutions to list at most: 2 by default, `Infinity` for all. */
  readonly maxSolutions?: number;
}

export interface GridResult<C extends Categories = Categories> {
  readonly status: 'none' | 'unique' | 'multiple';
  /** Each is its rows: leftmost or smallest first, or else as the first category is listed. */
  readonly solutions: GridRow<C>[][];
}
