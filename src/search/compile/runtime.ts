// All that generated code can use.

import { propagate } from '../../kernel/constraint.js';
import { type Frame, type State, type Stream, Task } from '../../kernel/streams.js';
import { Pair, pair, Struct, type Term, Variable, walk } from '../../kernel/terms.js';
import { occurs, unify } from '../../kernel/unify.js';

/** An argument. If they outnumber the slots, the last slot holds an array of the remainder. */
export type Slot = Term | undefined;

export type Code = (state: State, next: Frame, a?: Slot, b?: Slot, c?: Slot, d?: Slot, e?: Slot) => Stream;

export const SLOTS = 'abcde';
export const LAST_SLOT = 4;

/** Generated code and its arguments. */
export class CodeFrame implements Frame {
  constructor(
    readonly code: Code,
    readonly next: Frame,
    readonly a?: Slot,
    readonly b?: Slot,
    readonly c?: Slot,
    readonly d?: Slot,
    readonly e?: Slot,
  ) {}

  resume(state: State): Stream {
    return this.code(state, this.next, this.a, this.b, this.c, this.d, this.e);
  }
}

export function frameFor(code: Code, next: Frame, args: readonly Term[]): CodeFrame {
  const last = args.length > SLOTS.length ? args.slice(LAST_SLOT) : args[LAST_SLOT];
  return new CodeFrame(code, next, args[0], args[1], args[2], args[3], last);
}

export function argumentsIn(slots: Slot[], count: number): Term[] {
  return (count > SLOTS.length ? slots.slice(0, LAST_SLOT).concat(slots[LAST_SLOT]) : slots.slice(0, count)) as Term[];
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
  alias,
  CodeFrame,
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
