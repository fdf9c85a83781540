// A general table may be endless where the caller's constraints would have ended the search, and an exact one where
// constraints pile up in a left recursion. Neither can be told in advance, so they take turns until one is complete.
import { attach, postponed } from '../../kernel/constraint.js';
import { hypothetically } from '../../kernel/disequality.js';
import { substitute, variablesIn } from '../../kernel/rebuild.js';
import type { State } from '../../kernel/streams.js';
import { itemsOf, list, type Term, type Variable } from '../../kernel/terms.js';
import { Driver } from './agenda.js';
import type { Answers } from './answer-set.js';
import { clustersFor } from './reach.js';
import type { Table } from './table.js';
import { Variants } from './variants.js';

// The steps that a general table has to itself. Labelling always ends, and leaves fewer answers, so it gets longer.
const HEAD_START = 1000;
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
    private readonly general: Source,
    private readonly args: readonly Term[],
  ) {}

  /** Does a slice of work. If the exact table has won, it gives the source of all but the `given` answers so far. */
  advance(state: State, given: number): Source | null {
    const { table, targets, driver } = this.general;
    const { tables } = table;
    tables.noteConstraintsOn(targets);
    const mayDiffer = tables.hasDroppedConstraints || tables.hasEnumerated;
    if (table.broken) {
      // The caller's constraints may rule out the branch that failed.
      if (!mayDiffer) throw table.broken.error;
      return this.handOver(state, given);
    }
    const hasHeadStart = table.stepsGiven < (tables.hasDroppedConstraints ? HEAD_START : HEAD_START_OF_LABELLING);
    if (!mayDiffer || hasHeadStart || this.credit > 0 || this.exact?.table.broken) {
      this.credit = Math.max(this.credit - 1 - driver.advance(), 0);
      return null;
    }
    const exact = this.exactSource(state);
    this.credit += GENERAL_STEPS_PER_EXACT * (1 + exact.driver.advance());
    return exact.table.isComplete ? this.handOver(state, given) : null;
  }

  private exactSource(state: State): Source {
    const { tables, definition } = this.general.table;
    const targets: Variable[] = [];
    this.exact ??= sourceOf(tables.exact.tableFor(state, definition, this.args, targets), targets);
    return this.exact;
  }

  private handOver(state: State, given: number): Source {
    const { answers, targets } = this.general;
    const exact = this.exactSource(state);
    const unseen = new Unseen(exact.answers, targets);
    for (let index = 0; index < given; index++) {
      state.budget.charge();
      hypothetically(state, () => unseen.adoptIfNew(state, answers, targets, index));
    }
    return { ...exact, answers: unseen };
  }
}

/** Answers without those that the caller has had. They are compared as the caller sees them, with its constraints. */
class Unseen implements Answers {
  private readonly variants = new Variants();
  private readonly seen = new Set<number>();

  constructor(
    private readonly answers: Answers,
    private readonly shown: readonly Variable[],
  ) {}

  adopt(state: State, targets: readonly Variable[], index: number): boolean {
    if (!this.adoptIfNew(state, this.answers, targets, index)) return false;
    // An answer that is still open may cover some that were given in full.
    const values = list(this.shown);
    return variablesIn(values).length === 0 || waitToCompare(state, this, values);
  }

  adoptIfNew(state: State, answers: Answers, targets: readonly Variable[], index: number): boolean {
    const firstId = state.nextId;
    if (!answers.adopt(state, targets, index)) return false;
    const key = this.variants.keyOfCopy(
      this.variants.copyAnswer(this.shown, (open) => clustersFor(state, open, firstId)),
    );
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    return true;
  }

  hasSeen(values: Term): boolean {
    return this.seen.has(
      this.variants.keyOfCopy({ terms: itemsOf(substitute(values)), constraints: [], variableCount: 0 }),
    );
  }
}

function waitToCompare(state: State, unseen: Term, values: Term): boolean {
  const [open] = variablesIn(values);
  if (open === undefined) return !(unseen as Unseen).hasSeen(values);
  attach(state, open, postponed, { operation: waitToCompare, left: unseen, right: values });
  return true;
}
