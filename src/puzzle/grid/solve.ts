import { distinct, range, within } from '../../fd/index.js';
import { satisfying } from '../../fd/satisfying.js';
import type { Limits } from '../../kernel/limits.js';
import { eq, type Var } from '../../language/index.js';
import { run } from '../../search/run.js';
import { holds, itemsIn, partsOf } from './meaning.js';
import { type Clue, type GridPuzzle, type Item, POSITION, type Solution } from './model.js';

/** Up to `most` solutions. */
export function findSolutions({ categories, order, clues }: GridPuzzle, most = 2, limits: Limits = {}): Solution[] {
  const rowCount = categories[0].values.length;
  const rows = categories[0].values.map((_name, row) => row);
  const amounts = (category: number, unit?: string): readonly number[] =>
    (unit === undefined ? categories[category].amounts : categories[category].units?.[unit]) ?? rows;
  const compared = (clue: Clue): number[] => (clue.kind === 'less' ? [clue.category] : partsOf(clue).flatMap(compared));
  const body = (...variables: Var<number>[]) => {
    const places = categories.map((_category, at) => variables.slice(at * rowCount, (at + 1) * rowCount));
    const placeOf = ({ category, value }: Item) => (category === POSITION ? value : places[category][value]);
    const rising = typeof order === 'number' ? rows.toSorted((a, b) => amounts(order)[a] - amounts(order)[b]) : rows;
    const anchor = order === 'line' ? [] : places[order === 'none' ? 0 : order];
    const goalOf = (clue: Clue) => {
      const others = compared(clue).filter((category) => category !== order);
      const items = [...itemsIn(clue), ...others.flatMap((category) => rows.map((value) => ({ category, value })))];
      return satisfying(items.map(placeOf), (values) => {
        const rowOf = (item: Item) => values[items.findIndex((each) => placeOf(each) === placeOf(item))];
        const amountOf = (item: Item, category: number, unit?: string) =>
          amounts(category, unit)[
            category === order
              ? rising[rowOf(item)]
              : rows.findIndex((value) => rowOf({ category, value }) === rowOf(item))
          ];
        return holds(clue, { rowCount, rowOf, amountOf });
      });
    };
    return [
      within(variables, range(0, rowCount - 1)),
      anchor.map((place, value) => eq(place, rising.indexOf(value))),
      places.map((column) => distinct(column)),
      clues.map(goalOf),
    ];
  };
  Object.defineProperty(body, 'length', { value: rowCount * categories.length });
  return run<number[]>(most, body, { ...limits, search: 'depth-first', ground: true }).map((answer) => {
    const places: number[] = [answer].flat();
    return rows.map((row) => categories.map((_category, at) => places.indexOf(row, at * rowCount) - at * rowCount));
  });
}
