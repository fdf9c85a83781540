import { finishing } from '../../kernel/constraint.js';
import { Call, conjunction } from '../../kernel/goals.js';
import type { Version } from '../../kernel/store.js';
import { type Definition, type Frame, GoalFrame, SOLVED, type State, type Stream } from '../../kernel/streams.js';
import { list, type Term, type Variable } from '../../kernel/terms.js';
import { withBacklog } from '../../search/backlog.js';
import type { Moment } from '../../search/moments.js';
import { belongsToRunAtWork, Run } from '../../search/nesting.js';
import { type Cluster, clustersFor } from '../../search/reach.js';
import type { Engine, Search } from '../../search/state.js';
import type { Turns } from '../../search/turns.js';
import { type Copy, goalsOf, instance, type Variants } from '../../search/variants.js';
import { AnswerSet, type AnswerStore } from './answer-set.js';
import { BestAnswers } from './best-answers.js';
import type { ArgumentRanking } from './options.js';
import { type Pursuer, pursue } from './pursuit.js';
import { Queue } from './queue.js';
import { type Settler, settle } from './settling.js';

const CELLS_IN_A_STEP = 16;
/** So many new tables may be at work inside each other, on the JavaScript stack. */
const DEEPEST_START = 24;
const NO_TABLES: ReadonlySet<Table> = /* @__PURE__ */ new Set();

/** Calls and answers that keep growing must not make each step slower than the last. */
export function chargeForCells({ budget }: State, cells: number): void {
  for (let left = cells; left > CELLS_IN_A_STEP; left -= CELLS_IN_A_STEP) budget.charge();
}

/** A tabled relation. With a `ranking`, the ranked argument of each call is a variable that occurs nowhere else. */
export interface Tabled {
  readonly definition: Definition;
  readonly ranking: ArgumentRanking | null;
  /** What callers call, which asks the table. */
  readonly entry: Definition;
}

/** The first error that ended a branch of `table`, after so many steps of all the tables. */
export interface Failure {
  readonly table: Table;
  readonly error: unknown;
  readonly steps: number;
}

/** Told of changes to the tables of a family. */
export interface Listener {
  noteWork(table: Table): void;
  noteDependency(table: Table, on: Table): void;
  noteComplete(table: Table): void;
}

/** What tables that call each other share. */
export interface Family {
  readonly engine: Engine;
  readonly moment: Moment;
  readonly turns: Turns;
  readonly variants: Variants;
  readonly failures: Failure[];
  readonly isGeneral: boolean;
  hasEnumeratedMany: boolean;
  /** Set by a table's own search when it cannot go on until it knows more of another table. */
  awaited: Table | null;
  listener: Listener | null;
  noteComplete(table: Table): void;
  waitFor(table: Table): void;
}

/** A place in the search of `owner` that goes on with each of `answers`. A complete table need not be its `source`. */
class Consumer {
  /** How many answers it has been given. */
  given = 0;

  constructor(
    readonly source: Table | null,
    readonly answers: AnswerStore,
    readonly owner: Table,
    readonly version: Version,
    readonly targets: readonly Variable[],
    readonly next: Frame,
  ) {}
}

/** The frame that a table's answers reach. */
export const BRANCH_END: Frame = { next: SOLVED, resume: (table: Table) => table.finishBranch() };

/** The search for the answers of one call. It has bindings of its own: no caller's reach it. */
export class Table extends Run implements Pursuer, Settler {
  readonly definition: Definition;
  readonly answers: AnswerStore;
  isComplete = false;
  /** Set when it can never be complete. A reader raises the error once it has had the answers. */
  broken: { readonly error: unknown } | null = null;
  /** The steps that its readers have spent on it. */
  stepsGiven = 0;
  private hasFailed = false;
  private mayHaveLastGoals = false;
  private isKnownRecursive = false;
  /** While it is at work, how many tables are, counting itself. Otherwise 0. */
  private depth = 0;
  private readonly variables: Variable[];
  private isStarted = false;
  /** Searches that were paused, and consumers here that have answers to read. */
  private readonly jobs = new Queue<Search | Consumer>();
  /** The consumers that have had all its answers. */
  private readonly waiting = new Queue<Consumer>();
  /** If it keeps the best: the consumers that may be outside its recursion, and so must see only its final answers. */
  private held: Consumer[] | null;
  private sources: Set<Table> | null = null;

