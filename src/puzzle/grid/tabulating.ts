// A plain clue as the rows of a table, worked out from its meaning.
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
  if (!remembered.has(key)) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(key, toTerm(rowsOf()) as unknown as Rows);
  }
  return remembered.get(key) as Rows;
}

export class Tables {
  private readonly rowCount: number;
  private readonly comparisons = new Map<string, Rows>();

  constructor(
    private readonly puzzle: GridPuzzle,
    private readonly meter: Meter,
  ) {
    this.rowCount = puzzle.categories[0].values.length;
  }

  /**
   * A column for each of the clue's items, which holds its row. In a comparison of amounts it holds the number of that
   * row's value, unless the rows rise with those amounts.
   */
  rowsWhere(clue: Clue): Rows {
    const { kind, by, rule, bound, unit, category = POSITION } = clue as Pick<Clue, 'kind'> & Partial<Measure>;
    const key = `${kind} ${by} ${rule} ${bound} ${unit} ${category} ${itemsIn(clue).length} ${this.rowCount}`;
    if (category === POSITION) return remember(key, () => this.tabulate(clue, []));
    if (!this.comparisons.has(key)) {
      const { categories, order } = this.puzzle;
      const listed = amountsIn(categories[category], unit);
      const amounts = category === order ? risingValues(categories[order]).map((value) => listed[value]) : listed;
      const rows = this.tabulate(clue, amounts);
      // Amounts differ from puzzle to puzzle, but mostly give the same rows.
      const known = remember(rows.join(' '), () => rows);
      this.comparisons.set(key, known);
    }
    return this.comparisons.get(key) as Rows;
  }

  private tabulate(clue: Clue, amounts: readonly number[]): number[][] {
    const { rowCount } = this;
    const columns = itemsIn(clue).map((_item, value) => ({ category: POSITION, value }));
    const general = { ...clue, a: columns[0], b: columns[1], c: columns[2], items: columns };
    const row = columns.map(() => 0);
    const board: Board = { rowCount, rowOf: ({ value }) => row[value], amountOf: ({ value }) => amounts[row[value]] };
    const rows: number[][] = [];
    const fill = (column: number): void => {
      if (column < row.length) for (row[column] = 0; row[column] < rowCount; row[column]++) fill(column + 1);
      else if (holds(general, board)) rows.push([...row]);
    };
    this.meter.count(rowCount ** row.length);
    fill(0);
    return rows;
  }
}
