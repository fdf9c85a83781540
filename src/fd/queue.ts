import type { Propagator } from './propagator.js';

/** A propagator's place in the queues. Unlike propagators these all have one shape, which keeps scheduling fast. */
export class Job {
  isQueued = false;
  next: Job | null = null;
  /** The events since it last ran. */
  happened = 0;
  readonly work: number;
  isIdempotent: boolean;

  constructor(readonly propagator: Propagator) {
    this.work = propagator.work;
    this.isIdempotent = propagator.isIdempotent && !propagator.mayRepeat;
  }
}

/** First in, first out. */
export class Queue {
  first: Job | null = null;
  private last: Job | null = null;

  add(job: Job): void {
    if (this.first === null) this.first = job;
    else (this.last as Job).next = job;
    this.last = job;
  }

  take(): Job | null {
    const { first } = this;
    if (first === null) return null;
    this.first = first.next;
    first.next = null;
    return first;
  }
}
