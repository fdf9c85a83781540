import type { State } from '../kernel/streams.js';
import { isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { Cell, cellOf, domainOf, only, otherAttachments, type Ties, type Watcher } from './cell.js';
import { hasImpossibleCycle } from './cycles.js';
import type { Domain } from './domain.js';
import {
  ANYTHING,
  BOUND,
  type Effort,
  MAX_FELL,
  MIN_ROSE,
  type Narrower,
  type Propagator,
  SHRANK,
} from './propagator.js';
import { type Job, Queue } from './queue.js';
import { isWord, type Sort, Vocabulary } from './words.js';

/** The test is made again each time that the count has doubled. */
const RUNS_BEFORE_CYCLE_TEST = 2048;
/** After a propagator that does more, the clock is read at once. */
const WORK_IN_A_STEP = 20_000;

/** Narrows domains, and runs the propagators that this wakes. Its queues are empty between goals. */
export abstract class Propagation implements Narrower {
  effort: Effort = 'plain';
  /** The propagator that last failed. */
  culprit: Propagator | null = null;
  readonly vocabulary = new Vocabulary();
  private readonly quick = new Queue();
  private readonly slow = new Queue();

  constructor(readonly state: State) {}

  abstract giveSort(term: Term, sort: Sort): boolean;

  valuesOf(term: Term): Domain {
    const value = walk(term);
    return isWord(value) ? only(this.vocabulary.codeOf(value)) : domainOf(value);
  }

  keep(term: Term, allowed: Domain): boolean {
    const value = walk(term);
    const before = this.valuesOf(value);
    return this.narrow(value, before, before.intersect(allowed));
  }

  keepBetween(term: Term, low: number, high: number): boolean {
    const value = walk(term);
    const before = domainOf(value);
    return this.narrow(value, before, before.clamp(low, high));
  }

  exclude(term: Term, barred: number): boolean {
    const value = walk(term);
    const before = this.valuesOf(value);
    const after = before.without(barred);
    return after === before || this.replace(value, after);
  }

  private narrow(value: Term, before: Domain, after: Domain): boolean {
    if (after === before) return true;
    // A bound could creep towards infinity for ever, so it waits until the other side is known too.
    const creeps = !after.isFinite && !after.isUnsafe && Number.isFinite(before.min) !== Number.isFinite(before.max);
    return creeps || this.replace(value, after);
  }

  /** `domain` must be part of the walked term's own. */
  protected replace(variable: Term, domain: Domain): boolean {
    if (domain.size === 0) return this.abandon();
    if (!isVariable(variable)) return true;
    const cell = cellOf(variable);
    // One whose sort is unknown is about to learn it from a variable that is bound and not yet woken.
    if (cell === null || domain === cell.domain || cell.ties.sort === 'unknown') return true;
    const { state } = this;
    const { ties } = cell;
    let events = SHRANK | (domain.min > cell.domain.min ? MIN_ROSE : 0) | (domain.max < cell.domain.max ? MAX_FELL : 0);
    if (domain.size === 1) {
      const { woken } = state;
      state.bind(variable, ties.sort === 'word' ? this.vocabulary.wordOf(domain.min) : domain.min);
      // With no other constraint to tell, waking the variable would only repeat what is done here.
      if (variable.attached === cell && cell.next === null) state.woken = woken;
      events |= BOUND;
      this.schedule(ties.onValue, events);
    } else {
      state.setAttached(variable, new Cell(cell.constraint, domain, ties, otherAttachments(variable, cell)));
    }
    this.schedule(ties.onChange, events);
    return true;
  }

  /** As `keep`, but a bound never waits. */
  restrict(variable: Variable, allowed: Domain): boolean {
    const value = walk(variable);
    return this.replace(value, this.valuesOf(value).intersect(allowed));
  }

  /** Runs the queues to a fixed point. The arguments are for going on after it has put off the rest. */
  settle(firstRun = 1, recentBefore?: Set<Propagator>): boolean {
    const { budget } = this.state;
    let recent = recentBefore;
    let job: Job | null = null;
    try {
      for (let runs = firstRun; this.isBusy; runs++) {
        budget.charge();
        if (runs > firstRun && budget.isOverdue) return this.putOffQueues(runs, recent);
        job = this.nextJob();
        const { propagator, happened, isIdempotent } = job;
        // One that is idempotent counts as queued while it runs, and so does not schedule itself.
        job.isQueued = isIdempotent;
        job.happened = 0;
        if (!propagator.narrow(this, happened)) {
          this.culprit = propagator;
          return false;
        }
        if (isIdempotent) job.isQueued = false;
        if (job.work > WORK_IN_A_STEP) budget.check();
        if (runs < RUNS_BEFORE_CYCLE_TEST) continue;
        recent?.add(propagator);
        if (!Number.isInteger(Math.log2(runs))) continue;
        const differences = [...(recent ?? [])].flatMap((each) => each.differences());
        if (hasImpossibleCycle(differences, runs)) return false;
        recent = new Set();
      }
      return true;
    } finally {
      this.abandon();
      if (job !== null) job.isQueued = false;
    }
  }

  protected get isBusy(): boolean {
    return this.quick.first !== null || this.slow.first !== null;
  }

  private nextJob(): Job {
    return (this.quick.take() ?? this.slow.take()) as Job;
  }

  private putOffQueues(runs: number, recent?: Set<Propagator>): boolean {
    const waiting: Job[] = [];
    while (this.isBusy) waiting.push(this.nextJob());
    for (const job of waiting) job.isQueued = false;
    return this.state.putOff(() => {
      for (const job of waiting) this.start(job);
      // Several branches may go on from here.
      return this.settle(runs, recent && new Set(recent));
    });
  }

  protected abandon(): false {
    while (this.isBusy) this.nextJob().isQueued = false;
    return false;
  }

  /** Queues a propagator that cannot know what has changed. */
  protected start(job: Job): void {
    job.propagator.hearOfValue();
    this.enqueue(job, ANYTHING);
  }

  protected scheduleAll({ onValue, onChange }: Ties): void {
    this.schedule(onValue, ANYTHING);
    this.schedule(onChange, ANYTHING);
  }

  private schedule(first: Watcher | null, happened: number): void {
    for (let watcher = first; watcher !== null; watcher = watcher.next) {
      const { job, events } = watcher;
      if ((events & happened) === 0) continue;
      if (events > BOUND && happened & BOUND) job.propagator.hearOfValue(watcher.at);
      this.enqueue(job, happened);
    }
  }

  private enqueue(job: Job, happened: number): void {
    job.happened |= happened;
    if (job.isQueued) return;
    job.isQueued = true;
    (job.work > 0 ? this.slow : this.quick).add(job);
  }
}
