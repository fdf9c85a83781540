// All that generated code can use.

import { propagate } from '../../kernel/constraint.js';
import { type Frame, Merge, type State, type Stream, Task } from '../../kernel/streams.js';
import { Pair, pair, Struct, type Term, Variable, walk } from '../../kernel/terms.js';
import { occurs, unify } from '../../kernel/unify.js';
import type { RunState } from '../state.js';

export type Code = (state: State, frame: CodeFrame) => Stream;

export const SLOTS = 'abcde';
export const LAST_SLOT = 4;

/** Generated code and its arguments. If they outnumber the slots, the last slot holds an array of the remainder. */
export class CodeFrame implements Frame {
  constructor(
    readonly code: Code,
    readonly next: Frame,
    readonly a?: unknown,
    readonly b?: unknown,
    readonly c?: unknown,
    readonly d?: unknown,
    readonly e?: unknown,
  ) {}

  resume(state: State): Stream {
    return this.code(state, this);
  }
}

export function frameFor(code: Code, next: Frame, args: readonly Term[]): CodeFrame {
  const last = args.length > SLOTS.length ? args.slice(LAST_SLOT) : args[LAST_SLOT];
  return new CodeFrame(code, next, args[0], args[1], args[2], args[3], last);
}

export function argumentsOf({ a, b, c, d, e }: CodeFrame, count: number): Term[] {
  return (count > SLOTS.length ? [a, b, c, d, ...(e as Term[])] : [a, b, c, d, e].slice(0, count)) as Term[];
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

/**
 * Lets a name stand for `term` without a variable of its own. If that is a younger variable, the name's variable is
 * made after all, as which of two is older shows in how a disequality prints.
 */
function alias(state: State, term: Term, id: number): Term {
  const value = walk(term);
  if (!(value instanceof Variable) || value.id < id) return value;
  const older = new Variable(id, state.owner);
  state.bind(value, older);
  return older;
}

export const runtime = {
  afterFailure,
  alias,
  CodeFrame,
  merge,
  occurs,
  Pair,
  pair,
  propagate,
  Struct,
  Task,
  unify,
  Variable,
  walk,
};
