// Turns the rows of a snapshot into answers.
import { propagate } from '../kernel/constraint.js';
import { hypothetically } from '../kernel/disequality.js';
import { type Frame, Merge, type State, type Stream } from '../kernel/streams.js';
import { isCompound, isVariable, sameAtom, type Term, type Variable } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { toTerm } from '../language/values.js';
import { FEW_ROWS, type Snapshot } from './fact-snapshot.js';
import type { Column } from './fact-table.js';
import { END, type RowGroups } from './row-groups.js';

const ROWS_BETWEEN_PAUSES = 256;

/** Whether the row has each of the columns, and each of the walked values that is an atom. */
function atomsAgree(columns: readonly Column[], values: readonly Term[], row: number): boolean {
  for (let at = 0; at < values.length; at++) {
    const cell = columns[at].cells[row];
    const value = values[at];
    if (cell === undefined) return false;
    if (!(isVariable(value) || value === cell || isCompound(value) || sameAtom(value, cell))) return false;
  }
  return true;
}

/** Unifies the other values with their cells. */
function binds(state: State, columns: readonly Column[], values: readonly Term[], row: number): boolean {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (typeof value !== 'object') continue;
    const cell = columns[at].cells[row] as Term;
    // A cell is ground, so needs no occurs check.
    if (isVariable(value) && value.value === undefined) state.bind(value, cell);
    else if (!unify(state, value, cell)) return false;
  }
  return state.woken === null || propagate(state);
}

/** One answer for each row whose cells in some of the table's columns equal the walked values. */
export function select(
  state: State,
  snapshot: Snapshot,
  columns: readonly Column[],
  values: readonly Term[],
  next: Frame,
): Stream {
  const { groups, first, count } = snapshot.candidates(columns, values);
  const areFew = count <= FEW_ROWS;
  const { budget } = state;
  let row = snapshot.from(first, groups, budget);
  if (areFew) while (row !== END && !atomsAgree(columns, values, row)) row = snapshot.after(row, groups, budget);
  if (row === END) return state.proceed(null);
  // A look-up by key is the common case, and needs no cursor.
  if (areFew && snapshot.after(row, groups, budget) === END)
    return state.proceed(binds(state, columns, values, row) ? next : null);
  return new Cursor(snapshot, groups, row, columns, values, next).resume(state);
}

/** At most how many answers `select` gives. It is exact for a few atoms. */
export function countRows(
  state: State,
  snapshot: Snapshot,
  columns: readonly Column[],
  values: readonly Term[],
): number {
  const { groups, first, count } = snapshot.candidates(columns, values);
  if (count > FEW_ROWS) return count;
  const { budget } = state;
  let agreeing = 0;
  for (let row = snapshot.from(first, groups, budget); row !== END; row = snapshot.after(row, groups, budget))
    if (atomsAgree(columns, values, row)) agreeing++;
  return agreeing;
}

/** The first row that `select` would give. */
export function firstRow(
  state: State,
  snapshot: Snapshot,
  columns: readonly Column[],
  values: readonly Term[],
): number | undefined {
  const { groups, first } = snapshot.candidates(columns, values);
  const { budget } = state;
  for (let row = snapshot.from(first, groups, budget); row !== END; row = snapshot.after(row, groups, budget))
    if (atomsAgree(columns, values, row) && hypothetically(state, () => binds(state, columns, values, row))) return row;
  return undefined;
}

export function recordAt({ table }: Snapshot, row: number): Term {
  const fields = [...table.columnByKey].map(([key, { cells }]) => [key, cells[row]]);
  return toTerm(Object.fromEntries(fields.filter(([, cell]) => cell !== undefined)));
}

/** Binds the variable to each row of a table of records. */
export function selectWhole(state: State, snapshot: Snapshot, whole: Variable, next: Frame): Stream {
  const row = snapshot.from(0, null, state.budget);
  return row === END ? state.proceed(null) : new RecordCursor(snapshot, null, row, [], [whole], next).resume(state);
}

/**
 * The rows still to try, from `row` on. It never suspends, so the rows that an index skips make no difference to answer
 * order. Only one task holds this frame, so it changes in place.
 */
class Cursor implements Frame {
  constructor(
    protected readonly snapshot: Snapshot,
    private readonly groups: RowGroups | null,
    private row: number,
    private readonly columns: readonly Column[],
    protected readonly values: readonly Term[],
    readonly next: Frame,
  ) {}

  resume(state: State): Stream {
    const { snapshot, groups, next } = this;
    const { version, budget } = state;
    for (let tried = 0; tried < ROWS_BETWEEN_PAUSES; tried++) {
      const { row } = this;
      this.row = snapshot.after(row, groups, budget);
      if (this.row === END) return state.proceed(this.matches(state, row) ? next : null);
      state.branch();
      const answer = this.matches(state, row) ? state.proceed(next) : null;
      state.restore(version);
      if (answer !== null) return new Merge(answer, state.proceed(this), next);
      budget.charge();
    }
    return state.proceed(this);
  }

  protected matches(state: State, row: number): boolean {
    const { columns, values } = this;
    return atomsAgree(columns, values, row) && binds(state, columns, values, row);
  }
}

class RecordCursor extends Cursor {
  protected override matches(state: State, row: number): boolean {
    return unify(state, this.values[0], recordAt(this.snapshot, row)) && propagate(state);
  }
}
