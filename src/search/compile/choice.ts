// Starts the clauses of a compiled `conde` in a wide search. Such a search never comes back for most of its branches,
// and all that they make survives. So only the clauses that it will reach before its horizon start now.
import { type Frame, Merge, type Stream, type Task } from '../../kernel/streams.js';
import type { RunState } from '../state.js';
import { type Code, CodeFrame, type Slot } from './frames.js';

interface Clause {
  /** The suspensions that it begins with. Its code does what follows them. */
  readonly ticks: number;
  readonly code: Code;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** It counts as no step, so that a run needs as many whenever its clauses start. */
function leftOver(code: Code): Code {
  return (state, next, a, b, c, d, e) => {
    (state as RunState).budget.refund();
    return code(state, next, a, b, c, d, e);
  };
}

/** A set of clauses has bit `i` for clause `i`. The guards of those that are not `open` have ruled them out. */
export class Choice {
  private readonly codeOfSet = new Map<number, Code>();

  private readonly codeOfClause = this.clauses.map(({ code }) => leftOver(code));

  constructor(private readonly clauses: readonly Clause[]) {}

  /** The stream of all the clauses, after `lag` ticks. */
  start(state: RunState, next: Frame, lag: number, open: number, a: Slot, b: Slot, c: Slot, d: Slot, e: Slot): Stream {
    const stream = this.from(0, state.horizon - lag, open, state, next, a, b, c, d, e);
    stream.lag += lag;
    return stream;
  }

  /** The stream of the clauses from `at` on, which the search will follow for `horizon` ticks. */
  // biome-ignore format: the slots read best on one line
  private from(at: number, horizon: number, open: number, state: RunState, next: Frame, a: Slot, b: Slot, c: Slot, d: Slot, e: Slot): Stream {
    if (at === this.clauses.length) return state.proceed(null);
    const { ticks, code } = this.clauses[at];
    const others = open & ~(1 << at);
    if (others === open) return afterFailure(state, ticks, this.from(at + 1, horizon - ticks, open, state, next, a, b, c, d, e), next);
    if (horizon <= 0 && others !== 0) return state.proceed(new CodeFrame(this.codeOf(open), next, a, b, c, d, e));
    const { version } = state;
    const later = this.from(at + 1, horizon >> 1, others, state, next, a, b, c, d, e);
    state.restore(version);
    // A clause has every other tick, unless it is the last.
    const isReached = ticks < (others === 0 ? horizon : (horizon + 1) >> 1);
    const first = isReached ? code(state, next, a, b, c, d, e) : state.proceed(new CodeFrame(this.codeOfClause[at], next, a, b, c, d, e));
    first.lag += ticks;
    return merge(state, first, later, next);
  }

  private codeOf(open: number): Code {
    let code = this.codeOfSet.get(open);
    if (code === undefined) {
      const at = lowestBit(open);
      code = leftOver((state, next, a, b, c, d, e) =>
        this.from(at, (state as RunState).horizon || 1, open, state as RunState, next, a, b, c, d, e),
      );
      this.codeOfSet.set(open, code);
    }
    return code;
  }
}

/** A merge has no `frame`, so one read answers for both kinds. */
function hasFailed(stream: Stream): boolean {
  return (stream as Task).frame === null;
}

/** Merges a clause that fails after `ticks` with the later clauses. If they are silent as long, it only delays them. */
export function afterFailure(state: RunState, ticks: number, later: Stream, next: Frame): Stream {
  if (later.lag < ticks - 1 && state.engine.fair && !hasFailed(later))
    return new Merge(state.proceed(null, ticks), later, next);
  later.lag += ticks;
  return later;
}

export function merge(state: RunState, first: Stream, later: Stream, next: Frame): Stream {
  if (hasFailed(first)) return afterFailure(state, first.lag, later, next);
  if (!hasFailed(later) || (first.lag < later.lag && state.engine.fair)) return new Merge(first, later, next);
  first.lag += later.lag;
  return first;
}
