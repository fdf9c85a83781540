import type { Version } from '../kernel/store.js';
import { type Frame, type Merge, SOLVED, type Stream, Task } from '../kernel/streams.js';
import { step } from './backlog.js';
import type { RunState, Search } from './state.js';
import { isTrial } from './sub-search.js';

/** Past this many branches, a search saves memory before time: see compile/choice.ts. */
const WIDE = 8192;

// A short search does its work strictly in turn; a long one works ahead by a quarter of what it has done.
export const workAhead = (ticks: number): number => (ticks < 4096 ? 1 : Math.min(ticks / 4, 1 << 24) | 0);

/**
 * The kernel's interleaving, sooner.
 *
 * Taking one tick at a time would walk from the root to a new leaf, and change versions, at every tick. So each
 * subtree is explored until it has an answer, ends, or is known to be silent up to a `horizon`. The silence is kept
 * as its lag and paid out in turn, which leaves the order as it was.
 */
export class WorkingAhead implements Search {
  /** The merge above the stream at work. Meanwhile its `first` holds the next merge up, and `horizons` its horizon. */
  private parent: Merge | null = null;
  readonly #horizons: number[] = [];
  private depth = 0;
  #horizon = 1;
  protected ticks = 0;
  /** About how many merges there are. */
  private width = 0;

  constructor(
    protected readonly state: RunState,
    private stream: Stream,
    /** How many ticks to explore at once, given how many have passed. It changes the speed, never the answers. */
    private readonly pace = workAhead,
    private readonly wide = WIDE,
  ) {}

  next(): Version | 'paused' | 'done' {
    while (this.#explore()) {
      const root = this.stream;
      const silent = root.lag >= this.#horizon;
      this.ticks += silent ? root.lag : root.lag + 1;
      // An answer does not move the horizon, or every silent subtree would be entered again for a few more ticks.
      this.#horizon -= root.lag + 1;
      if (this.#horizon < 1) this.#horizon = this.pace(this.ticks);
      root.lag = 0;
      if (silent) continue;
      const { frame, version } = (root.kind === 'task' ? root : root.first) as Task;
      if (frame === null) return 'done';
      if (frame !== SOLVED) frame.resume(this.state);
      this.stream = root.kind === 'task' ? new Task(0, null, version) : root.second;
      this.width--;
      return version;
    }
    return 'paused';
  }

  /** Counts a step, and says whether to pause after it. */
  protected spend(): boolean {
    return this.state.budget.spend();
  }

  /** Works until the root is silent up to the horizon, has ended, or has an answer first. False if it paused. */
  #explore(): boolean {
    const { state } = this;
    const horizons = this.#horizons;
    let { stream, parent, depth, width } = this;
    let horizon = this.#horizon;
    let barrier = parent === null ? SOLVED : parent.barrier;
    let paused = false;
    for (;;) {
      if (stream.lag < horizon) {
        if (stream.kind === 'task') {
          if (stream.frame !== null && !isAnswer(stream.frame, barrier)) {
            if (paused) break;
            paused = this.spend();
            const ticksLeft = horizon - stream.lag;
            state.horizon = width > this.wide ? ticksLeft : 0;
            stream = resume(state, stream);
            for (let part = stream; part.kind === 'merge'; part = part.second) width++;
            continue;
          }
        } else if (isTrial(stream) || !startsWithAnswer(stream)) {
          const node: Merge = stream;
          horizons[depth++] = horizon;
          horizon = isTrial(node) ? horizon - node.lag : (horizon - node.lag + 1) >> 1;
          stream = node.first;
          node.first = parent as Merge;
          parent = node;
          barrier = node.barrier;
          continue;
        } else if (stream.barrier !== barrier) {
          // A conjunction: the answer goes on to the next goal, in turn with the rest of its stream.
          stream.barrier = stream.barrier.next as Frame;
          continue;
        }
      }
      if (parent === null) break;
      const node: Merge = parent;
      parent = node.first as Merge | null;
      stream = isTrial(node) ? node.fold(stream, horizon) : foldMerge(node, stream);
      if (stream !== node) width--;
      horizon = horizons[--depth];
      barrier = parent === null ? SOLVED : parent.barrier;
    }
    this.width = width;
    this.stream = stream;
    this.parent = parent;
    this.#horizon = horizon;
    this.depth = depth;
    return !paused;
  }
}

function isAnswer(frame: Frame, barrier: Frame): boolean {
  return frame === barrier || frame.constructor === Thrown;
}

function startsWithAnswer({ first, barrier }: Merge): boolean {
  return first.lag === 0 && first.kind === 'task' && first.frame !== null && isAnswer(first.frame, barrier);
}

/** An error waits its turn like an answer: working ahead must not raise one that the search would never reach. */
class Thrown implements Frame {
  readonly next = null;

  constructor(private readonly error: unknown) {}

  resume(): never {
    throw this.error;
  }
}

function resume(state: RunState, task: Task): Stream {
  try {
    const stream = step(state, task);
    stream.lag += task.lag;
    return stream;
  } catch (error) {
    return state.proceed(new Thrown(error), task.lag);
  }
}

/** Puts an explored first child back, and brings what is now known of it up into the merge. */
function foldMerge(node: Merge, first: Stream): Stream {
  const second = node.second;
  if (first.lag > 0) {
    const silence = Math.min(2 * first.lag, 2 * second.lag + 1);
    node.lag += silence;
    first.lag -= (silence + 1) >> 1;
    second.lag -= silence >> 1;
    node.first = silence & 1 ? second : first;
    node.second = silence & 1 ? first : second;
  } else if (first.kind !== 'task') {
    // The child is an answer and a rest. After the answer it is the other child's turn.
    node.first = first.first;
    node.second = first;
    first.first = second;
  } else if (first.frame === null) {
    second.lag += node.lag;
    return second;
  } else {
    node.first = first;
  }
  return node;
}
