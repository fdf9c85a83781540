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
import { Queue } from './queue.js';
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

/** A place in another table's search that goes on with each answer of `source`. */
class Consumer {
  /** How many answers it has been given. */
  private given = 0;
  private readonly version: Version;

  constructor(
    private readonly source: Table,
    readonly owner: Table,
    private readonly targets: readonly Variable[],
    private readonly next: Frame,
  ) {
    this.version = owner.version;
  }

  /** The stream of the answers that are new to it. It then waits for more. */
  catchUp(): Stream {
    const { source, given } = this;
    this.given = source.answers.size;
    source.keepWaiting(this);
    return new Task(0, new Feed(source, given, this.given, this.targets, this.next, null), this.version);
  }
}

/** The answers of one call, and the search for more, which has bindings of its own: no caller's reach it. */
export class Table extends State {
  readonly answers: AnswerSet;
  readonly dependencies = new Set<Table>();
  isComplete = false;
  /** Searches that were paused, and consumers here that have answers to read. */
  private readonly jobs = new Queue<Search | Consumer>();
  private readonly waiting = new Queue<Consumer>();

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
    const settle: Frame = {
      next: record,
      resume: () => (this.finishing.size === 0 ? this.record(variables) : this.settle(variables, record)),
    };
    this.jobs.push(this.engine.search(this, this.proceed(new GoalFrame(goal, settle))));
  }

  get hasJobs(): boolean {
    return this.jobs.size > 0;
  }

  /** Gives each of its jobs one turn, and stops early if one must wait for another table. */
  work(): void {
    const { jobs } = this;
    for (let left = jobs.size; left > 0 && this.tables.awaited === null; left--) {
      const job = jobs.shift();
      const search = job instanceof Consumer ? this.engine.search(this, job.catchUp()) : job;
      if (search.next() === 'paused') jobs.push(search);
    }
  }

  /** The stream of the answers that there are now; the later ones become jobs of `owner`. */
  consume(owner: Table, targets: readonly Variable[], next: Frame): Stream {
    if (this.isComplete) return owner.proceed(new Feed(this, 0, this.answers.size, targets, next, null));
    owner.branch();
    owner.dependencies.add(this);
    this.tables.listener?.noteDependency(owner, this);
    return new Consumer(this, owner, targets, next).catchUp();
  }

  keepWaiting(consumer: Consumer): void {
    this.waiting.push(consumer);
  }

  /** A table serves every branch of its run, so cannot know what a variable of one branch is bound to. */
  protected override adopt(): never {
    throw new Error(`${this.definition.name} is tabled, so cannot use a variable from outside: pass it as an argument`);
  }

  private settle(variables: readonly Variable[], record: Frame): Stream {
    const answer = list(variables);
    const unsettled = [...this.finishing].filter((constraint) => (constraint as Constraint).hides?.(this, answer));
    return conjunction(
      unsettled.flatMap((constraint) => (constraint as Constraint).finish?.(this, answer) ?? []),
    ).start(this, record);
  }

  private record(variables: readonly Variable[]): Stream {
    if (this.answers.add(variables)) this.wakeConsumers();
    return this.proceed(null);
  }

  private wakeConsumers(): void {
    while (this.waiting.size > 0) {
      const consumer = this.waiting.shift();
      consumer.owner.jobs.push(consumer);
      this.tables.listener?.noteWork(consumer.owner);
    }
  }
}

/**
 * Goes on with a table's answers from `from` up to `to`, and then with the frame `afterwards`, if any.
 * Only one task holds this frame, so it changes in place.
 */
export class Feed implements Frame {
  constructor(
    private readonly table: Table,
    private from: number,
    private readonly to: number,
    private readonly targets: readonly Variable[],
    readonly next: Frame,
    private readonly afterwards: Frame | null,
  ) {}

  resume(state: State): Stream {
    const { table, from, to, targets, next, afterwards } = this;
    if (from === to) return state.proceed(afterwards);
    state.branch();
    const rest = state.proceed(++this.from === to ? afterwards : this);
    if (!table.answers.adopt(state, targets, from)) return rest;
    return rest.frame === null ? state.proceed(next) : new Merge(state.proceed(next), rest, next);
  }
}
