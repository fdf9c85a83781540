// Turns the rows of a snapshot into answers.
import { propagate } from '../kernel/constraint.js';
import { type Frame, Merge, type State, type Stream } from '../kernel/streams.js';
import { isCompound, isVariable, sameAtom, type Term, type Variable } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { toTerm } from '../language/values.js';
import type { Snapshot } from './fact-snapshot.js';
import type { Column } from './fact-table.js';
import { END, type RowGroups } from './row-groups.js';

const ROWS_BETWEEN_PAUSES = 256;

/**
 * The rows still to try for one query: the walked `values` of some `columns`, or a variable for the `whole` record. It
 * never suspends, so the rows that an index skips make no difference to answer order. Only one task holds this frame,
 * so it changes in place.
 */
export class Cursor implements Frame {
  private readonly groups: RowGroups | null;
  /** A few rows are sifted ahead, so that the last answer leaves no branch behind. */
  private readonly siftsAhead: boolean;
  private row: number;

  constructor(
    state: State,
    private readonly snapshot: Snapshot,
    private readonly columns: readonly Column[],
    private readonly values: readonly Term[],
    private readonly whole: Variable | null,
    readonly next: Frame,
  ) {
    const { groups, first, areFew } = snapshot.candidates(columns, values);
    this.groups = groups;
    this.siftsAhead = areFew;
    this.row = this.sifted(state, snapshot.from(first, groups, state.budget));
  }

  resume(state: State): Stream {
    const { snapshot, groups, next } = this;
    const { version, budget } = state;
    if (this.row === END) return state.proceed(null);
    for (let tried = 0; tried < ROWS_BETWEEN_PAUSES; tried++) {
      const { row } = this;
      this.row = this.sifted(state, snapshot.after(row, groups, budget));
      const isLast = this.row === END;
      if (!isLast) state.branch();
      const matches = (this.siftsAhead || this.atomsAgree(row)) && this.binds(state, row) && propagate(state);
      if (isLast) return state.proceed(matches ? next : null);
      const answer = matches ? state.proceed(next) : null;
      state.restore(version);
      if (answer !== null) return new Merge(answer, state.proceed(this), next);
      budget.charge();
    }
    return state.proceed(this);
  }

  private sifted(state: State, start: number): number {
    let row = start;
    if (!this.siftsAhead) return row;
    while (row !== END && !this.atomsAgree(row)) row = this.snapshot.after(row, this.groups, state.budget);
    return row;
  }

  /** Whether the row has each of the columns, and each value that is an atom. */
  private atomsAgree(row: number): boolean {
    const { columns, values } = this;
    for (let at = 0; at < values.length; at++) {
      const cell = columns[at].cells[row];
      const value = values[at];
      if (cell === undefined || !(isVariable(value) || isCompound(value) || sameAtom(value, cell))) return false;
    }
    return true;
  }

  /** Unifies the other values with their cells. */
  private binds(state: State, row: number): boolean {
    const { columns, values, whole } = this;
    if (whole !== null) return unify(state, whole, this.recordAt(row));
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (typeof value !== 'object') continue;
      const cell = columns[at].cells[row] as Term;
      // A cell is ground, so needs no occurs check.
      if (isVariable(value) && value.value === undefined) state.bind(value, cell);
      else if (!unify(state, value, cell)) return false;
    }
    return true;
  }

  private recordAt(row: number): Term {
    const fields = [...this.snapshot.table.columnByKey].map(([key, { cells }]) => [key, cells[row]]);
    return toTerm(Object.fromEntries(fields.filter(([, cell]) => cell !== undefined)));
  }
}
