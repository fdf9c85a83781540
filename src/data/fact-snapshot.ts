// Finds the rows of a table that were there at one time.
import type { Allowance } from '../kernel/streams.js';
import { isVariable } from '../kernel/terms.js';
import { CANNOT_TELL, type Cell, EMPTY_HASH, mix, NO_GROUP } from './column-index.js';
import type { Column, FactTable } from './fact-table.js';
import { END, type RowGroups } from './row-groups.js';

/** Comparing this many rows costs about as much as asking another index, which would first have to be built. */
export const FEW_ROWS = 8;
const REMOVED_ROWS_IN_A_STEP = 64;

/** Where a search for rows begins. It goes on in the same group, or with no `groups` through the whole table. */
export interface Candidates {
  readonly groups: RowGroups | null;
  /** It may be a row that the snapshot lacks. */
  readonly first: number;
  readonly count: number;
}

const NO_ROWS: Candidates = { groups: null, first: END, count: 0 };

function rowsOf(groups: RowGroups, group: number): Candidates {
  return { groups, first: groups.first(group), count: groups.size(group) };
}

export class Snapshot {
  constructor(
    readonly table: FactTable,
    readonly time: number,
    readonly size = table.sizeAt(time),
  ) {}

  /** They include every row whose cell in each of `columns` can equal the walked term at the same place in `values`. */
  candidates(columns: readonly Column[], values: readonly Cell[]): Candidates {
    const { table } = this;
    if (this.size <= FEW_ROWS) return { groups: null, first: 0, count: this.size };
    let groups: RowGroups | null = null;
    let latest = 0;
    let bound = table.noColumns;
    let hash = EMPTY_HASH;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value !== undefined && isVariable(value)) continue;
      const index = table.indexOf(columns[at]);
      const group = index.find(value);
      if (group === NO_GROUP) return NO_ROWS;
      if (group === CANNOT_TELL) continue;
      groups = index.groups;
      if (groups.size(group) <= FEW_ROWS) return rowsOf(groups, group);
      latest = group;
      bound = bound.with(columns[at]);
      hash = mix(hash, group);
    }
    if (groups === null) return { groups, first: 0, count: this.size };
    if (bound.columns.length < 2) return rowsOf(groups, latest);
    const composite = table.compositeOf(bound);
    const group = composite.find(hash);
    return group === NO_GROUP ? NO_ROWS : rowsOf(composite.groups, group);
  }

  /** The first of its rows from `start` on, or `END`. */
  from(start: number, groups: RowGroups | null, budget: Allowance): number {
    const row = this.wasRemoved(start) ? this.pastRemoved(start, groups, budget) : start;
    return row < this.size ? row : END;
  }

  after(row: number, groups: RowGroups | null, budget: Allowance): number {
    return this.from(successor(row, groups), groups, budget);
  }

  private wasRemoved(row: number): boolean {
    const { removalTimes } = this.table;
    return removalTimes.size > 0 && (removalTimes.get(row) ?? Infinity) <= this.time;
  }

  /** Leaves a note of where the removed rows end, so that however many they are, the next reader takes one step. */
  private pastRemoved(start: number, groups: RowGroups | null, budget: Allowance): number {
    const { time } = this;
    const { skips } = groups ?? this.table;
    let last = start;
    let steps = 0;
    for (let row = start; this.wasRemoved(row); row = successor(last, groups)) {
      if (++steps % REMOVED_ROWS_IN_A_STEP === 0) budget.charge();
      const skip = skips.get(row);
      last = skip !== undefined && skip.time <= time ? skip.last : row;
    }
    if (steps > 1 && (skips.get(start)?.time ?? 0) <= time) skips.set(start, { last, time });
    return successor(last, groups);
  }
}

function successor(row: number, groups: RowGroups | null): number {
  return groups === null ? row + 1 : groups.after(row);
}
