import { resolveCycles } from './components.js';
import type { Listener, Table } from './table.js';

/** So many new tables get a turn ahead of the others in a round. The bound keeps an endless chain of calls fair. */
const MOST_EARLY_STARTS = 16;
const STEPS_IN_A_SLICE = 1024;
/** After an error the other jobs get as many steps again, and these, as the caller may need only their answers. */
const STEPS_AFTER_ERROR = 500_000;
const STEPS_BEFORE_REVIEW = 8192;

/** Works on just the tables that one table depends on, so that an endless table elsewhere holds nothing up. */
class Agenda implements Listener {
  private readonly members = new Set<Table>();
  /** The members in the order met, and some that have since become complete. */
  private readonly met: Table[] = [];
  /** The members that are due a turn in the next round. */
  private readonly ready = new Set<Table>();
  /** Those of this round. One that gets work before it has had a place here joins at the end. */
  private sweep: Set<Table> | null = null;
  private readonly newcomers: Table[] = [];
  private readonly answersAtStart: number;
  private readonly stepsAtStart: number;
  private stepsToReview = STEPS_BEFORE_REVIEW;

  /** `asker` is the table whose search waits for this one. */
  constructor(
    readonly goal: Table,
    readonly asker: Table | null,
  ) {
    this.answersAtStart = goal.finalCount;
    this.stepsAtStart = goal.tables.turns.steps;
  }

  get hasNews(): boolean {
    const { isComplete, broken, finalCount } = this.goal;
    return isComplete || broken !== null || finalCount > this.answersAtStart;
  }

  private get steps(): number {
    return this.goal.tables.turns.steps - this.stepsAtStart;
  }

  noteWork(table: Table): void {
    if (this.members.has(table)) (this.sweep === null || this.sweep.has(table) ? this.ready : this.sweep).add(table);
  }

  noteDependency(table: Table, on: Table): void {
    if (this.members.has(table) && !this.members.has(on)) this.include(on);
  }

  noteComplete(table: Table): void {
    this.members.delete(table);
  }

  /**
   * The tables to work on next.
   * Younger tables come first. Most are callees, so that answers travel up a chain of tables together and not one by one.
   */
  *round(): Generator<Table> {
    const { tables } = this.goal;
    if (tables.listener !== this) {
      // Another agenda has been at work, so look again.
      tables.listener = this;
      this.members.clear();
      this.ready.clear();
      this.met.length = 0;
      this.sweep = null;
      this.include(this.goal);
    }
    const failure = tables.failures.find(({ table }) => this.members.has(table));
    this.review(failure !== undefined);
    if (this.goal.isComplete) return;
    if (failure && (this.ready.size === 0 || tables.turns.steps > 2 * failure.steps + STEPS_AFTER_ERROR)) {
      this.goal.broken = failure;
      return;
    }
    for (let started = 0; started < MOST_EARLY_STARTS && this.newcomers.length > 0; started++) {
      yield this.newcomers.pop() as Table;
    }
    this.newcomers.length = 0;
    this.sweep = new Set([...this.ready].filter((table) => table.jobCount > 0).sort((a, b) => b.owner - a.owner));
    this.ready.clear();
    yield* this.sweep;
    this.sweep = null;
  }

  /** Resolves cycles when no member has work, and ever more seldom meanwhile, as one member may be endless. */
  private review(hasFailure: boolean): void {
    const { goal, met, ready } = this;
    if (this.steps > this.stepsToReview || (hasFailure && ready.size === 0)) {
      resolveCycles(goal);
      this.stepsToReview = 2 * this.steps;
    }
    while (met.length > 0) {
      const latest = met[met.length - 1];
      if (latest.isComplete) met.pop();
      else if (ready.size > 0 || hasFailure) return;
      // The latest reaches the fewest others, so a long chain of cycles is not searched once for each.
      else resolveCycles(latest);
    }
  }

  private include(root: Table): void {
    for (const pending = [root]; pending.length > 0; ) {
      const table = pending.pop() as Table;
      if (table.isComplete || this.members.has(table)) continue;
      this.members.add(table);
      this.met.push(table);
      if (table.jobCount > 0) {
        this.ready.add(table);
        this.newcomers.push(table);
      }
      for (const dependency of table.dependencies) pending.push(dependency);
    }
  }
}

/** Finds more answers of one table for one reader, a slice of work at a time. */
export class Driver {
  /** Each agenda after the first is for a table that a question in the one before is about. */
  private readonly agendas: Agenda[];
  private readonly askers = new Set<Table | null>();
  private slices: Generator<void> | undefined;
  private sliceEnd = 0;

  constructor(private readonly goal: Table) {
    this.agendas = [new Agenda(goal, null)];
  }

  /** Works to the end of a round or of a slice, and gives the steps taken. */
  advance(): number {
    const { turns } = this.goal.tables;
    const before = turns.steps;
    this.sliceEnd = before + STEPS_IN_A_SLICE;
    this.slices ??= this.work();
    this.slices.next();
    this.goal.stepsGiven += turns.steps - before;
    return turns.steps - before;
  }

  private *work(): Generator<void> {
    const { agendas, askers, goal } = this;
    const { tables } = goal;
    for (; ; yield) {
      while (agendas.length > 1 && agendas[agendas.length - 1].hasNews) askers.delete((agendas.pop() as Agenda).asker);
      const agenda = agendas[agendas.length - 1];
      for (const table of agenda.round()) {
        if (askers.has(table) && !table.isComplete) {
          goal.broken = { error: selfQuestion(table) };
          return;
        }
        // Another reader may work on these tables between two slices.
        for (let left = table.jobCount; left > 0 && tables.awaited === null; left--) {
          if (tables.turns.steps > this.sliceEnd) yield;
          if (table.jobCount > 0) table.work();
        }
        if (table.jobCount > 0) agenda.noteWork(table);
        if (tables.awaited === null) continue;
        agendas.push(new Agenda(tables.awaited, table));
        askers.add(table);
        tables.awaited = tables.listener = null;
        break;
      }
    }
  }
}

function selfQuestion({ definition }: Table): Error {
  return new Error(
    `${definition.name} is tabled, and the question of a not, forall, aggregate, conda, condu or onceo in it ` +
      'depends on its own answers: recursion through negation has no meaning',
  );
}
