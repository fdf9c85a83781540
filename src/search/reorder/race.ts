// Solves the same relational goals twice, in turns: in the written order, and in a chosen one. Either may give an answer,
// and the first to end ends both. Their clocks count work and not time, and answers are taken in the order of those
// clocks, so in the same order at every run.
import { Suspension } from '../../kernel/goals.js';
import { type Frame, type Goal, Merge, type Stream, Task } from '../../kernel/streams.js';
import { CustomGoal } from '../custom-goal.js';
import type { RunState } from '../state.js';
import { openWaits } from '../waits.js';
import type { Chooser } from './choice.js';
import { ChosenLane, type Lane, type Outcome, WrittenLane } from './lane.js';
import { Tally } from './tally.js';

/** The written order may never end, so it is slow to take over answers that only one order can give. */
const DELAY_OF_SOLE_GIVER = 100_000;

/** Only one task holds this frame, so it changes in place. */
class Race implements Frame {
  /** Those that still run. The chosen order comes first, and wins a tie. */
  #lanes: Lane[];
  #current: Lane;
  /** The time up to which the branches beside this one have had their ticks. */
  #paid = 0;
  #hasDelayed = false;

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
    if (!this.#current.isInTurn) {
      this.#current = this.#earliest;
      this.#current.beginTurn(Math.max(...this.#lanes.map(({ clock }) => clock)));
    }
    if (this.#current.isInTurn) this.#current.work();
    const lane = this.#earliest;
    const lag = Math.floor(lane.clock) - this.#paid;
    this.#paid += lag;
    const stream = lane.outcome === null ? state.proceed(this) : this.#take(lane, lane.outcome, state);
    stream.lag += lag;
    return stream;
  }

  #take(lane: Lane, outcome: Outcome, state: RunState): Stream {
    const { tally, next } = this;
    const { order } = lane;
    let answer: Task | null = null;
    if (outcome === 'done') {
      tally.noteEnd(order);
      this.#lanes = this.#lanes.filter((other) => other !== lane);
    } else if ('error' in outcome) {
      // The chosen order may have met values that the written one rules out first.
      if (order === 'written' || this.#lanes.length === 1 || tally.needs(order)) return raising(outcome.error, state);
      this.#lanes = this.#lanes.filter((other) => other !== lane);
    } else {
      state.restore(outcome);
      if (order === 'written' && !this.#hasDelayed && this.#lanes.length > 1 && tally.wouldTakeOver()) {
        this.#hasDelayed = true;
        lane.clock += DELAY_OF_SOLE_GIVER + 4 * lane.clock;
        return state.proceed(this);
      }
      if (tally.admits(order)) answer = new Task(0, next, outcome);
    }
    lane.outcome = null;
    this.#lanes = this.#lanes.filter((each) => tally.hasUseFor(each.order));
    if (this.#lanes.length === 0) return answer ?? state.proceed(null);
    if (!this.#lanes.includes(this.#current)) this.#current = this.#lanes[0];
    return answer === null ? state.proceed(this) : new Merge(answer, state.proceed(this), next);
  }
}

/** An error is raised in its turn. */
function raising(error: unknown, state: RunState): Stream {
  const resume = (): never => {
    throw error;
  };
  return state.proceed({ next: null, resume });
}

/** The two goals must have the same answers. `callsBack` says that they may call the user's code. */
export function race(written: Goal, chosen: Goal, chooser: Chooser, callsBack: boolean): Goal {
  const start = (state: RunState, next: Frame): Stream => {
    // A goal that waits from before may wake in both orders, and do anything.
    const hasWaits = openWaits(state).length > 0;
    if (hasWaits && state.isTable) return written.start(state, next);
    const tally = new Tally(state, callsBack || hasWaits);
    return state.proceed(
      new Race(new WrittenLane(state, written), new ChosenLane(state, chosen, chooser), tally, next),
    );
  };
  return new Suspension(new CustomGoal(start));
}
