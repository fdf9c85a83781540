// One of the two searches of a race, with the clock that decides its share. The costs here were found by measuring.
import type { Version } from '../../kernel/store.js';
import { type Goal, SOLVED } from '../../kernel/streams.js';
import { generatesCode } from '../compile/link.js';
import type { RunState } from '../state.js';
import { SubSearch } from '../sub-search.js';
import { WorkingAhead } from '../work-ahead.js';
import type { Chooser } from './choice.js';

export type Order = 'written' | 'chosen';
export type Outcome = Version | 'done' | { readonly error: unknown };

// A clock's unit is one tick of the written order, as ticks are the same whatever is compiled.
const HEAD_START = 1500;
const SHORTEST_TURN = 512;
/** The chosen order has most of a short search, which then costs the same in any written order, and little of a long one. */
const EARLY_STEPS = 30_000;
const COST_OF_EARLY_STEP = 0.3;
const COST_OF_LATE_STEP = 12;
// Written goals seldom take more steps than this for each tick. Those that do are mostly passing ever longer terms up a
// deep recursion, which is slow, or else reading facts and tables, which count steps without running goals.
const STEPS_IN_A_TICK = { compiled: 1.5, interpreted: 12 };
const COST_OF_FURTHER_STEP = 3;
const COST_OF_FURTHER_GOAL = 16;

/** Relational goals have no effects, so even a short search may work ahead. */
const pace = (ticks: number): number => Math.min(Math.max(256, ticks / 4), 1 << 24) | 0;

export abstract class Lane extends WorkingAhead {
  abstract readonly order: Order;
  clock = 0;
  /** What it has found, which counts from the time on its clock. */
  outcome: Outcome | null = null;
  /** Answers that the race has not looked at yet, oldest first. */
  readonly unread: Version[] = [];
  answerCount = 0;
  #turnEnd = 0;
  /** While it works, the run's count of steps when the clock last moved. */
  #counted = 0;

  constructor(state: RunState, goal: Goal) {
    super(state, new SubSearch(state, SOLVED).streamOf(state, goal), pace);
  }

  /** What one goal adds to the clock, given the steps that it counted as. */
  protected abstract costOf(steps: number): number;

  get isInTurn(): boolean {
    return this.outcome === null && this.clock < this.#turnEnd;
  }

  beginTurn(latestClock: number): void {
    this.#turnEnd = latestClock + Math.max(SHORTEST_TURN, latestClock / 16);
  }

  /** Goes on with its turn, up to a pause of the run. */
  work(): void {
    const { state } = this;
    this.#counted += state.budget.steps;
    state.lane = this.order;
    try {
      const outcome = this.next();
      if (outcome !== 'paused') this.outcome = outcome;
    } catch (error) {
      this.outcome = { error };
      state.budget.check();
    } finally {
      state.lane = null;
    }
    this.#counted -= state.budget.steps;
  }

  /** The clock moves at each goal, so the run's pauses, which depend on time, make no difference to it. */
  protected override spend(): boolean {
    const { budget } = this.state;
    const mustPause = budget.spend();
    if (mustPause) budget.pauseAgain();
    const { steps } = budget;
    this.clock += this.costOf(steps - this.#counted);
    this.#counted = steps;
    return mustPause || this.clock >= this.#turnEnd;
  }
}

export class WrittenLane extends Lane {
  readonly order = 'written';
  override clock = HEAD_START;
  #ticksCounted = 0;
  #usualSteps = 0;

  protected costOf(steps: number): number {
    const { ticks } = this;
    const passed = ticks - this.#ticksCounted;
    this.#ticksCounted = ticks;
    // It works ahead of its ticks.
    const allowed = STEPS_IN_A_TICK[generatesCode() ? 'compiled' : 'interpreted'] * (ticks + pace(ticks));
    if (steps > 0 && this.#usualSteps + steps > allowed)
      return passed + steps * COST_OF_FURTHER_STEP + COST_OF_FURTHER_GOAL;
    this.#usualSteps += steps;
    return passed;
  }

  /** An answer counts from its own tick. */
  override work(): void {
    super.work();
    if (this.outcome !== null) this.clock += this.costOf(0);
  }
}

export class ChosenLane extends Lane {
  readonly order = 'chosen';
  #steps = 0;

  constructor(
    state: RunState,
    goal: Goal,
    private readonly chooser: Chooser,
  ) {
    super(state, goal);
  }

  /** While it only does what is written, the other lane does that faster. */
  protected costOf(steps: number): number {
    this.#steps += steps;
    return steps * (this.#steps < EARLY_STEPS && !this.chooser.isAsWritten ? COST_OF_EARLY_STEP : COST_OF_LATE_STEP);
  }
}
