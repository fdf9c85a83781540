import { propagate } from '../kernel/constraint.js';
import { type Frame, Goal, Merge, type State, type Stream } from '../kernel/streams.js';
import { isVariable, type Term, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { type Candidates, type Column, ColumnIndex } from './column-index.js';

const ROWS_BETWEEN_PAUSES = 256;

/** What a query asks of each row: that its cell in `column` equals `term`. */
export interface Condition {
  readonly column: number;
  readonly term: Term;
}

/** Binds the query to a row, if it can. */
type RowTest = (state: State, row: number) => boolean;

/** Rows that never change, stored by column. */
export class FactTable {
  private readonly indexes: (ColumnIndex | undefined)[] = [];

  constructor(
    readonly columns: readonly Column[],
    readonly size: number,
  ) {}

  /** One answer for each row that meets the conditions. */
  select(state: State, conditions: readonly Condition[], next: Frame): Stream {
    const candidates = this.narrowest(conditions);
    const inOrder = candidates.to - candidates.from > 1 ? boundFirst(conditions) : conditions;
    return new Cursor(candidates, (current, row) => this.meets(current, inOrder, row), next).resume(state);
  }

  /** One answer for each row that passes the test. */
  scan(state: State, test: RowTest, next: Frame): Stream {
    return new Cursor(this.narrowest([]), test, next).resume(state);
  }

  private meets(state: State, conditions: readonly Condition[], row: number): boolean {
    for (const { column, term } of conditions) {
      const cell = this.columns[column][row];
      if (cell === undefined || !unify(state, term, cell)) return false;
    }
    return true;
  }

  private narrowest(conditions: readonly Condition[]): Candidates {
    let best: Candidates = { rows: null, from: 0, to: this.size };
    for (const { column, term } of conditions) {
      if (best.to - best.from <= 1) break;
      const value = walk(term);
      if (isVariable(value)) continue;
      this.indexes[column] ??= new ColumnIndex(this.columns[column]);
      const found = this.indexes[column].find(value);
      if (found !== null && found.to - found.from < best.to - best.from) best = found;
    }
    return best;
  }
}

/** In this order, a row that differs is refused before anything is bound to it. */
function boundFirst(conditions: readonly Condition[]): Condition[] {
  const isOpen = ({ term }: Condition): boolean => isVariable(walk(term));
  return conditions.filter((condition) => !isOpen(condition)).concat(conditions.filter(isOpen));
}

/** The rows still to try. It never suspends, so the rows that an index skips make no difference to answer order. */
class Cursor implements Frame {
  constructor(
    private readonly candidates: Candidates,
    private readonly test: RowTest,
    readonly next: Frame,
  ) {}

  resume(state: State): Stream {
    const { rows, from, to } = this.candidates;
    const { version } = state;
    const end = Math.min(to, from + ROWS_BETWEEN_PAUSES);
    if (to - from > 1) state.branch();
    for (let at = from; at < end; at++) {
      const matches = this.test(state, rows === null ? at : rows[at]) && propagate(state);
      if (at + 1 === to) return state.proceed(matches ? this.next : null);
      const answer = matches ? state.proceed(this.next) : null;
      state.restore(version);
      if (answer !== null) return new Merge(answer, state.proceed(this.from(at + 1)), this.next);
      state.budget.charge();
    }
    return state.proceed(end < to ? this.from(end) : null);
  }

  private from(from: number): Cursor {
    return new Cursor({ rows: this.candidates.rows, from, to: this.candidates.to }, this.test, this.next);
  }
}

/** A goal that reads its arguments when it starts. It is a class of its own so that it is never compiled. */
export class Lookup extends Goal {
  constructor(readonly start: (state: State, next: Frame) => Stream) {
    super();
  }
}
