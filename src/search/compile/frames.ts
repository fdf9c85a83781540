// How compiled relations call each other.
import { type Frame, SOLVED, type State, type Stream } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';

/** An argument. If they outnumber the slots, the last slot holds an array of the remainder. */
export type Slot = Term | undefined;
export const SLOTS = 5;

export type Code = (state: State, next: Frame, a: Slot, b: Slot, c: Slot, d: Slot, e: Slot) => Stream;

/** Where a relation's code is found. It changes once, from interpreting to compiled. */
export interface Link {
  code: Code;
}

/** Code and its arguments. */
export class CodeFrame implements Frame {
  constructor(
    readonly code: Code,
    readonly next: Frame,
    readonly a: Slot,
    readonly b: Slot,
    readonly c: Slot,
    readonly d: Slot,
    readonly e: Slot,
  ) {}

  resume(state: State): Stream {
    return this.code(state, this.next, this.a, this.b, this.c, this.d, this.e);
  }
}

// V8 throws away all the code that makes frames if a slot first holds a number late in a run.
for (const slot of [0, null]) frameFor(() => null as never, SOLVED, Array(SLOTS).fill(slot));

export function frameFor(code: Code, next: Frame, args: readonly Term[]): CodeFrame {
  const last = args.length > SLOTS ? args.slice(SLOTS - 1) : args[SLOTS - 1];
  return new CodeFrame(code, next, args[0], args[1], args[2], args[3], last);
}

export function argumentsIn(slots: Slot[], count: number): Term[] {
  return (count > SLOTS ? slots.slice(0, SLOTS - 1).concat(slots[SLOTS - 1]) : slots.slice(0, count)) as Term[];
}
