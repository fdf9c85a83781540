import { type Cell, ColumnIndex, CompositeIndex } from './column-index.js';
import type { Rows, Shape } from './fact-rows.js';
import type { Skips } from './row-groups.js';

export class Column {
  index: ColumnIndex | undefined = undefined;

  constructor(
    readonly position: number,
    readonly cells: Cell[],
  ) {}
}

/** Some columns that a look-up has had values for. These form a tree, so that a look-up finds its own at no cost. */
export class Combination {
  index: CompositeIndex | undefined = undefined;
  private readonly wider: Combination[] = [];

  constructor(readonly columns: readonly Column[]) {}

  with(column: Column): Combination {
    this.wider[column.position] ??= new Combination([...this.columns, column]);
    return this.wider[column.position];
  }
}

/**
 * Rows stored by column, with the times at which they came and went. A row keeps its number and its cells even when it
 * is removed, so the table can be read as it was at any time since it was made.
 */
export class FactTable {
  shape: Shape | undefined = undefined;
  size = 0;
  readonly columns: Column[] = [];
  readonly columnByKey = new Map<number | string, Column>();
  readonly removalTimes = new Map<number, number>();
  /** For reading every row. */
  readonly skips: Skips = new Map();
  readonly noColumns = new Combination([]);
  /** Of the last rows. Those before them were there from the start. */
  private readonly additionTimes: number[] = [];
  /** Oldest first, so a composite index comes after its parts. */
  private readonly indexes: (ColumnIndex | CompositeIndex)[] = [];

  /** It takes over the rows' arrays. */
  constructor(rows?: Rows) {
    if (rows === undefined) return;
    this.shape = rows.shape;
    this.size = rows.count;
    for (const [key, cells] of rows.columns) this.newColumn(key, cells);
  }

  append({ shape, count, columns }: Rows, time: number): void {
    const start = this.size;
    this.shape = shape;
    for (const [key, added] of columns) {
      const { cells } = this.columnByKey.get(key) ?? this.newColumn(key, []);
      added.forEach((cell, at) => {
        cells[start + at] = cell;
      });
    }
    for (; this.size < start + count; this.size++) {
      this.additionTimes.push(time);
      for (const index of this.indexes) index.enrol(this.size);
    }
  }

  sizeAt(time: number): number {
    const times = this.additionTimes;
    let low = 0;
    for (let high = times.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (times[middle] <= time) low = middle + 1;
      else high = middle;
    }
    return this.size - times.length + low;
  }

  /** A copy with the same columns and no history. */
  withoutRemovedRows(): FactTable {
    const { shape, size, removalTimes } = this;
    if (shape === undefined) return new FactTable();
    const newNumbers = new Int32Array(size);
    for (const row of removalTimes.keys()) newNumbers[row] = -1;
    let count = 0;
    for (let row = 0; row < size; row++) if (newNumbers[row] === 0) newNumbers[row] = count++;
    const columns = new Map<number | string, Cell[]>();
    for (const [key, { cells }] of this.columnByKey) {
      const kept: Cell[] = [];
      cells.forEach((cell, row) => {
        if (newNumbers[row] >= 0) kept[newNumbers[row]] = cell;
      });
      columns.set(key, kept);
    }
    return new FactTable({ shape, count, columns });
  }

  indexOf(column: Column): ColumnIndex {
    column.index ??= this.filled(new ColumnIndex(column.cells, this.size));
    return column.index;
  }

  compositeOf(combination: Combination): CompositeIndex {
    if (combination.index === undefined) {
      const parts = combination.columns.map((column) => this.indexOf(column));
      combination.index = this.filled(new CompositeIndex(parts, this.size));
    }
    return combination.index;
  }

  private filled<Index extends ColumnIndex | CompositeIndex>(index: Index): Index {
    for (let row = 0; row < this.size; row++) index.enrol(row);
    index.groups.trim();
    this.indexes.push(index);
    return index;
  }

  private newColumn(key: number | string, cells: Cell[]): Column {
    const column = new Column(this.columns.length, cells);
    this.columns.push(column);
    this.columnByKey.set(key, column);
    return column;
  }
}
