// A plain clue as the rows of a table, worked out from its meaning.
import type { Var } from '../../language/index.js';
import { toTerm } from '../../language/values.js';
import type { Meter } from '../limits.js';
import { holds, isBelow, itemsIn } from './meaning.js';
import { amountsIn, type Clue, type GridPuzzle, POSITION, risingValues } from './model.js';

type Rows = Var<number[][]>;

const MOST_REMEMBERED = 200;
const [a, b, c] = [0, 1, 2].map((value) => ({ category: POSITION, value }));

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
    if (clue.kind !== 'less') {
      return remember(`${clue.kind} ${'by' in clue && clue.by} ${this.rowCount}`, () => this.placesWhere(clue));
    }
    const key = `${clue.category} ${clue.by} ${clue.unit}`;
    if (!this.comparisons.has(key)) this.comparisons.set(key, this.valuesWhere(clue));
    return this.comparisons.get(key) as Rows;
  }

  private placesWhere(clue: Clue): number[][] {
    const { rowCount } = this;
    const numbers = [...Array(rowCount).keys()];
    const all = itemsIn(clue).reduce<number[][]>(
      (rows) => rows.flatMap((row) => numbers.map((last) => [...row, last])),
      [[]],
    );
    this.meter.count(all.length);
    const general = { ...clue, a, b, c };
    return all.filter((row) =>
      holds(general, { rowCount, rowOf: ({ value }) => row[value], amountOf: () => Number.NaN }),
    );
  }

  private valuesWhere({ category, unit, by }: Clue & { kind: 'less' }): Rows {
    const { categories, order } = this.puzzle;
    const listed = amountsIn(categories[category], unit);
    const amounts = category === order ? risingValues(categories[order]).map((value) => listed[value]) : listed;
    this.meter.count(this.rowCount ** 2);
    const pairs: number[][] = [];
    // Amounts differ from puzzle to puzzle, but mostly give the same pairs.
    let key = '';
    for (let low = 0; low < this.rowCount; low++) {
      for (let high = 0; high < this.rowCount; high++) {
        if (!isBelow(amounts[low], amounts[high], by)) continue;
        pairs.push([low, high]);
        key += String.fromCharCode(low, high);
      }
    }
    return remember(key, () => pairs);
  }
}
