import { propagate } from '../kernel/constraint.js';
import { type Frame, Merge, type State, type Stream } from '../kernel/streams.js';
import { isVariable, type Term, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { type Candidates, type Column, ColumnIndex } from './column-index.js';

const ROWS_BETWEEN_PAUSES = 256;

/** Binds a query to a row, if it can. */
type RowTest = (state: State, row: number) => boolean;

/** Unifies a row's cell in each of `columns` with the term at the same place in `terms`. */
function binds(state: State, columns: readonly Column[], terms: readonly Term[], row: number): boolean {
  for (let at = 0; at < terms.length; at++) {
    const cell = columns[at][row];
    if (cell === undefined || !unify(state, terms[at], cell)) return false;
  }
  return true;
}

/** Tries the bound terms first, so that a row that differs is refused before anything is bound to it. */
function boundFirst(columns: readonly Column[], terms: readonly Term[]): RowTest {
  const isOpen = terms.map((term) => isVariable(walk(term)));
  const reorder = <Item>(items: readonly Item[]): Item[] =>
    items.filter((_item, at) => !isOpen[at]).concat(items.filter((_item, at) => isOpen[at]));
  const [orderedColumns, orderedTerms] = [reorder(columns), reorder(terms)];
  return (state, row) => binds(state, orderedColumns, orderedTerms, row);
}

/** Rows that never change, stored by column. */
export class FactTable {
  private readonly indexes = new Map<Column, ColumnIndex>();
  private readonly everyRow: Candidates;

  constructor(
    readonly columns: readonly Column[],
    readonly size: number,
  ) {
    this.everyRow = { rows: null, from: 0, to: size };
  }

  /** One answer for each row whose cells in some of the table's columns equal the terms. */
  select(state: State, columns: readonly Column[], terms: readonly Term[], next: Frame): Stream {
    const { rows, from, to } = this.narrowest(columns, terms);
    if (to - from > 1) return new Cursor(rows, from, to, boundFirst(columns, terms), next).resume(state);
    // A look-up by key is the common case, and needs no cursor.
    const matches = to > from && binds(state, columns, terms, rows === null ? from : rows[from]) && propagate(state);
    return state.proceed(matches ? next : null);
  }

  /** One answer for each row that passes the test. */
  scan(state: State, test: RowTest, next: Frame): Stream {
    return new Cursor(null, 0, this.size, test, next).resume(state);
  }

  private narrowest(columns: readonly Column[], terms: readonly Term[]): Candidates {
    let best = this.everyRow;
    for (let at = 0; at < terms.length && best.to - best.from > 1; at++) {
      const value = walk(terms[at]);
      const found = isVariable(value) ? null : this.indexOf(columns[at]).find(value);
      if (found !== null && found.to - found.from < best.to - best.from) best = found;
    }
    return best;
  }

  private indexOf(column: Column): ColumnIndex {
    let index = this.indexes.get(column);
    if (index === undefined) {
      index = new ColumnIndex(column);
      this.indexes.set(column, index);
    }
    return index;
  }
}

/**
 * The `Candidates` still to try. It never suspends, so the rows that an index skips make no difference to answer order.
 * Only one task holds this frame, so it changes in place.
 */
class Cursor implements Frame {
  constructor(
    private readonly rows: Int32Array | null,
    private from: number,
    private readonly to: number,
    private readonly test: RowTest,
    readonly next: Frame,
  ) {}

  resume(state: State): Stream {
    const { rows, from, to } = this;
    const { version } = state;
    const end = Math.min(to, from + ROWS_BETWEEN_PAUSES);
    if (to - from > 1) state.branch();
    for (let at = from; at < end; at++) {
      const matches = this.test(state, rows === null ? at : rows[at]) && propagate(state);
      if (at + 1 === to) return state.proceed(matches ? this.next : null);
      const answer = matches ? state.proceed(this.next) : null;
      state.restore(version);
      this.from = at + 1;
      if (answer !== null) return new Merge(answer, state.proceed(this), this.next);
      state.budget.charge();
    }
    return state.proceed(end < to ? this : null);
  }
}