  constructor(
    readonly tables: Family,
    readonly relation: Tabled,
    private readonly question: Copy,
    readonly key: number,
  ) {
    super(tables.engine, tables.turns);
    const { definition, ranking } = relation;
    const { terms, variableCount } = question;
    this.moment = tables.moment;
    this.definition = definition;
    this.held = ranking && [];
    const ranked = ranking && {
      column: (terms[ranking.position] as Variable).id,
      ranking,
      call: new Call(relation.entry, terms),
    };
    this.answers = ranked
      ? new BestAnswers(tables.variants, variableCount, ranked, this.budget)
      : new AnswerSet(tables.variants, variableCount);
    this.variables = this.newVariables(variableCount);
  }

  private get args(): Term[] {
    const args = this.question.terms.slice();
    for (let at = 0; at < args.length; at++) args[at] = instance(args[at], this.variables);
    return args;
  }

  /** A run nested in a table's search cannot wait for other tables as that search does, so it has tables of its own. */
  override get isTable(): boolean {
    return this.nesting === null;
  }

  get ownCall(): Call {
    return new Call(this.relation.entry, this.args);
  }

  get jobCount(): number {
    return this.isComplete ? 0 : this.jobs.size + (this.isStarted ? 0 : 1);
  }

  /** Whether only an answer of another table could give it more. */
  get isIdle(): boolean {
    return this.jobCount === 0 && this.depth === 0 && !this.hasFailed;
  }

  /** How many answers a reader may have. */
  get finalCount(): number {
    return this.held === null ? this.answers.size : 0;
  }

  /** The tables that it may yet get answers from. */
  get dependencies(): ReadonlySet<Table> {
    return this.sources ?? NO_TABLES;
  }

  /** Notes the question, so that the many tables with no constraints need no set to find that out. */
  override kept<Value>(make: (state: this) => Value): Value {
    this.mayHaveLastGoals ||= (make as unknown) === finishing;
    return super.kept(make);
  }

  /**
   * If it is new, works on it at once, within the turn of the table that calls it, if any.
   * Most tables are complete by then, and so need no consumer and no agenda.
   */
  startFor(caller: Table | null): void {
    if (this.isStarted) return;
    const { tables } = this;
    const { turns, awaited } = tables;
    if (caller === null) turns.begin();
    else if (caller.depth === DEEPEST_START) return;
    const before = turns.steps;
    while (this.jobCount > 0 && !turns.isOver) this.doJob(1 + (caller?.depth ?? 0));
    this.stepsGiven += turns.steps - before;
    // What it waits for, it will ask for again when an agenda gives it a turn.
    tables.awaited = awaited;
  }

  /** Gives its next job a turn. */
  work(): void {
    this.tables.turns.begin();
    this.doJob(1);
    if (this.isComplete) this.tables.awaited = null;
  }

  /** An error ends that job alone. */
  private doJob(depth: number): void {
    this.depth = depth;
    try {
      this.during(() => this.takeTurn());
    } catch (error) {
      if (!this.hasFailed) this.tables.failures.push({ table: this, error, steps: this.budget.steps });
      this.hasFailed = true;
      this.budget.check();
    }
    this.depth = 0;
    if (this.isExhausted) this.complete();
  }

  private takeTurn(): void {
    if (!this.isStarted) {
      this.isStarted = true;
      this.budget.charge();
      pursue(this, this.tables.turns, this.firstBranch());
      return;
    }
    const job = this.jobs.shift();
    if (job instanceof Consumer) this.catchUp(job);
    else if (job.next() === 'paused') this.jobs.push(job);
  }

  private firstBranch(): Stream {
    const { definition, question, args, engine } = this;
    if (question.constraints.length === 0 && engine.arrange === undefined)
      return withBacklog(this, this.call(this, definition, args, BRANCH_END, 0));
    const call = new Call(definition, args);
    const goal = conjunction([...goalsOf(question, this.variables), engine.arrange?.(call, this) ?? call]);
    return this.proceed(new GoalFrame(goal, BRANCH_END));
  }

  addJob(search: Search): void {
    this.jobs.push(search);
  }

  /** Makes the rest of a branch of `owner` go on with each answer. It must be incomplete. */
  addConsumer(owner: Table, targets: readonly Variable[], next: Frame): void {
    owner.branch();
    // A copy of an array has no spare room, and there may be millions of these.
    const consumer = new Consumer(this, this.answers, owner, owner.version, targets.slice(), next);
    if (this.held !== null && owner !== this) this.held.push(consumer);
    else if (this.answers.size === 0) this.waiting.push(consumer);
    else owner.jobs.push(consumer);
    owner.sources ??= new Set();
    owner.sources.add(this);
    this.tables.listener?.noteDependency(owner, this);
  }

