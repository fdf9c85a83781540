import { finishing } from '../../kernel/constraint.js';
import { Call, conjunction } from '../../kernel/goals.js';
import type { Version } from '../../kernel/store.js';
import { type Definition, type Frame, GoalFrame, SOLVED, type State, type Stream } from '../../kernel/streams.js';
import { list, type Term, type Variable } from '../../kernel/terms.js';
import { step, withBacklog } from '../../search/backlog.js';
import type { Budget } from '../../search/limits.js';
import type { Moment } from '../../search/moments.js';
import { belongsToRunAtWork, Run } from '../../search/nesting.js';
import { type Cluster, clustersFor, constraintsOfCall } from '../../search/reach.js';
import type { Engine, Search } from '../../search/state.js';
import { Turns } from '../../search/turns.js';
import { type Copy, goalsOf, instance, Variants } from '../../search/variants.js';
import { AnswerSet } from './answer-set.js';
import { Feed } from './feed.js';
import { Queue } from './queue.js';
import { type Settler, settle } from './settling.js';

const CELLS_IN_A_STEP = 16;

/** Calls and answers that keep growing must not make each step slower than the last. */
function chargeForCells({ budget }: State, cells: number): void {
  for (let left = cells; left > CELLS_IN_A_STEP; left -= CELLS_IN_A_STEP) budget.charge();
}

/** An error that ended a job of `table`, after so many steps of all the tables. */
interface Failure {
  readonly table: Table;
  readonly error: unknown;
  readonly steps: number;
}

/** What a run shares with those inside it. A table with work left stays its maker's, whose limits may end that work. */
export class Archive {
  readonly variants = new Variants();
  readonly latestByCall = new Map<number, Table>();

  constructor(readonly moment: Moment) {}
}

/**
 * A family of tables that call each other. General tables leave out the caller's constraints and label even wide
 * domains, which keeps calls and answers finite. Exact ones do neither, and so end where `defrel` would: see race.ts.
 */
export class Tables {
  readonly variants: Variants;
  readonly turns: Turns;
  /** Set by a table's own search when it cannot go on until it knows more of another table. */
  awaited: Table | null = null;
  /** Told when a table has new work or a new dependency. */
  listener: { noteWork(table: Table): void; noteDependency(table: Table, on: Table): void } | null = null;
  readonly failures: Failure[] = [];
  hasDroppedConstraints = false;
  hasEnumeratedMany = false;
  #exact: Tables | undefined;
  private readonly byCall = new Map<number, Table>();

  constructor(
    readonly engine: Engine,
    private readonly budget: Budget,
    readonly archive: Archive,
    readonly isGeneral = true,
  ) {
    this.variants = archive.variants;
    this.turns = new Turns(budget);
  }

  get exact(): Tables {
    this.#exact ??= new Tables(this.engine, this.budget, this.archive, false);
    return this.#exact;
  }

  /** `targets` receives the caller's variables that an answer has values for. */
  tableFor(state: State, definition: Definition, args: readonly Term[], targets: Variable[]): Table {
    const { variants } = this;
    const keyedBefore = variants.compoundsKeyed;
    const call = variants.copyCall(args, targets, this.isGeneral ? undefined : (own) => constraintsOfCall(state, own));
    this.noteConstraintsOn(targets);
    const key = variants.keyOf(list([definition, ...call.terms], variants.keyOfConstraints(call.constraints)));
    chargeForCells(state, variants.compoundsKeyed - keyedBefore);
    if (!this.byCall.has(key)) this.byCall.set(key, this.completeOrNew(key, definition, call));
    return this.byCall.get(key) as Table;
  }

  private completeOrNew(key: number, definition: Definition, call: Copy): Table {
    const known = this.archive.latestByCall.get(key);
    if (known?.isComplete && known.tables.engine === this.engine && this.isGeneral) return known;
    const table = new Table(this, definition, call);
    if (this.isGeneral) this.archive.latestByCall.set(key, table);
    return table;
  }

  noteConstraintsOn(targets: readonly Variable[]): void {
    this.hasDroppedConstraints ||= this.isGeneral && targets.some(({ attached }) => attached !== null);
  }

  /** Ends the turn of the table at work, which must know more of this one first. */
  waitFor(table: Table): void {
    this.awaited = table;
    this.turns.end();
  }
}

