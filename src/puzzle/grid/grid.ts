import { checkCount, describe } from '../../language/checks.js';
import { isRecord } from '../../language/values.js';
import { startClock } from '../limits.js';
import { toCategories } from './categories.js';
import type { Category, GridPuzzle, Solution } from './model.js';
import { toClues } from './resolving.js';
import { findSolutionsAs } from './solve.js';
import type { Categories, Grid, GridOptions, GridResult, GridRow } from './types.js';

/**
 * Checks a logic-grid puzzle and returns it, for `solveGrid`.
 *
 * ```ts
 * const street = grid({
 *   categories: { owner: ['Ann', 'Bo'], pet: ['cat', 'dog'] },
 *   order: 'line',
 *   clues: [['same', 'Ann', 'dog'], ['directlyLeft', 'cat', 'Ann']],
 * });
 * ```
 */
export function grid<const C extends Categories>(definition: Grid<C>): Grid<C> {
  toPuzzle(definition);
  return definition;
}

/** Solves a grid, and says whether it has just one solution. If a limit stops it, `SearchStopped` holds those so far. */
export function solveGrid<const C extends Categories>(definition: Grid<C>, options: GridOptions = {}): GridResult<C> {
  const puzzle = toPuzzle(definition);
  checkKeys('the options', options, ['maxSolutions', 'maxSteps', 'timeoutMs', 'signal']);
  const { maxSolutions = 2, ...limits } = options;
  checkCount('maxSolutions', maxSolutions);
  // The status needs a second solution, even if none is to be listed.
  const most = Math.max(maxSolutions, 2);
  const found = findSolutionsAs((solution) => toRows(definition, solution), puzzle, most, startClock(limits));
  const status = found.length === 0 ? 'none' : found.length === 1 ? 'unique' : 'multiple';
  return { status, solutions: found.slice(0, maxSolutions) };
}

/** Checks a grid, and resolves its names to numbers. */
export function toPuzzle<C extends Categories>(definition: Grid<C>): GridPuzzle {
  checkKeys('a grid', definition, ['categories', 'order', 'clues']);
  const categories = toCategories(definition.categories);
  const order = toOrder(definition.order, categories);
  return { categories, order, clues: toClues(definition.clues, definition.categories, { categories, order }) };
}

function toRows<C extends Categories>({ categories }: Grid<C>, solution: Solution): GridRow<C>[] {
  const entries = Object.entries(categories);
  return solution.map(
    (row) => Object.fromEntries(entries.map(([name, values], at) => [name, values[row[at]]])) as GridRow<C>,
  );
}

function toOrder(order: unknown, categories: readonly Category[]): GridPuzzle['order'] {
  if (order === 'line' || order === 'none') return order;
  if (!isRecord(order) || !('by' in order)) {
    throw new TypeError(`a grid's order must be 'line', 'none' or { by: category }, but is ${describe(order)}`);
  }
  const category = categories.findIndex(({ name }) => name === order.by);
  if (categories[category]?.amounts !== undefined) return category;
  const fault = category < 0 ? 'there is no such category' : 'its values are not all numbers or all dates';
  throw new TypeError(`the rows cannot be ordered by ${describe(order.by)}: ${fault}`);
}

export function checkKeys(what: string, record: unknown, keys: readonly string[]): void {
  const listed = keys.join(', ');
  if (!isRecord(record)) throw new TypeError(`${what} must be an object (${listed}), not ${describe(record)}`);
  const stray = Object.keys(record).find((key) => !keys.includes(key));
  if (stray !== undefined) throw new TypeError(`${what} cannot have ${describe(stray)}, only ${listed}`);
}
