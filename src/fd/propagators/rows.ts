// The rows of a table, as sets of row numbers for each value of each column.
import type { Term } from '../../kernel/terms.js';
import { WIDTH } from '../bits.js';
import { notePass } from '../propagator.js';
import { isWord, type Sort, type Vocabulary } from '../words.js';

export interface Column {
  readonly sort: Sort;
  /** Rising. */
  readonly values: readonly number[];
  /**
   * The rows that have `values[i]` are in `blocks`, from `starts[i]` up to `starts[i + 1]`. Each block is two numbers:
   * which 32 rows, and a bit for each. So memory goes by the rows, however many values there are.
   */
  readonly starts: readonly number[];
  readonly blocks: readonly number[];
}

export interface Rows {
  /** No row is there twice. */
  readonly count: number;
  readonly columns: readonly Column[];
}

/** Each row is as long as the first, and each column holds integers or words. */
export function indexRows(cells: readonly (readonly Term[])[], vocabulary: Vocabulary): Rows {
  const coded = cells.map((row) => row.map((cell) => (isWord(cell) ? vocabulary.codeOf(cell) : (cell as number) + 0)));
  const rows = coded.sort(compareRows).filter((row, at) => at === 0 || compareRows(coded[at - 1], row) !== 0);
  const columns = cells[0].map((cell, column) => indexColumn(rows, column, isWord(cell) ? 'word' : 'integer'));
  return { count: rows.length, columns };
}

function compareRows(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, column) => value !== b[column]);
  return at < 0 ? 0 : a[at] - b[at];
}

function indexColumn(rows: readonly (readonly number[])[], column: number, sort: Sort): Column {
  notePass(rows);
  const values: number[] = [];
  const starts: number[] = [];
  const blocks: number[] = [];
  for (const row of [...rows.keys()].sort((a, b) => rows[a][column] - rows[b][column])) {
    const block = Math.floor(row / WIDTH);
    const isNewValue = rows[row][column] !== values.at(-1);
    if (isNewValue) {
      values.push(rows[row][column]);
      starts.push(blocks.length);
    }
    if (isNewValue || blocks.at(-2) !== block) blocks.push(block, 0);
    blocks[blocks.length - 1] |= 1 << (row % WIDTH);
  }
  return { sort, values, starts: [...starts, blocks.length], blocks };
}
