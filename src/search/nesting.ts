// A run that a callback starts is inside the run that called the callback. It works on copies of that run's variables,
// with their values and constraints, and so binds nothing outside.

import { attachments } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import { type Term, Variable, walk } from '../kernel/terms.js';
import type { Reified } from '../language/reified.js';
import { forgetScope } from '../plan/scope.js';
import type { Budget } from './limits.js';
import { type Question, solve } from './solve.js';
import { type Engine, RunState } from './state.js';

/** The innermost run that is at work now. */
let working: Run | null = null;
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
  return working?.budgetForInner ?? null;
}

/** For a long loop that is given no budget, and counts as no steps. */
export function checkLimits(): void {
  enclosingBudget()?.check();
}

/** An enclosing run, and the variable in it that stands for the one asked about. */
export interface Loan {
  readonly lender: Run;
  readonly variable: Variable;
}

export class Run extends RunState {
  protected outer: Run | null = null;
  /** For each thing copied from outside, a variable that is bound in the branches that have done so. */
  #marks: Map<object, Variable> | undefined;

  /** Does work that may call the user's code. */
  during<Result>(work: () => Result): Result {
    if (!willForget) {
      willForget = true;
      Promise.resolve().then(forgetRuns);
    }
    this.outer = working;
    working = this;
    try {
      return work();
    } finally {
      working = this.outer;
      this.outer = null;
    }
  }

  get budgetForInner(): Budget | null {
    return this.budget;
  }

  /** Null for a variable of a run that is not at work. */
  protected lend(variable: Variable): Loan | null {
    if (variable.owner === this.owner) return { lender: this, variable };
    if (this.#marks?.get(variable)?.value !== undefined) return { lender: this, variable: super.adopt(variable) };
    return this.outer?.lend(variable) ?? null;
  }

  protected override valueOutside(foreign: Variable): Term {
    const loan = this.outer?.lend(foreign);
    return loan ? walk(loan.variable) : foreign;
  }

  protected override adopt(foreign: Variable): Variable {
    const loan = this.#isNewToBranch(foreign) && this.outer?.lend(foreign);
    if (loan) this.#copyConstraints(loan);
    return super.adopt(foreign);
  }

  /** The goals are written in the lender's variables, so running them copies the constraints on those in turn. */
  #copyConstraints({ lender, variable }: Loan): void {
    for (const { constraint, data } of attachments(variable).reverse()) {
      for (const restated of constraint.restate(variable, data, lender)) {
        const goal = new Primitive(restated.operation, restated.left, restated.right);
        if (this.#isNewToBranch(restated)) this.putOff(() => goal.holds(this));
      }
    }
  }

  #isNewToBranch(thing: object): boolean {
    this.#marks ??= new Map();
    const mark = this.#marks.get(thing) ?? new Variable(0, this.owner);
    if (mark.value !== undefined) return false;
    this.#marks.set(thing, mark);
    this.bind(mark, true);
    return true;
  }
}

/** Each call of the result gives an answer, or null at a pause, or undefined at the end. */
export function startRun(question: Question, engine: Engine, budget: Budget): () => Reified | null | undefined {
  const run = new Run(engine, budget);
  const answers = solve(question, run);
  const next = (): Reified | null | undefined => answers.next().value as Reified | null | undefined;
  return () => run.during(next);
}
