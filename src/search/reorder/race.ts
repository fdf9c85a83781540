// Solves the same relational goals twice, in turns: in the written order, and in a chosen one. Either may give an answer,
// and the first to end ends both. Their clocks count work and not time, and answers are taken in the order of those
// clocks, so in the same order at every run.
import { Suspension } from '../../kernel/goals.js';
import { Version } from '../../kernel/store.js';
import { type Frame, type Goal, Merge, type Stream, Task } from '../../kernel/streams.js';
import { CustomGoal } from '../custom-goal.js';
import type { RunState } from '../state.js';
import { openWaits } from '../waits.js';
import type { Chooser } from './choice.js';
import { ChosenLane, type Lane, type Outcome, WrittenLane } from './lane.js';
import { Tally } from './tally.js';
import { CALLS_BACK, type Traits, WAITS } from './traits.js';

/** Before one order alone takes over the answers, both get about this long to show which of them ends. */
const GRACE = 150_000;

/** In answers. */
const CLEAR_LEAD = 32;
/** Lags are added and halved as 32-bit integers. */
const LONGEST_LAG = 1 << 24;

interface Finding {
  readonly lane: Lane;
  readonly outcome: Outcome;
}

const isAnswer = (outcome: Outcome): outcome is Version => outcome instanceof Version;

/** Only one task holds this frame, so it changes in place. */
class Race implements Frame {
  /** Those that still run. The chosen order comes first, and wins a tie. */
  #lanes: Lane[];
  #current: Lane;
  /** The time up to which the branches beside this one have had their ticks. */
  #paid = 0;
  /** What is held back until `#deadline`, oldest first, and what has been released since, oldest last. */
  readonly #held: Finding[] = [];
  #released: Finding[] = [];
  #deadline = Infinity;

  constructor(
    written: Lane,
    chosen: Lane,
    private readonly tally: Tally,
    readonly next: Frame,
  ) {
    this.#lanes = [chosen, written];
    this.#current = chosen;
  }

  get #earliest(): Lane {
    const [first, second = first] = this.#lanes;
    return second.clock < first.clock ? second : first;
  }

  resume(state: RunState): Stream {
    const finding = this.#released.pop();
    if (finding !== undefined) return this.#take(finding, state);
    if (!this.#current.isInTurn) {
      this.#current = this.#earliest;
      this.#current.beginTurn(Math.max(...this.#lanes.map(({ clock }) => clock)));
    }
    if (this.#current.isInTurn) this.#current.work();
    const lane = this.#earliest;
    const lag = Math.floor(Math.min(lane.clock, this.#deadline, this.#paid + LONGEST_LAG)) - this.#paid;
    this.#paid += lag;
    if (lane.clock >= this.#deadline) {
      // Only the chosen order is sure to end, unless it may meet what the written one avoids.
      this.#pick(!this.tally.isRisky);
      this.#release();
    } else if (lane.outcome !== null) {
      this.#hold({ lane, outcome: lane.outcome }, state);
      lane.outcome = null;
    }
    return state.proceed(this, lag);
  }

  /** Releases it at once, unless its order is far behind or the answers need a sole giver that is yet to be picked. */
  #hold(finding: Finding, state: RunState): void {
    const { lane, outcome } = finding;
    const { tally } = this;
    if (isAnswer(outcome)) lane.answerCount++;
    if (this.#deadline === Infinity && tally.isFull) this.#pick(false);
    if (this.#deadline === Infinity && isAnswer(outcome) && this.#lanes.length > 1) {
      state.restore(outcome);
      if (tally.wouldTakeOver()) this.#deadline = 2 * Math.floor(lane.clock) + GRACE;
      else if (tally.isFarBehind(lane.order, lane.unread.length)) {
        lane.unread.push(outcome);
        return;
      }
    }
    this.#holdUnread(lane);
    this.#held.push(finding);
    // The other order's answers may now be the only ones that count.
    if (this.#deadline < Infinity || !isAnswer(outcome)) for (const each of this.#lanes) this.#holdUnread(each);
    if (this.#deadline < Infinity) {
      if (isAnswer(outcome)) return;
      if (outcome === 'done') tally.prefer(lane.order);
      else tally.giveAllTo('written');
    }
    this.#release();
  }

  /** Picks a sole giver while neither order has ended. The chosen one needs a clear lead, unless it may trail. */
  #pick(mayTrail: boolean): void {
    const [chosen, written] = this.#lanes;
    this.tally.prefer(chosen.answerCount > (mayTrail ? 0 : written.answerCount + CLEAR_LEAD) ? 'chosen' : 'written');
    for (const lane of this.#lanes) this.#holdUnread(lane);
  }

  #holdUnread(lane: Lane): void {
    for (const outcome of lane.unread.splice(0)) this.#held.push({ lane, outcome });
  }

  #release(): void {
    this.#released = this.#held.splice(0).reverse();
    this.#deadline = Infinity;
  }

  #take({ lane, outcome }: Finding, state: RunState): Stream {
    const { tally, next } = this;
    const { order } = lane;
    let answer: Task | null = null;
    if (!this.#lanes.includes(lane)) return state.proceed(this);
    if (outcome === 'done') {
      tally.noteEnd(order);
      this.#lanes = this.#lanes.filter((other) => other !== lane);
    } else if (isAnswer(outcome)) {
      state.restore(outcome);
      if (tally.admits(order)) answer = new Task(0, next, outcome);
    } else {
      // The chosen order may have met values that the written one rules out first.
      if (order === 'written' || this.#lanes.length === 1 || tally.needs(order)) throw outcome.error;
      tally.giveAllTo('written');
    }
    this.#lanes = this.#lanes.filter((each) => tally.hasUseFor(each.order));
    if (this.#lanes.length === 0) return answer ?? state.proceed(null);
    if (!this.#lanes.includes(this.#current)) this.#current = this.#lanes[0];
    return answer === null ? state.proceed(this) : new Merge(answer, state.proceed(this), next);
  }
}

/** The two goals must have the same answers. */
export function race(written: Goal, chosen: Goal, chooser: Chooser, traits: Traits): Goal {
  const start = (state: RunState, next: Frame): Stream => {
    // A goal that waits from before may wake in both orders, and do anything.
    const hasWaits = openWaits(state).length > 0;
    if (hasWaits && state.isTable) return written.start(state, next);
    const tally = new Tally(state, hasWaits ? CALLS_BACK | WAITS : traits);
    return state.proceed(
      new Race(new WrittenLane(state, written), new ChosenLane(state, chosen, chooser), tally, next),
    );
  };
  return new Suspension(new CustomGoal(start));
}
