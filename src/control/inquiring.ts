// Runs inquiries as one task of the enclosing search. Those inside it are kept on a stack, so that they nest without
// JavaScript's.

import { refuseWitnesses } from '../constraints/witnesses.js';
import type { Version } from '../kernel/store.js';
import type { Frame, Goal, State, Stream } from '../kernel/streams.js';
import { list, type Term, type Variable } from '../kernel/terms.js';
import { calleesOf } from '../plan/plan.js';
import { variablesIn } from '../plan/rebuild.js';
import { Deferred, Rule } from '../plan/rule.js';
import { tracedGoal } from '../plan/trace.js';
import { CustomGoal, whenReached } from '../search/custom-goal.js';
import { noteLooking } from '../search/objective.js';
import type { RunState } from '../search/state.js';
import { Turns } from '../search/turns.js';
import { Inquiry, type Listener } from './inquiry.js';

const STEPS_IN_A_SLICE = 512;
/** A shorter inquiry takes no turn, so leaves the order of answers alone. */
const HEAD_START = 4096;
const DEEPEST_NESTING = 100_000;

export interface Request {
  readonly goal: Goal;
  readonly isLastTry: boolean;
  listen(): Listener;
  /** What the branch goes on with if the inquiry is undecided. */
  waitFor(variables: Variable[]): Goal;
}

export function inquire(request: Request): Goal {
  return new CustomGoal((state, next) => new Asking(request, state.version, next).resume(state));
}

/** The inquiry that the running goal is part of, if any. */
export function inquiryAt({ budget, owner }: State): Inquiry | null {
  return budget instanceof Desk && budget.owner === owner ? budget.running : null;
}

/** For a goal that looks at terms. In an inquiry, it must not take a variable from outside for one that stays unbound. */
export function requireInside(state: State, terms: readonly Term[]): void {
  noteLooking(state);
  refuseWitnesses(state, terms);
  inquiryAt(state)?.require(variablesIn(list(terms)));
}

/** For a goal that may work long before it binds anything. An inquiry had better wait, while it still can. */
export function requireBeforeLongWork(state: State, terms: readonly Term[]): void {
  if (inquiryAt(state)?.isLastTry === false) requireInside(state, terms);
  else refuseWitnesses(state, terms);
}

/** The place in a branch that waits for a verdict. Only one task holds this frame, so it changes in place. */
class Asking implements Frame {
  inquiry: Inquiry | undefined;
  verdict: Goal | null = null;
  /** The desk's count of steps when it was put on the stack, while it is there. */
  stackedAt: number | null = null;
  /** The turns that it owes the other branches for its work so far. */
  debt = 0;
  #desk: Desk | undefined;

  constructor(
    readonly request: Request,
    readonly version: Version,
    readonly next: Frame,
  ) {}

  resume(state: RunState): Stream {
    const isNested = inquiryAt(state) !== null;
    if (this.verdict === null && this.debt === 0) {
      this.#desk ??= isNested ? (state.budget as Desk) : new Desk(state);
      if (this.stackedAt === null) this.#desk.push(this);
      if (!isNested) this.#desk.work();
    }
    if (this.verdict !== null) {
      state.restore(this.version);
      return this.verdict.start(state, this.next);
    }
    const { debt } = this;
    this.debt = 0;
    return state.proceed(this, debt);
  }
}

/** The stack of inquiries under one that is inside no other, and their budget while they are at work. */
class Desk extends Turns {
  readonly owner: number;
  running: Inquiry | null = null;
  readonly #stack: Asking[] = [];
  #height = 0;
  #worked = 0;
  /** Each time that the work has doubled, every inquiry gives the branches beside it as many turns. */
  #unstackAt = HEAD_START;
  #sliceEnd = 0;

  constructor(private readonly state: RunState) {
    super(state.budget);
    this.owner = state.owner;
  }

  override get isOver(): boolean {
    const { whole } = this;
    return whole.steps >= this.#sliceEnd || whole.isOverdue || (whole instanceof Turns && whole.isOver);
  }

  override spend(): boolean {
    this.whole.charge();
    this.running?.watch();
    return this.#stack.length > this.#height || this.running?.hasGivenUp || this.isOver;
  }

  push(asking: Asking): void {
    if (this.#stack.length >= DEEPEST_NESTING) throw nestedTooDeep(asking.request.goal, this.state);
    asking.stackedAt = this.#worked;
    this.#stack.push(asking);
  }

  /** Does a slice of work. */
  work(): void {
    const { state, whole } = this;
    const stepsBefore = whole.steps;
    this.#sliceEnd = stepsBefore + Math.min(STEPS_IN_A_SLICE, this.#unstackAt - this.#worked);
    const { onMention } = state;
    state.budget = this;
    // A run inside an inquiry reads variables as a `project` does.
    state.onMention = (term) => {
      if (state.owner !== this.owner) this.running?.require(variablesIn(term));
      onMention?.(term);
    };
    try {
      do this.#advanceInnermost();
      while (this.#stack.length > 0 && !this.isOver);
    } finally {
      state.budget = whole;
      state.onMention = onMention;
      state.hasPutOff = false;
      this.running = null;
    }
    this.#worked += whole.steps - stepsBefore;
    if (this.#worked >= this.#unstackAt) this.#unstack();
  }

  #advanceInnermost(): void {
    const { state } = this;
    this.#height = this.#stack.length;
    const asking = this.#stack[this.#height - 1];
    const { request } = asking;
    if (asking.inquiry === undefined) {
      state.restore(asking.version);
      asking.inquiry = new Inquiry(state, request.goal, request.listen(), request.isLastTry);
    }
    this.running = asking.inquiry;
    try {
      const outcome = asking.inquiry.advance();
      asking.verdict = outcome === 'undecided' ? request.waitFor(asking.inquiry.awaited) : outcome;
    } catch (error) {
      asking.verdict = throwing(error);
    }
    if (asking.verdict !== null) this.#stack.length = this.#height - 1;
  }

  #unstack(): void {
    for (const asking of this.#stack.splice(0)) {
      asking.debt = Math.min(1 + this.#worked - (asking.stackedAt as number), 2 ** 24);
      asking.stackedAt = null;
    }
    this.#unstackAt = 2 * this.#worked;
  }
}

function nestedTooDeep(goal: Goal, state: State): Error {
  const body = tracedGoal(goal instanceof Deferred ? goal.node : goal, state) ?? goal;
  const rules = calleesOf({ body }).filter((callee) => callee instanceof Rule && callee.name !== '');
  const names = [...new Set(rules.map(({ name }) => name))].join(', ');
  return new RangeError(
    `negations and aggregates are nested ${DEEPEST_NESTING} deep${names && `, around ${names}`}: is there recursion through negation?`,
  );
}

/** An error is raised in the branch that asked, in its turn. */
function throwing(error: unknown): Goal {
  return whenReached(() => {
    throw error;
  });
}