  /** For a branch whose last goal is a call of a complete table, which needs no stream. */
  absorb(answers: AnswerStore, targets: readonly Variable[]): void {
    this.catchUp(new Consumer(null, answers, this, this.version, targets, BRANCH_END));
  }

  /** Lets the consumers in these tables, which are inside its recursion, see its best answers so far. */
  admit(recursion: ReadonlySet<Table>): void {
    if (this.held === null) return;
    for (const consumer of this.held) if (recursion.has(consumer.owner)) this.wake(consumer);
    this.held = this.held.filter(({ owner }) => !recursion.has(owner));
  }

  /** Gives a consumer the answers that are new to it, until its turn ends. */
  private catchUp(consumer: Consumer): void {
    const { source, answers, version, targets, next } = consumer;
    const { turns } = this.tables;
    while (consumer.given < answers.size) {
      this.restore(version);
      this.branch();
      turns.charge();
      if (answers.adopt(this, targets, consumer.given++)) {
        if (next === BRANCH_END && !this.hasPutOff && !this.hasLastGoals) this.record(null, true);
        else pursue(this, turns, withBacklog(this, this.proceed(next)));
      }
      if (this.isComplete) return;
      if (turns.isOver) {
        this.jobs.push(consumer);
        return;
      }
    }
    if (source?.isComplete) this.sources?.delete(source);
    else source?.waiting.push(consumer);
  }

  /** A table serves every branch of its run, so cannot know what a variable of one branch is bound to. */
  protected override adopt(foreign: Variable): Variable {
    if (this.nesting !== null && !belongsToRunAtWork(foreign)) return super.adopt(foreign);
    throw new Error(`${this.definition.name} is tabled, so cannot use a variable from outside: pass it as an argument`);
  }

  dependsOnItself(): boolean {
    const reached = new Set(this.isKnownRecursive ? [] : this.dependencies);
    for (const table of reached) for (const next of table.dependencies) reached.add(next);
    this.isKnownRecursive ||= reached.has(this);
    return this.isKnownRecursive;
  }

  private get hasLastGoals(): boolean {
    return this.mayHaveLastGoals && this.kept(finishing).size > 0;
  }

  finishBranch(): Stream {
    if (this.hasLastGoals) return settle(this, list(this.variables));
    this.record(null, true);
    return this.proceed(null);
  }

  record(clustersOf: ((shown: Variable[]) => Cluster[]) | null, isChecked: boolean): void {
    if (this.isComplete) return;
    const { variants } = this.tables;
    const keyedBefore = variants.compoundsKeyed;
    const values = isChecked ? variants.groundValuesOf(this.variables) : null;
    const isNew = values === null ? this.addCopy(clustersOf) : this.answers.addGround(values);
    if (isNew) while (this.waiting.size > 0) this.wake(this.waiting.shift());
    // A call with no variables can learn nothing from a second answer.
    if (values !== null && this.variables.length === 0) this.complete();
    chargeForCells(this, variants.compoundsKeyed - keyedBefore);
  }

  private addCopy(clustersOf: ((shown: Variable[]) => Cluster[]) | null): boolean {
    const { variants } = this.tables;
    const answer = variants.copyAnswer(this.variables, clustersOf ?? ((shown) => clustersFor(this, shown)));
    return this.answers.add(answer, variants);
  }

  private wake(consumer: Consumer): void {
    consumer.owner.jobs.push(consumer);
    this.tables.listener?.noteWork(consumer.owner);
  }

  private get isExhausted(): boolean {
    const { sources } = this;
    return this.isIdle && (sources === null || sources.size === (sources.has(this) ? 1 : 0));
  }

  /** Also completes the tables that were waiting for nothing else. */
  complete(): void {
    const finished: Table[] = [this];
    for (let table = finished.pop(); table !== undefined; table = finished.pop()) {
      if (table.isComplete) continue;
      table.isComplete = true;
      table.sources = null;
      table.answers.close();
      this.tables.noteComplete(table);
      if (table.held !== null) for (const consumer of table.held) this.wake(consumer);
      table.held = null;
      while (table.waiting.size > 0) {
        const { owner } = table.waiting.shift();
        if (owner.sources?.delete(table) && owner.isExhausted) finished.push(owner);
      }
    }
  }
}
