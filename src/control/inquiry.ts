// A sub-search whose verdict must hold however the variables from outside are bound later. So it is undecided if it
// binds or constrains one of them, and then says which.

import { type Constraint, finishing } from '../kernel/constraint.js';
import type { Origin, Version } from '../kernel/store.js';
import { type Goal, SOLVED, type State, type Stream } from '../kernel/streams.js';
import { GROUND, NIL, type Term, type Variable } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';
import type { RunState, Search } from '../search/state.js';
import { lastGoals, outerVariables, SubSearch, startAfresh } from '../search/sub-search.js';

/** What is asked of a goal. */
export interface Listener {
  /** Hears of an answer that depends on nothing outside, and says whether that settles the matter. */
  isEnough(state: RunState, inquiry: Inquiry): boolean;
  /** What the enclosing branch goes on with, if the matter is settled or there are no more answers. */
  verdict(): Goal;
}

/** At the end of a branch, an inquiry goes on for this many steps after it has touched a variable from outside. */
const LAST_PATIENCE = 1000;
/** After an answer that depends on one, it seldom finds another that does not. */
const PATIENCE_AFTER_OPEN_ANSWER = 100;

/** Waiting for any one is sound, and for more is only prompter. Each retry would hang again on all of a long term. */
const MOST_AWAITED = 8;

/** Leaves the goal at work. The inquiry knows why, so one error serves for all. */
const UNDECIDED = /* @__PURE__ */ new Error('a negation or aggregate must wait for a variable');

export class Inquiry {
  /** The term whose values the listener reads. */
  answer: Term = NIL;
  readonly origin: Origin;
  readonly #finishers: Set<Constraint<unknown>>;
  readonly #search: Search;
  /** The variables from outside that some branch has needed. */
  readonly #needs = new Set<Variable>();
  /** The version up to which changes have been looked at. */
  #checked: Version;
  #patience: number;
  #hasOpenAnswer = false;

  constructor(
    private readonly state: RunState,
    goal: Goal,
    private readonly listener: Listener,
    readonly isLastTry: boolean,
  ) {
    this.origin = startAfresh(state);
    this.#finishers = state.kept(finishing);
    this.#checked = this.origin.version;
    this.#patience = isLastTry ? LAST_PATIENCE : 0;
    const end = new SubSearch(state, SOLVED, () => this.#finishBranch());
    this.#search = state.engine.search(state, end.streamOf(state, goal));
  }

  get hasGivenUp(): boolean {
    return this.#patience < 0;
  }

  get awaited(): Variable[] {
    return [...this.#needs].slice(-MOST_AWAITED);
  }

  get hasLastGoals(): boolean {
    return this.#finishers.size > 0;
  }

  /** Searches up to a pause, and gives the verdict if there is one. */
  advance(): Goal | 'undecided' | null {
    const { state, listener } = this;
    state.restore(this.#checked);
    try {
      for (;;) {
        const outcome = this.#search.next();
        if (outcome === 'done') return this.#hasOpenAnswer ? 'undecided' : listener.verdict();
        if (outcome !== 'paused') state.restore(outcome);
        this.watch();
        if (outcome === 'paused') return this.hasGivenUp ? 'undecided' : null;
        if (this.#isTouched()) this.#noteOpenAnswer(PATIENCE_AFTER_OPEN_ANSWER);
        else if (listener.isEnough(state, this)) return listener.verdict();
        if (this.hasGivenUp) return 'undecided';
      }
    } catch (error) {
      // The values from outside may never lead there.
      this.watch();
      if (this.#needs.size > 0) return 'undecided';
      throw error;
    }
  }

  /** Must be called after each step. It costs as much as the move from the last version did. */
  watch(): void {
    let known = this.#checked;
    for (let change = this.state.version; change !== known; ) {
      if (known.time > change.time) known = known.parent;
      else {
        if (this.#isOutside(change.variable)) this.#needs.add(change.variable);
        change = change.parent;
      }
    }
    this.#checked = this.state.version;
    if (this.#needs.size > 0) this.#patience--;
  }

  /** Ends the inquiry, undecided, if any of these unbound variables is from outside. */
  require(variables: readonly Variable[]): void {
    const outside = variables.filter((variable) => this.#isOutside(variable));
    if (outside.length === 0) return;
    for (const variable of outside) this.#needs.add(variable);
    this.#giveUp();
  }

  /** The same if this branch has changed one. */
  requireUntouched(): void {
    this.watch();
    if (this.#isTouched()) this.#giveUp();
  }

  /** The same for a term that is read, and for the variables that constraints join to it. */
  requireAllOf(term: Term): void {
    if (variablesIn(term).length > 0) this.require(outerVariables(this.state, term, this.origin));
  }

  #noteOpenAnswer(patience: number): void {
    this.#hasOpenAnswer = true;
    this.#patience = Math.min(this.#patience, patience);
  }

  #giveUp(): never {
    this.#noteOpenAnswer(-1);
    throw UNDECIDED;
  }

  /** The variable of a ledger or a wait has no owner. */
  #isOutside({ id, owner }: Variable): boolean {
    return id < this.origin.firstId && owner !== GROUND;
  }

  /** Whether the current branch has changed a variable from outside. */
  #isTouched(): boolean {
    if (this.#needs.size === 0) return false;
    for (let change = this.state.version; change !== this.origin.version; change = change.parent) {
      if (this.#isOutside(change.variable)) return true;
    }
    return false;
  }

  #finishBranch(): Stream | null {
    const { state, origin, answer } = this;
    if (!this.hasLastGoals) return null;
    this.watch();
    if (this.#isTouched()) return null;
    // A witness leaves no trace, so what it would ask of the variables from outside must be found first.
    if (hasUnsettled(state, this.#finishers)) this.require(outerVariables(state, answer, origin));
    return lastGoals(state, answer, origin);
  }
}

function hasUnsettled(state: State, finishers: Set<Constraint<unknown>>): boolean {
  return [...finishers].some(({ unsettled }) => unsettled !== undefined && unsettled(state).length > 0);
}
