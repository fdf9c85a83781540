// A plain clue as the rows of a table, worked out from its meaning.
import type { Var } from '../../language/index.js';
import { toTerm } from '../../language/values.js';
import type { Meter } from '../limits.js';
import { type Board, holds, itemsIn } from './meaning.js';
import { amountsIn, type Clue, type GridPuzzle, POSITION, risingValues } from './model.js';

type Rows = Var<number[][]>;

const MOST_REMEMBERED = 200;
const [a, b, c] = [0, 1, 2].map((value) => ({ category: POSITION, value }));

/** They are kept as terms, which `table` indexes only once. */
const remembered = new Map<string, Rows>();

/**
 * A column for each of the clue's items, which holds its row. In a comparison of amounts it holds the number of that
 * row's value, unless the rows rise with those amounts.
 */
export function rowsWhere(clue: Clue, { categories, order }: GridPuzzle, meter: Meter): Rows {
  const rowCount = categories[0].values.length;
  let amounts: readonly number[] = [];
  if (clue.kind === 'less') {
    const listed = amountsIn(categories[clue.category], clue.unit);
    amounts = clue.category === order ? risingValues(categories[order]).map((value) => listed[value]) : listed;
  }
  const key = `${clue.kind} ${'by' in clue ? clue.by : undefined} ${rowCount} ${amounts}`;
  if (!remembered.has(key)) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(key, toTerm(tabulate(clue, rowCount, amounts, meter)) as unknown as Rows);
  }
  return remembered.get(key) as Rows;
}

function tabulate(clue: Clue, rowCount: number, amounts: readonly number[], meter: Meter): number[][] {
  const numbers = [...Array(rowCount).keys()];
  const all = itemsIn(clue).reduce<number[][]>(
    (rows) => rows.flatMap((row) => numbers.map((last) => [...row, last])),
    [[]],
  );
  meter.count(all.length);
  const general = { ...clue, a, b, c };
  return all.filter((row) => {
    const board: Board = { rowCount, rowOf: ({ value }) => row[value], amountOf: ({ value }) => amounts[row[value]] };
    return holds(general, board);
  });
}
