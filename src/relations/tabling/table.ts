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
  type Task,
} from '../../kernel/streams.js';
import { list, type Variable } from '../../kernel/terms.js';
import { AnswerSet } from './answer-set.js';
import { Queue } from './queue.js';
import { type Copy, instance, Variants } from './variants.js';

const STEPS_IN_A_TURN = 512;

/** Pauses a table's search after a fixed number of steps, so that the order of its answers does not depend on time. */
class Turns extends Budget {
  private left = 0;

  constructor(
    private readonly tables: Tables,
    private readonly whole: Budget,
  ) {
    super({});
  }

  begin(): void {
    this.left = STEPS_IN_A_TURN;
  }

  override spend(): boolean {
    this.whole.charge();
    return --this.left <= 0 || this.tables.awaited !== null;
  }

  override charge(): void {
    this.whole.charge();
  }
}

/** The tables of one run. */
export class Tables {
  readonly variants = new Variants();
  readonly turns: Turns;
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

/** A place in the search of `owner` that goes on with each answer of `source`. */
class Consumer {
  /** How many answers it has been given. */
  given = 0;

  constructor(
    readonly source: Table,
    readonly owner: Table,
    readonly version: Version,
    readonly targets: readonly Variable[],
    readonly next: Frame,
  ) {}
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
      this.tables.turns.begin();
      if (job instanceof Consumer) this.catchUp(job);
      else if (job.next() === 'paused') jobs.push(job);
    }
  }

  /** The stream of a complete table's answers. Those of an incomplete one become a job of `owner` instead. */
  consume(owner: Table, targets: readonly Variable[], next: Frame): Stream {
    if (this.isComplete) return owner.proceed(new Feed(this, 0, this.answers.size, targets, next, null));
    owner.branch();
    owner.jobs.push(new Consumer(this, owner, owner.version, targets, next));
    owner.dependencies.add(this);
    this.tables.listener?.noteDependency(owner, this);
    return owner.proceed(null);
  }

  /** Gives a consumer the answers that are new to it, until its turn ends. */
  private catchUp(consumer: Consumer): void {
    const { source, version, targets, next } = consumer;
    while (consumer.given < source.answers.size) {
      this.restore(version);
      this.branch();
      const fits = source.answers.adopt(this, targets, consumer.given++);
      if (fits ? this.pursue(this.proceed(next)) : this.budget.spend()) {
        this.jobs.push(consumer);
        return;
      }
    }
    source.waiting.push(consumer);
  }

  /** Runs a branch, and says if the turn has ended. Most never split, and so need no search. */
  private pursue(task: Task): boolean {
    let stream: Stream = task;
    let isTurnOver = false;
    while (stream.kind === 'task') {
      if (stream.frame === null) return isTurnOver;
      if (isTurnOver) break;
      isTurnOver = this.budget.spend();
      this.restore(stream.version);
      stream = stream.frame.resume(this);
    }
    const search = this.engine.search(this, stream);
    if (!isTurnOver && search.next() !== 'paused') return false;
    this.jobs.push(search);
    return true;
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
