// A plain clue as the rows of a table, worked out from its meaning.

import { getOrAdd } from '../../language/groups.js';
import type { Var } from '../../language/index.js';
import { toTerm } from '../../language/values.js';
import type { Meter } from '../limits.js';
import { type Board, holds, itemsIn } from './meaning.js';
import { amountsIn, type Clue, type GridPuzzle, type Measure, POSITION, risingValues } from './model.js';

type Rows = Var<number[][]>;

const MOST_REMEMBERED = 200;

/** Shared by all puzzles. They are kept as terms, which `table` indexes only once. */
const remembered = new Map<string, Rows>();

function remember(key: string, rowsOf: () => number[][]): Rows {
  if (remembered.size === MOST_REMEMBERED && !remembered.has(key)) remembered.clear();
  return getOrAdd(remembered, key, () => toTerm(rowsOf()) as unknown as Rows);
}

/**
 * A table has a column for each of the clue's items, which holds its row. In a comparison of amounts it holds the number
 * of that row's value, unless the rows rise with those amounts.
 */
export function tabulatorOf({ categories, order }: GridPuzzle, meter: Meter): (clue: Clue) => Rows {
  const rowCount = categories[0].values.length;
  const comparisons = new Map<string, Rows>();
  return (clue) => {
    const { kind, by, rule, bound, unit, category = POSITION } = clue as Pick<Clue, 'kind'> & Partial<Measure>;
    const key = `${kind} ${by} ${rule} ${bound} ${unit} ${category} ${itemsIn(clue).length} ${rowCount}`;
    if (category === POSITION) return remember(key, () => tabulate(clue, rowCount, [], meter));
    return getOrAdd(comparisons, key, () => {
      const listed = amountsIn(categories[category], unit);
      const amounts = category === order ? risingValues(categories[order]).map((value) => listed[value]) : listed;
      const rows = tabulate(clue, rowCount, amounts, meter);
      // Amounts differ from puzzle to puzzle, but mostly give the same rows.
      return remember(rows.join(' '), () => rows);
    });
  };
}

function tabulate(clue: Clue, rowCount: number, amounts: readonly number[], meter: Meter): number[][] {
  const columns = itemsIn(clue).map((_item, value) => ({ category: POSITION, value }));
  const general = { ...clue, a: columns[0], b: columns[1], c: columns[2], items: columns };
  const row = columns.map(() => 0);
  const board: Board = { rowCount, rowOf: ({ value }) => row[value], amountOf: ({ value }) => amounts[row[value]] };
  const rows: number[][] = [];
  const fill = (column: number): void => {
    if (column < row.length) for (row[column] = 0; row[column] < rowCount; row[column]++) fill(column + 1);
    else if (holds(general, board)) rows.push([...row]);
  };
  meter.count(rowCount ** row.length);
  fill(0);
  return rows;
}
