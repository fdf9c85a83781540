// A run that a callback starts is a sub-search in the store of the run that called the callback. It has its own engine,
// limits and `owner`, and the enclosing run's are put back, with its version, whenever the inner one gives an answer.

import { Store } from '../kernel/store.js';
import type { Variable } from '../kernel/terms.js';
import { forgetScope } from '../plan/scope.js';
import type { Budget } from './limits.js';
import { type Next, type Question, solve } from './solve.js';
import { type Engine, RunState } from './state.js';

/** What a run that starts now is inside: the store of `run`, if any, and the limits of `budget`. */
interface Surroundings {
  readonly run: Run | null;
  readonly budget: Budget | null;
  readonly outer: Surroundings | null;
  readonly readsAtOnce: boolean;
}

let working: Surroundings | null = null;
let willForget = false;

/**
 * Ctrl-C at a REPL drops a run without running its `finally`. No run is at work in a microtask, so one makes sure that
 * a dead run does not hold the later ones to its limits.
 */
export function forgetRuns(): void {
  working = null;
  willForget = false;
  forgetScope();
}

/** The budget that work which starts now must also keep to. */
export function enclosingBudget(): Budget | null {
  return working?.budget ?? null;
}

/** For a long loop that is given no budget, and counts as no steps. */
export function checkLimits(): void {
  enclosingBudget()?.check();
}

export function isInsideRun(): boolean {
  return Boolean(working?.run);
}

export function belongsToRunAtWork(variable: Variable): boolean {
  for (let at = working; at !== null; at = at.outer) if (at.run?.owns(variable.owner)) return true;
  return false;
}

function inside<Result>(run: Run | null, budget: Budget | null, work: () => Result, readsAtOnce = false): Result {
  if (!willForget) {
    willForget = true;
    Promise.resolve().then(forgetRuns);
  }
  const outer = working;
  working = { run, budget, outer, readsAtOnce };
  try {
    return work();
  } finally {
    working = outer;
  }
}

/** Does work that is no search. A run that it starts keeps to the budget, and is still inside the run at work. */
export function underBudget<Result>(budget: Budget, work: () => Result): Result {
  return inside(working?.run ?? null, budget, work);
}

/** Does work that is part of no run, and keeps to no limits but its own. */
export function outsideRuns<Result>(work: () => Result): Result {
  return inside(null, null, work);
}

/** For a reader that runs no callback between answers. Going back after each would cost the depth of its branch. */
export function readAtOnce<Result>(read: () => Result): Result {
  const run = working?.run;
  return run ? run.aside(() => inside(run, enclosingBudget(), read, true)) : read();
}

/** What tells apart the runs that share a store. */
type Identity = Pick<RunState, 'owner' | 'nesting' | 'engine' | 'budget' | 'lane'>;

export class Run extends RunState {
  /** Does work that may call the user's code. A run that it starts is nested in this one's store, and in no other. */
  during<Result>(work: () => Result): Result {
    return inside(this, this.budget, work);
  }

  /** Does work and goes back to this version. Unlike `hypothetically`, it lets the work's branches go on later. */
  aside<Result>(work: () => Result): Result {
    const { version, woken, hasPutOff } = this;
    this.branch();
    this.woken = null;
    this.hasPutOff = false;
    try {
      return work();
    } finally {
      this.restore(version);
      this.branch();
      this.woken = woken;
      this.hasPutOff = hasPutOff;
    }
  }

  answersTo(question: Question): Next {
    let search: Next | undefined;
    const next: Next = () => {
      search ??= solve(question, this);
      return search();
    };
    return () => this.during(next);
  }

  /** With an owner of its own, the inner run's variables are fresh to any run that is not inside it. */
  nest(question: Question, engine: Engine, budget: Budget): Next {
    const nesting = { owner: this.owner, outer: this.nesting };
    const inner = { owner: new Store().owner, nesting, engine, budget, lane: null };
    const next = this.answersTo(question);
    const asInner: Next = () => {
      const outer = this.#become(inner);
      try {
        return next();
      } finally {
        this.#become(outer);
      }
    };
    return () => (working?.readsAtOnce ? asInner() : this.aside(asInner));
  }

  /** Gives what it was before. */
  #become(identity: Identity): Identity {
    const { owner, nesting, engine, budget, lane } = this;
    Object.assign(this, identity, { call: identity.engine.call });
    return { owner, nesting, engine, budget, lane };
  }
}

/** The first answer must be asked for at once, as the search starts from the version of that moment. */
export function startRun(question: Question, engine: Engine, budget: Budget): Next {
  return working?.run?.nest(question, engine, budget) ?? new Run(engine, budget).answersTo(question);
}
