import { markAsOwn } from './copies.js';
import type { Budget } from './limits.js';
import { Store, type Version } from './store.js';
import { type Term, Variable } from './terms.js';

/**
 * A stream is a sequence of ticks, each silent (a suspension) or an answer. Every node starts with `lag` silent ticks.
 * A stream has one reader, so nodes are updated in place.
 */
export type Stream = Task | Merge;

/** What is left to do in a branch: an immutable stack, shared between branches. */
export interface Frame {
  /** Null in a frame that ends the search of its branch: `SOLVED`, or one that holds an error. */
  readonly next: Frame | null;
  /** Does this frame's work, which goes on at `next`. */
  resume(state: State): Stream;
}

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
  // Where to return to, while the scheduler is below this node.
  parent: Merge | null = null;
  horizon = 0;

  constructor(
    public first: Stream,
    public second: Stream,
    public barrier: Frame,
  ) {}

  get kind(): 'merge' | 'trial' {
    return 'merge';
  }
}

export const SOLVED: Frame = { next: null, resume: (state) => state.proceed(SOLVED) };

/** Reads a stream. */
export interface Search {
  /** A version in which the query holds, or `paused` at a check of the budget, or `done`. */
  next(): Version | 'paused' | 'done';
}

/** A relation as the search sees it. */
export interface Definition {
  readonly name: string;
  readonly arity: number;
  /** The `currentEra()` when it was made. */
  readonly era: number;
  body(args: Term[], state: State): Goal;
}

/** The parts of a run that can be swapped for faster ones, or ones that steer or watch. */
export interface Engine {
  /** Whether suspensions decide the order of answers. */
  readonly fair: boolean;
  search(state: State, stream: Stream): Search;
  /** `chain` counts the calls that led here with nothing between them. */
  call(state: State, definition: Definition, args: Term[], next: Frame, chain: number): Stream;
}

/** Something that can succeed any number of times. Goals are immutable data, and any run may use them. */
export abstract class Goal {
  /** @internal */
  abstract start(state: State, next: Frame): Stream;

  static {
    markAsOwn(Goal);
  }

  // Makes the type nominal.
  declare private readonly nominal: never;
}

/** A part of a goal's work. It changes the state in place, and says whether it still holds. */
export type Work = (state: State) => boolean;

/** All that a goal can see of its run. */
export class State extends Store {
  /** The constraints used in this run that have a last goal. */
  readonly finishing = new Set<object>();
  /** Never bound. Its attachments are the work that the current branch has put off. */
  readonly backlog = new Variable(0, this.owner);
  /** Whether any branch has put work off in this step. */
  hasPutOff = false;

  constructor(
    readonly engine: Engine,
    public budget: Budget,
  ) {
    super();
  }

  /** Leaves work to a step of its own, which comes before anything else in this branch: see backlog.ts. */
  putOff(work: Work): true {
    this.hasPutOff = true;
    this.setAttached(this.backlog, { constraint: this, data: work, next: this.backlog.attached });
    return true;
  }

  /** The stream that goes on with `frame` from the current version, or that fails if there is none. */
  proceed(frame: Frame | null, lag = 0): Task {
    return new Task(lag, frame, this.version);
  }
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
