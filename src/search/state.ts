import { Primitive } from '../kernel/goals.js';
import { Ledger, type Version } from '../kernel/store.js';
import { type Caller, type Definition, Goal, State, type Stream } from '../kernel/streams.js';
import { GROUND, ownerOf, type Term, Variable } from '../kernel/terms.js';
import { PLACEHOLDER, replaceVariables, WILDCARD } from '../plan/templates.js';
import type { Budget } from './limits.js';
import { clock } from './moments.js';
import type { Aim } from './objective.js';
import { reroot } from './rerooting.js';

/** Reads a stream. */
export interface Search {
  /** A version in which the query holds, or `paused` at a check of the budget, or `done`. */
  next(): Version | 'paused' | 'done';
}

/** The parts of a run that can be swapped for faster ones, or ones that steer or watch. */
export interface Engine {
  /** Whether suspensions decide the order of answers. */
  readonly fair: boolean;
  /** Whether it follows The Reasoned Schemer. */
  readonly isBook?: boolean;
  search(state: RunState, stream: Stream): Search;
  readonly call: Caller;
  /** Rewrites the goal of a run or of a table before it starts. */
  arrange?(goal: Goal, state: RunState): Goal;
  /** Hears of the calls that do not go through `call`. */
  watch?(state: State, definition: Definition, args: Term[]): void;
}

const WILDCARDS_IN_A_STEP = 512;

/** The owners of the runs that a nested run is inside, innermost first. */
export type Nesting = { readonly owner: number; readonly outer: Nesting } | null;

/** For `State.kept`: the terms from outside that a nested run's goals have used in this branch. */
export const mentions = (state: State): Ledger<Term> => new Ledger(state);

/** The kernel's state, with what a real run needs: limits, an engine, and terms that it did not make itself. */
export class RunState extends State {
  declare budget: Budget;
  nesting: Nesting = null;
  moment = clock.now;
  /** Which of two racing orders of goals is at work: see reorder/race.ts. */
  lane: 'written' | 'chosen' | null = null;
  /** Set once an aggregate has given a value that depends on the order of answers, such as a list. */
  hasOrderedValue = false;
  /** What the current branch must do next: see backlog.ts. */
  readonly backlog: Ledger<Goal> = new Ledger(this);
  /** Whether any branch has put work off in this step. */
  hasPutOff = false;
  /** For how many ticks a wide search will follow the branch at work, or else 0. It never changes the answers. */
  horizon = 0;
  /** Set by a search for the best answer. */
  declare aims: Ledger<Aim> | undefined;
  /** Hears of the terms from elsewhere that goals use. */
  declare onMention: ((term: Term) => void) | undefined;
  #adopted: Map<Variable, Variable> | undefined;
  readonly #outermostOwner = this.owner;

  constructor(
    public engine: Engine,
    budget: Budget,
  ) {
    super(engine.call);
    this.budget = budget;
  }

  /** Whether the goals that run now are part of a tabled relation's body. */
  get isTable(): boolean {
    return false;
  }

  override restore(target: Version): void {
    this.woken = null;
    if (this.version === target) return;
    reroot(this.version, target);
    this.version = target;
  }

  override putOff(work: Goal | (() => boolean)): true {
    this.hasPutOff = true;
    this.backlog.add(work instanceof Goal ? work : new Primitive(work));
    return true;
  }

  /** Each `_` is a new variable, and so is each variable of a run that this one is not inside. */
  override instantiate(template: Term): Term {
    const owner = ownerOf(template);
    if (owner === this.owner || owner === GROUND) return template;
    const term = replaceVariables(
      template,
      (each) => !this.owns(each),
      (foreign) => this.#standIn(foreign),
      this.owner,
    );
    if (this.nesting !== null) this.kept(mentions).add(term);
    this.onMention?.(term);
    return term;
  }

  #standIn(foreign: Variable): Term {
    if (foreign !== WILDCARD) return this.adopt(foreign);
    // A small pattern with shared parts can stand for any number of them.
    if (this.nextId % WILDCARDS_IN_A_STEP === 0) this.budget.charge();
    return this.newVariable();
  }

  owns(owner: number): boolean {
    if (owner === this.owner || owner === GROUND) return true;
    for (let run = this.nesting; run !== null; run = run.outer) if (run.owner === owner) return true;
    return false;
  }

  protected adopt(foreign: Variable): Variable {
    if (foreign.owner === PLACEHOLDER) throw new TypeError("a relation's variable is used outside its body");
    this.#adopted ??= new Map();
    // Every branch and nested run shares the stand-in, so its id makes it older than any of them.
    if (!this.#adopted.has(foreign))
      this.#adopted.set(foreign, new Variable(-1 - this.#adopted.size, this.#outermostOwner));
    return this.#adopted.get(foreign) as Variable;
  }
}
