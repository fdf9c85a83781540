// A general table may be endless where the caller's constraints would have ended the search, and an exact one where
// constraints pile up in a left recursion. Neither can be told in advance, so they take turns until one is complete.
import type { State } from '../../kernel/streams.js';
import type { Term, Variable } from '../../kernel/terms.js';
import { Driver } from './agenda.js';
import type { Answers } from './answer-set.js';
import type { Table } from './table.js';
import type { Tables } from './tables.js';
import { Unseen } from './unseen.js';

// The steps that a general table has to itself. Labelling always ends, and leaves fewer answers, so it gets longer.
const HEAD_START = 250;
const HEAD_START_OF_LABELLING = 100_000;
const GENERAL_STEPS_PER_EXACT = 3;

/** A table as one caller reads it. */
export interface Source {
  readonly table: Table;
  readonly answers: Answers;
  readonly targets: readonly Variable[];
  readonly driver: Driver;
}

export function sourceOf(table: Table, targets: readonly Variable[]): Source {
  return { table, answers: table.answers, targets, driver: new Driver(table) };
}

export class Race {
  private exact: Source | undefined;
  /** The steps that the general table is owed. */
  private credit = 0;

  constructor(
    private readonly tables: Tables,
    private readonly general: Source,
    private readonly args: readonly Term[],
  ) {}

  /** Does a slice of work. If the exact table has won, it gives the source of all but the `given` answers so far. */
  advance(state: State, given: number): Source | null {
    const { table, targets, driver } = this.general;
    const { tables } = this;
    tables.noteConstraintsOn(targets);
    const mayDiffer = tables.hasDroppedConstraints || tables.hasEnumeratedMany;
    if (table.broken) {
      // The caller's constraints may rule out the branch that failed.
      if (!mayDiffer) throw table.broken.error;
      return this.handOver(state, given);
    }
    const hasHeadStart = table.stepsGiven < (tables.hasDroppedConstraints ? HEAD_START : HEAD_START_OF_LABELLING);
    const isRacing = mayDiffer && !hasHeadStart && !this.exact?.table.broken;
    if (!isRacing || this.credit > 0) {
      const steps = 1 + driver.advance();
      if (isRacing) this.credit -= steps;
      return null;
    }
    const exact = this.exactSource(state);
    this.credit += GENERAL_STEPS_PER_EXACT * (1 + exact.driver.advance());
    return exact.table.isComplete ? this.handOver(state, given) : null;
  }

  private exactSource(state: State): Source {
    const { tables } = this;
    const { relation } = this.general.table;
    const targets: Variable[] = [];
    // An exact table is never reduced to its answers.
    this.exact ??= sourceOf(tables.exact.tableFor(state, relation, this.args, targets) as Table, targets);
    return this.exact;
  }

  private handOver(state: State, given: number): Source {
    const exact = this.exactSource(state);
    return { ...exact, answers: new Unseen(state, exact.answers, this.general, given) };
  }
}
