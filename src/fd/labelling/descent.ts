import { propagate } from '../../kernel/constraint.js';
import { conjunction, Primitive } from '../../kernel/goals.js';
import type { Version } from '../../kernel/store.js';
import { type Frame, type Goal, Merge, type Stream } from '../../kernel/streams.js';
import { isVariable, type Variable, walk } from '../../kernel/terms.js';
import { takeBacklog } from '../../search/backlog.js';
import type { RunState } from '../../search/state.js';
import { domainOf } from '../cell.js';
import type { Effort } from '../propagator.js';
import type { Solver } from '../solver.js';
import type { Choice } from './picking.js';

const CHOICES_PER_TURN = 32;
const FAILURES_OF_AN_EASY_SEARCH = 64;

/** How the search came to where it is, latest first. */
export interface Step extends Choice {
  /** The rest of the variable's domain has been searched. */
  readonly isForced: boolean;
  readonly previous: Step | null;
}

/** The half of a choice that is still to try. */
interface Alternative extends Step {
  readonly version: Version;
  readonly firstOpen: number;
}

/** A depth-first search that is one task of the run's own. Only that task holds this frame, so it changes in place. */
export abstract class Descent implements Frame {
  protected readonly alternatives: Alternative[] = [];
  protected path: Step | null = null;
  /** Every variable before this one is bound. */
  protected firstOpen = 0;
  protected hasFailed = false;
  protected failures = 0;
  protected hardEffort: Effort = 'refute';
  /** What the latest choice has put off. It is done here, as its failure must not end the other alternatives. */
  private backlog: Goal[] = [];

  constructor(
    protected readonly solver: Solver,
    readonly next: Frame,
  ) {}

  /** Null if no variable is left. */
  protected abstract choose(state: RunState): Choice | null;

  /** Where the branch goes on, if it does, once no variable is left or a choice has woken goals. */
  protected abstract leave(state: RunState, woken?: Goal): Frame | null;

  resume(state: RunState): Stream {
    this.solver.effort = this.failures > FAILURES_OF_AN_EASY_SEARCH ? this.hardEffort : 'plain';
    try {
      return this.takeTurn(state);
    } finally {
      this.solver.effort = 'plain';
    }
  }

  private takeTurn(state: RunState): Stream {
    for (let choices = 0; choices < CHOICES_PER_TURN; choices++) {
      state.budget.charge();
      const work = this.backlog.at(-1);
      if (this.hasFailed) {
        if (this.alternatives.length === 0) return state.proceed(null);
        this.backtrack(state);
      } else if (work instanceof Primitive) {
        this.backlog.pop();
        this.noteOutcome(state, work.holds(state));
        if (state.budget.isOverdue) return state.proceed(this);
      } else {
        const choice = work === undefined ? this.choose(state) : null;
        if (choice !== null) this.branch(state, choice);
        else {
          const frame = this.leave(state, work && conjunction(this.backlog.splice(0)));
          this.hasFailed = true;
          state.branch();
          if (frame !== null) return new Merge(state.proceed(frame), state.proceed(this), this.next);
        }
      }
    }
    return state.proceed(this, 1);
  }

  private branch(state: RunState, { variable, domain }: Choice): void {
    const { path: previous, firstOpen } = this;
    const rest = domainOf(variable).subtract(domain);
    state.branch();
    this.alternatives.push({ variable, domain: rest, isForced: true, previous, version: state.version, firstOpen });
    this.take(state, { variable, domain, isForced: false, previous });
  }

  protected backtrack(state: RunState): void {
    const alternative = this.alternatives.pop() as Alternative;
    state.restore(alternative.version);
    this.firstOpen = alternative.firstOpen;
    this.take(state, alternative);
  }

  private take(state: RunState, step: Step): void {
    this.path = step;
    this.noteOutcome(state, this.solver.restrict(step.variable, step.domain) && this.settle());
  }

  protected settle(): boolean {
    return this.solver.settle();
  }

  protected noteOutcome(state: RunState, holds: boolean): void {
    this.hasFailed = !(holds && propagate(state));
    if (this.hasFailed) this.noteFailure();
    else if (state.hasPutOff) for (const work of takeBacklog(state)) this.backlog.push(work);
  }

  protected noteFailure(): void {
    this.failures++;
    this.backlog.length = 0;
  }

  protected skipBound(variables: readonly Variable[]): void {
    while (this.firstOpen < variables.length && !isVariable(walk(variables[this.firstOpen]))) this.firstOpen++;
  }
}
