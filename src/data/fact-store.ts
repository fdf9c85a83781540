// The rows of one relation as they change, and as each run sees them.
import { interpretCall } from '../kernel/goals.js';
import { State, UNLIMITED } from '../kernel/streams.js';
import { isCompound, sameAtom, type Term } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { clock, type Era, type Moment } from '../search/moments.js';
import type { Cell } from './column-index.js';
import { type Rows, readRows } from './fact-rows.js';
import { Snapshot } from './fact-snapshot.js';
import { type Column, FactTable } from './fact-table.js';
import { END } from './row-groups.js';

/** A table is replaced once its removed rows outnumber the others by this many, so each removal pays a fixed share. */
const SPARE_REMOVED_ROWS = 64;

/** Gives its time. */
function startMoment(era: Era = clock.now.era ?? {}): number {
  const time = (clock.now.time ?? 0) + 1;
  clock.now = { time, era };
  return time;
}

function sameCell(a: Cell, b: Cell): boolean {
  if (a === undefined || b === undefined || !isCompound(a)) return sameAtom(a as Term, b as Term);
  // Cells are ground, so nothing is bound.
  return unify(new State(interpretCall), a, b);
}

export function loadTable(rows: readonly unknown[]): FactTable {
  return new FactTable(rows.length === 0 ? undefined : readRows(rows, undefined, (at) => `fact ${at + 1}`));
}

export class FactStore {
  /** Whether it began with rows, which then say what keys to expect. */
  readonly wasLoaded: boolean;
  private readonly madeAt = startMoment();
  private latest: Snapshot;
  private earlier: WeakMap<Moment, Snapshot> | undefined = undefined;

  /** A table that `isShared` with other stores is copied before the first change. */
  constructor(
    table: FactTable,
    private isShared = false,
  ) {
    this.wasLoaded = table.size > 0;
    this.latest = new Snapshot(table, this.madeAt);
  }

  get table(): FactTable {
    return this.latest.table;
  }

  /** What the runs that began at a moment see. Those that are older than the store see what they first find. */
  at(moment: Moment): Snapshot {
    const { time = 0 } = moment;
    if (time >= this.latest.time) return this.latest;
    this.earlier ??= new WeakMap();
    let snapshot = this.earlier.get(moment);
    if (snapshot === undefined) {
      snapshot = time < this.madeAt ? this.latest : new Snapshot(this.tableIn(moment.era), time);
      this.earlier.set(moment, snapshot);
    }
    return snapshot;
  }

  add(given: readonly unknown[]): void {
    if (given.length === 0) return;
    const rows = this.read(given, 'add');
    const table = this.ownTable();
    const time = startMoment();
    table.append(rows, time);
    this.latest = new Snapshot(table, time, table.size);
  }

  /** Says how many rows went. */
  remove(given: readonly unknown[]): number {
    if (given.length === 0) return 0;
    const rows = this.read(given, 'remove');
    const table = this.ownTable();
    const { removalTimes, size } = table;
    const before = removalTimes.size;
    const time = startMoment();
    this.latest = new Snapshot(table, time, size);
    for (let at = 0; at < rows.count; at++) for (const row of this.equalTo(rows, at)) removalTimes.set(row, time);
    if (removalTimes.size > size - removalTimes.size + SPARE_REMOVED_ROWS) this.replaceTable();
    return removalTimes.size - before;
  }

  private read(given: readonly unknown[], verb: string): Rows {
    return readRows(given, this.table.shape, (at) => `row ${at + 1} to ${verb}`);
  }

  /** The numbers of the present rows that equal one of `rows`. */
  private equalTo(rows: Rows, at: number): number[] {
    const { table, latest } = this;
    const cellByColumn = new Map<Column, Cell>();
    for (const [key, cells] of rows.columns) {
      if (cells[at] === undefined) continue;
      const column = table.columnByKey.get(key);
      if (column === undefined) return [];
      cellByColumn.set(column, cells[at]);
    }
    // The keys that a record lacks come last, as their indexes are seldom needed.
    for (const column of table.columns) if (!cellByColumn.has(column)) cellByColumn.set(column, undefined);
    const columns = [...cellByColumn.keys()];
    const values = [...cellByColumn.values()];
    const { groups, first } = latest.candidates(columns, values);
    const found: number[] = [];
    for (let row = latest.from(first, groups, UNLIMITED); row !== END; row = latest.after(row, groups, UNLIMITED)) {
      if (columns.every(({ cells }, place) => sameCell(cells[row], values[place]))) found.push(row);
    }
    return found;
  }

  private ownTable(): FactTable {
    if (this.isShared) this.replaceTable();
    return this.table;
  }

  private replaceTable(): void {
    const { table } = this;
    const copy = table.withoutRemovedRows();
    const next: Era = {};
    (clock.now.era as Era).end = { owner: this, table, next };
    this.latest = new Snapshot(copy, startMoment(next));
    this.isShared = false;
  }

  private tableIn(era: Era | undefined): FactTable {
    let end = era?.end;
    while (end !== undefined && end.owner !== this) end = end.next.end;
    return (end?.table as FactTable | undefined) ?? this.table;
  }
}
