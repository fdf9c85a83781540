// Starts the clauses of a compiled `conde`. Where most clauses fail, it is best to start all at once, so that those
// cost no turn. Where most hold, the search is fanning out and may never come back for them, and all that they make
// survives. Then only those that it will reach before its horizon start now, and the others share one frame.
import { type Frame, Merge, type Stream, Task } from '../../kernel/streams.js';
import type { RunState } from '../state.js';
import { type Code, CodeFrame, type Slot } from './runtime.js';

export interface Clause {
  /** The suspensions that it begins with. Its code does what follows them. */
  readonly ticks: number;
  readonly code: Code;
}

// What a clause adds to its run's `fanning`, which so is positive while over three in five hold.
const HELD = 2;
const FAILED = -3;
const MOST_FANNING = 512;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A set of clauses has bit `i` for clause `i`. */
export class Choice {
  readonly #codeOfSet = new Map<number, Code>();

  constructor(private readonly clauses: readonly Clause[]) {}

  /** The stream of the clauses from `from` on, after `lag` ticks. Those that are not `open` are known to fail. */
  // biome-ignore format: the slots read best as one line
  start(state: RunState, next: Frame, lag: number, from: number, open: number, a: Slot, b: Slot, c: Slot, d: Slot, e: Slot): Stream {
    const { clauses } = this;
    const { version } = state;
    const isBranching = (open & (open - 1)) !== 0;
    // The open clauses that are left for later, and those before them that wait out their own suspensions.
    let left = 0;
    let waiting = 0;
    if (isBranching) state.branch();
    if (isBranching && state.fanning > 0) {
      left = open;
      for (let at = from, horizon = state.horizon - lag; left !== 0; at++) {
        const { ticks } = clauses[at];
        if ((left & (1 << at)) === 0) horizon -= ticks;
        else if (horizon <= 0 && (left !== open || lag > 0)) break;
        else {
          left ^= 1 << at;
          // A clause has every other tick, unless it is the last.
          if (ticks > 0 && ticks >= (left === 0 ? horizon : (horizon + 1) >> 1)) waiting |= 1 << at;
          horizon >>= 1;
        }
      }
    }
    let stream: Stream | null = left === 0 ? null : state.proceed(new CodeFrame(this.#codeOf(left), next, a, b, c, d, e));
    // From the last to the first, so that the first one's bindings are in place when the search goes on.
    for (let at = (left === 0 ? clauses.length : lowestBit(left)) - 1; at >= from; at--) {
      const { ticks, code } = clauses[at];
      if ((open & (1 << at)) === 0) {
        stream = stream === null ? new Task(ticks, null, version) : afterFailure(state, ticks, stream, next);
        continue;
      }
      let first: Stream;
      if ((waiting & (1 << at)) !== 0) first = new Task(0, new CodeFrame(code, next, a, b, c, d, e), version);
      else {
        state.restore(version);
        first = code(state, next, a, b, c, d, e);
        if (isBranching && hasFailed(first)) state.fanning = Math.max(state.fanning + FAILED, -MOST_FANNING);
        else if (isBranching) state.fanning = Math.min(state.fanning + HELD, MOST_FANNING);
      }
      first.lag += ticks;
      stream = stream === null ? first : merge(state, first, stream, next);
    }
    (stream as Stream).lag += lag;
    return stream as Stream;
  }

  #codeOf(open: number): Code {
    let code = this.#codeOfSet.get(open);
    if (code === undefined) {
      const from = lowestBit(open);
      code = (state, next, a, b, c, d, e) => this.start(state as RunState, next, 0, from, open, a, b, c, d, e);
      this.#codeOfSet.set(open, code);
    }
    return code;
  }
}

/** A merge has no `frame`, so one read answers for both kinds. */
function hasFailed(stream: Stream): boolean {
  return (stream as Task).frame === null;
}

/** Merges a clause that fails after `ticks` with the later clauses. If they are silent as long, it only delays them. */
function afterFailure(state: RunState, ticks: number, later: Stream, next: Frame): Stream {
  if (later.lag < ticks - 1 && state.engine.fair && !hasFailed(later))
    return new Merge(state.proceed(null, ticks), later, next);
  later.lag += ticks;
  return later;
}

function merge(state: RunState, first: Stream, later: Stream, next: Frame): Stream {
  if (hasFailed(first)) return afterFailure(state, first.lag, later, next);
  if (!hasFailed(later) || (first.lag < later.lag && state.engine.fair)) return new Merge(first, later, next);
  first.lag += later.lag;
  return first;
}