/** A place in the search of `owner` that goes on with each answer of `source`. */
interface Consumer {
  readonly source: Table;
  readonly owner: Table;
  readonly version: Version;
  readonly targets: readonly Variable[];
  readonly next: Frame;
  /** How many answers it has been given. */
  given: number;
}

/** The answers of one call, and the search for more, which has bindings of its own: no caller's reach it. */
export class Table extends Run implements Settler {
  readonly answers: AnswerSet;
  readonly dependencies = new Set<Table>();
  isComplete = false;
  /** Set when it can never be complete. A reader raises the error once it has had the answers. */
  broken: { readonly error: unknown } | null = null;
  /** The steps that its readers have spent on it. */
  stepsGiven = 0;
  private readonly finishers = this.kept(finishing);
  private isKnownRecursive = false;
  private readonly variables: Variable[];
  /** Searches that were paused, and consumers here that have answers to read. */
  private readonly jobs = new Queue<Search | Consumer>();
  private readonly waiting = new Queue<Consumer>();

  constructor(
    readonly tables: Tables,
    readonly definition: Definition,
    call: Copy,
  ) {
    super(tables.engine, tables.turns);
    this.moment = tables.archive.moment;
    this.answers = new AnswerSet(tables.variants, call.variableCount);
    this.variables = this.newVariables(call.variableCount);
    const args = call.terms.map((term) => instance(term, this.variables));
    const goal = conjunction([...goalsOf(call, this.variables), new Call(definition, args)]);
    const last: Frame = { next: SOLVED, resume: () => this.finishBranch() };
    this.jobs.push(this.engine.search(this, this.proceed(new GoalFrame(goal, last))));
  }

  get jobCount(): number {
    return this.jobs.size;
  }

  /** Gives its next job a turn. An error ends that job alone. */
  work(): void {
    try {
      this.during(this.takeTurn);
    } catch (error) {
      this.budget.check();
      this.tables.failures.push({ table: this, error, steps: this.budget.steps });
    }
  }

  private readonly takeTurn = (): void => {
    const job = this.jobs.shift();
    this.tables.turns.begin();
    if ('source' in job) this.catchUp(job);
    else if (job.next() === 'paused') this.jobs.push(job);
  };

  /** The stream of a complete table's answers. Those of an incomplete one become a job of `owner` instead. */
  consume(owner: Table, targets: readonly Variable[], next: Frame): Stream {
    if (this.isComplete) return owner.proceed(new Feed(this.answers, 0, this.answers.size, targets, next, null));
    owner.branch();
    owner.jobs.push({ source: this, owner, version: owner.version, targets, next, given: 0 });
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
      if (fits ? this.pursue(withBacklog(this, this.proceed(next))) : this.budget.spend()) {
        this.jobs.push(consumer);
        return;
      }
    }
    source.waiting.push(consumer);
  }

  /** Runs a branch, and says if the turn has ended. Most never split, and so need no search. */
  private pursue(start: Stream): boolean {
    let stream = start;
    let isTurnOver = false;
    while (stream.kind === 'task') {
      if (stream.frame === null) return isTurnOver;
      if (isTurnOver) break;
      isTurnOver = this.budget.spend();
      stream = step(this, stream);
    }
    const search = this.engine.search(this, stream);
    if (!isTurnOver && search.next() !== 'paused') return false;
    this.jobs.push(search);
    return true;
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

  private finishBranch(): Stream {
    if (this.finishers.size > 0) return settle(this, list(this.variables));
    return this.record((shown) => clustersFor(this, shown), true);
  }

  record(clustersOf: (shown: Variable[]) => Cluster[], isChecked: boolean): Stream {
    const isNew = (isChecked ? this.answers.addIfGround(this.variables) : null) ?? this.addCopy(clustersOf);
    if (isNew) this.wakeConsumers();
    return this.proceed(null);
  }

  private addCopy(clustersOf: (shown: Variable[]) => Cluster[]): boolean {
    const { variants } = this.tables;
    const keyedBefore = variants.compoundsKeyed;
    const isNew = this.answers.add(variants.copyAnswer(this.variables, clustersOf));
    chargeForCells(this, variants.compoundsKeyed - keyedBefore);
    return isNew;
  }

  private wakeConsumers(): void {
    while (this.waiting.size > 0) {
      const consumer = this.waiting.shift();
      consumer.owner.jobs.push(consumer);
      this.tables.listener?.noteWork(consumer.owner);
    }
  }
}
