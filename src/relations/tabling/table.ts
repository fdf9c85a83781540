import type { Constraint } from '../../kernel/constraint.js';
import { Call, conjunction } from '../../kernel/goals.js';
import { Budget } from '../../kernel/limits.js';
import type { Version } from '../../kernel/store.js';
import {
  type Definition,
  type Engine,
  type Frame,
  GoalFrame,
  Merge,
  type Search,
  SOLVED,
  State,
  type Stream,
  Task,
} from '../../kernel/streams.js';
import { list, type Variable } from '../../kernel/terms.js';
import { AnswerSet } from './answer-set.js';
import { type Copy, instance, Variants } from './variants.js';

const STEPS_IN_A_TURN = 512;

/** Pauses a table's search after a fixed number of steps, so that the order of its answers does not depend on time. */
class Turns extends Budget {
  private taken = 0;

  constructor(
    private readonly tables: Tables,
    private readonly whole: Budget,
  ) {
    super({});
  }

  override spend(): boolean {
    this.whole.charge();
    return ++this.taken % STEPS_IN_A_TURN === 0 || this.tables.awaited !== null;
  }

  override charge(): void {
    this.whole.charge();
  }
}

/** The tables of one run. */
export class Tables {
  readonly variants = new Variants();
  readonly turns: Budget;
  /** Set by a table's own search when it cannot go on until it knows more of another table. */
  awaited: Table | null = null;
  /** Told when a table has new work or a new dependency. */
  listener: { noteWork(table: Table): void; noteDependency(table: Table, on: Table): void } | null = null;
  /** An error in any table leaves them all unfinished, so it is raised for every reader. */
  failure: { readonly error: unknown } | null = null;
  private readonly byCall = new Map<number, Table>();

  constructor(
    readonly engine: Engine,
    budget: Budget,
  ) {
    this.turns = new Turns(this, budget);
  }

  tableFor(definition: Definition, call: Copy): Table {
    const key = this.variants.keyOf(list([definition, ...call.terms]));
    if (!this.byCall.has(key)) this.byCall.set(key, new Table(this, definition, call));
    return this.byCall.get(key) as Table;
  }
}

/** A place in another table's search that goes on with each answer of this one. */
interface Consumer {
  readonly owner: Table;
  readonly version: Version;
  readonly targets: readonly Variable[];
  readonly next: Frame;
  /** How many answers it has been given. */
  given: number;
}

/** The answers of one call, and the search for more, which has bindings of its own: no caller's reach it. */
export class Table extends State {
  readonly answers: AnswerSet;
  readonly dependencies = new Set<Table>();
  isComplete = false;
  /** Searches that were paused, and consumers here that have answers to read. */
  readonly jobs: (Search | (() => Stream))[] = [];
  private waiting: Consumer[] = [];

  constructor(
    readonly tables: Tables,
    readonly definition: Definition,
    call: Copy,
  ) {
    super(tables.engine, tables.turns);
    this.answers = new AnswerSet(tables.variants, call.variableCount);
    const variables = this.newVariables(call.variableCount);
    const goal = new Call(
      definition,
      call.terms.map((term) => instance(term, variables)),
    );
    const record: Frame = { next: SOLVED, resume: () => this.record(variables) };
    const settle: Frame = { next: record, resume: () => this.settle(variables, record) };
    this.jobs.push(() => this.proceed(new GoalFrame(goal, settle)));
  }

  /** Gives each of its jobs one turn, and stops early if one must wait for another table. */
  work(): void {
    const jobs = this.jobs.splice(0);
    for (const [at, job] of jobs.entries()) {
      const search = typeof job === 'function' ? this.engine.search(this, job()) : job;
      if (search.next() === 'paused') this.jobs.push(search);
      if (this.tables.awaited === null) continue;
      for (const later of jobs.slice(at + 1)) this.jobs.push(later);
      return;
    }
  }

  /** The stream of the answers that there are now; the later ones become jobs of `owner`. */
  consume(owner: Table, targets: readonly Variable[], next: Frame): Stream {
    if (!this.isComplete) {
      owner.branch();
      owner.dependencies.add(this);
      this.tables.listener?.noteDependency(owner, this);
      this.waiting.push({ owner, version: owner.version, targets, next, given: this.answers.size });
    }
    return owner.proceed(new Feed(this, 0, this.answers.size, targets, next, null));
  }

  /** A table serves every branch of its run, so cannot know what a variable of one branch is bound to. */
  protected override adopt(): never {
    throw new Error(`${this.definition.name} is tabled, so cannot use a variable from outside: pass it as an argument`);
  }

  private settle(variables: readonly Variable[], record: Frame): Stream {
    if (this.finishing.size === 0) return this.record(variables);
    const answer = list(variables);
    const unsettled = [...this.finishing].filter((constraint) => (constraint as Constraint).hides?.(this, answer));
    return conjunction(
      unsettled.flatMap((constraint) => (constraint as Constraint).finish?.(this, answer) ?? []),
    ).start(this, record);
  }

  private record(variables: readonly Variable[]): Stream {
    if (this.answers.add(variables) && this.waiting.length > 0) this.wakeConsumers();
    return this.proceed(null);
  }

  private wakeConsumers(): void {
    for (const consumer of this.waiting) {
      const { owner, version, targets, next, given } = consumer;
      owner.jobs.push(() => {
        consumer.given = this.answers.size;
        this.waiting.push(consumer);
        return new Task(0, new Feed(this, given, consumer.given, targets, next, null), version);
      });
      this.tables.listener?.noteWork(owner);
    }
    this.waiting = [];
  }
}

/** Goes on with a table's answers from `from` up to `to`, and then with the frame `afterwards`, if any. */
export class Feed implements Frame {
  constructor(
    private readonly table: Table,
    private readonly from: number,
    private readonly to: number,
    private readonly targets: readonly Variable[],
    readonly next: Frame,
    private readonly afterwards: Frame | null,
  ) {}

  resume(state: State): Stream {
    const { table, from, to, targets, next, afterwards } = this;
    if (from === to) return state.proceed(afterwards);
    state.branch();
    const rest = state.proceed(from + 1 === to ? afterwards : new Feed(table, from + 1, to, targets, next, afterwards));
    if (!table.answers.adopt(state, targets, from)) return rest;
    return rest.frame === null ? state.proceed(next) : new Merge(state.proceed(next), rest, next);
  }
}
