import type { Table, Tables } from './table.js';

/** So many new tables get a turn ahead of the others in a round. The bound keeps an endless chain of calls fair. */
const MOST_EARLY_STARTS = 16;

/** Works on just the tables that one table depends on, so that an endless table elsewhere holds nothing up. */
class Agenda {
  private readonly members = new Set<Table>();
  /** The members that are due a turn in the next round. */
  private readonly ready = new Set<Table>();
  /** Those of this round. One that gets work before it has had a place here joins at the end. */
  private sweep: Set<Table> | null = null;
  private readonly newcomers: Table[] = [];
  private readonly answersAtStart: number;

  /** `asker` is the table whose search waits for this one. */
  constructor(
    readonly goal: Table,
    readonly asker: Table | null,
  ) {
    this.answersAtStart = goal.answers.size;
  }

  get hasNews(): boolean {
    return this.goal.isComplete || this.goal.answers.size > this.answersAtStart;
  }

  noteWork(table: Table): void {
    if (this.members.has(table)) (this.sweep === null || this.sweep.has(table) ? this.ready : this.sweep).add(table);
  }

  noteDependency(table: Table, on: Table): void {
    if (this.members.has(table) && !this.members.has(on)) this.include(on);
  }

  /**
   * The tables to work on next. When there is none, no member can get another answer.
   * Younger tables come first. Most are callees, so that answers travel up a chain of tables together and not one by one.
   */
  *round(): Generator<Table> {
    const { tables } = this.goal;
    if (tables.listener !== this) {
      // Another agenda has been at work, so look again.
      tables.listener = this;
      this.members.clear();
      this.sweep = null;
      this.include(this.goal);
    }
    if (this.ready.size === 0) for (const table of this.members) table.isComplete = true;
    for (let started = 0; started < MOST_EARLY_STARTS && this.newcomers.length > 0; started++) {
      yield this.newcomers.pop() as Table;
    }
    this.newcomers.length = 0;
    this.sweep = new Set([...this.ready].filter((table) => table.hasJobs).sort((a, b) => b.owner - a.owner));
    this.ready.clear();
    yield* this.sweep;
    this.sweep = null;
  }

  private include(root: Table): void {
    for (const pending = [root]; pending.length > 0; ) {
      const table = pending.pop() as Table;
      if (table.isComplete || this.members.has(table)) continue;
      this.members.add(table);
      if (table.hasJobs) {
        this.ready.add(table);
        this.newcomers.push(table);
      }
      for (const dependency of table.dependencies) pending.push(dependency);
    }
  }
}

/** Finds more answers of one table for one reader, a round at a time. */
export class Driver {
  /** Each agenda after the first is for a table that a committed choice in the one before has asked about. */
  private readonly agendas: Agenda[];
  private readonly askers = new Set<Table | null>();

  constructor(table: Table) {
    this.agendas = [new Agenda(table, null)];
  }

  advance(tables: Tables): void {
    if (tables.failure !== null) throw tables.failure.error;
    try {
      this.round(tables);
    } catch (error) {
      tables.failure = { error };
      throw error;
    }
  }

  private round(tables: Tables): void {
    const { agendas, askers } = this;
    while (agendas.length > 1 && agendas[agendas.length - 1].hasNews) askers.delete((agendas.pop() as Agenda).asker);
    const agenda = agendas[agendas.length - 1];
    for (const table of agenda.round()) {
      if (askers.has(table)) {
        throw new Error(
          `${table.definition.name} is tabled, and the question of a conda, condu or onceo in it depends on its own answers`,
        );
      }
      table.work();
      if (table.hasJobs) agenda.noteWork(table);
      if (tables.awaited === null) continue;
      agendas.push(new Agenda(tables.awaited, table));
      askers.add(table);
      tables.awaited = tables.listener = null;
      return;
    }
  }
}
