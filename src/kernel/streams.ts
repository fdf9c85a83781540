import { Store, type Version } from './store.js';
import type { Term } from './terms.js';

/**
 * A stream is a sequence of ticks, each silent (a suspension) or an answer. Every node starts with `lag` silent ticks.
 * A stream has one reader, so nodes are updated in place.
 */
export type Stream = Task | Merge;

/** What is left to do in a branch: an immutable stack, shared between branches. */
export interface Frame {
  /** Null in a frame that ends the search of its branch. */
  readonly next: Frame | null;
  /** Does this frame's work, which goes on at `next`. */
  resume(state: State): Stream;
}

export const SOLVED: Frame = { next: null, resume: (state) => state.proceed(SOLVED) };

/** One branch of the search. With no frame it has failed, and is only its lag. */
export class Task {
  constructor(
    public lag: number,
    readonly frame: Frame | null,
    readonly version: Version,
  ) {}

  get kind(): 'task' {
    return 'task';
  }
}

/** Ticks from `first` and `second` in turn. A task below it that reaches `barrier` is one of its answers. */
export class Merge {
  lag = 0;

  constructor(
    public first: Stream,
    public second: Stream,
    public barrier: Frame,
  ) {}

  get kind(): 'merge' {
    return 'merge';
  }
}

/** Something that can succeed any number of times. Goals are immutable data, and any run may use them. */
export abstract class Goal {
  /** @internal */
  abstract start(state: State, next: Frame): Stream;

  // Makes the type nominal.
  declare private readonly nominal: never;
}

export class GoalFrame implements Frame {
  constructor(
    readonly goal: Goal,
    readonly next: Frame,
  ) {}

  resume(state: State): Stream {
    return this.goal.start(state, this.next);
  }
}

export interface Definition {
  readonly name: string;
  readonly arity: number;
  body(args: Term[], state: State): Goal;
}

/** `chain` counts the calls that led here with nothing between them. */
export type Caller = (state: State, definition: Definition, args: Term[], next: Frame, chain: number) => Stream;

/** Hears of long work, and may throw to stop it: `charge` for each small part, `check` after a slow one. */
export interface Allowance {
  charge(): void;
  check(): void;
  /** Whether this step has gone on too long, and so should put off the rest of its work. */
  readonly isOverdue: boolean;
}

export const UNLIMITED: Allowance = { charge() {}, check() {}, isOverdue: false };

/** All that a goal can see of its run. */
export class State extends Store {
  budget = UNLIMITED;
  #kept: Map<object, unknown> | undefined;

  constructor(public call: Caller) {
    super();
  }

  /** What `make` gave when this run first asked for it. */
  kept<Value>(make: (state: this) => Value): Value {
    this.#kept ??= new Map();
    return (this.#kept.get(make) ?? this.#kept.set(make, make(this)).get(make)) as Value;
  }

  /** Does work that says whether the state still holds: now, or at least before anything else in this branch. */
  putOff(work: () => boolean): boolean {
    return work();
  }

  /** A goal's argument as a term of this run. */
  instantiate(template: Term): Term {
    return template;
  }

  /** The stream that goes on with `frame` from the current version, or that fails if there is none. */
  proceed(frame: Frame | null, lag = 0): Task {
    return new Task(lag, frame, this.version);
  }
}
