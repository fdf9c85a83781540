import { type Constraint, finishing } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import { Ledger } from '../kernel/store.js';
import type { State } from '../kernel/streams.js';
import { type Attachment, isVariable, itemsOf, list, type Term, type Variable, walk } from '../kernel/terms.js';
import { outerVariables } from '../search/sub-search.js';
import { Cell, cellOf, domainOf, otherAttachments, type Watchers } from './cell.js';
import { hasImpossibleCycle } from './cycles.js';
import { Domain, type Run } from './domain.js';
import { isSafeInteger, isUnsafeInteger, pastSafeIntegers } from './errors.js';
import { labelling } from './labelling.js';
import type { Narrower, Propagator } from './propagator.js';

/** The test is made again each time that the count has doubled. */
const RUNS_BEFORE_CYCLE_TEST = 2048;

const newSolver = (state: State): Solver => new Solver(state);

export function solverOf(state: State): Solver {
  return state.kept(newSolver);
}

const integer: Constraint<Cell> = {
  wake: (state, cell, value) => solverOf(state).absorb(cell, walk(value)),
  restate(variable, cell) {
    const runs = list(cell.domain.runs().map((run) => list(run)));
    const live = cell.propagators().filter((propagator) => !propagator.isSpent());
    return [{ operation: confineToRuns, left: variable, right: runs }, ...live.map(({ origin }) => origin)];
  },
  finish: (state, answer, origin) => labelling(solverOf(state), answer, outerVariables(state, answer, origin)),
  unsettled: (state) => solverOf(state).openSince(null),
  choices: (variable) => domainOf(variable).size,
  split(variable) {
    const domain = domainOf(variable);
    const parts = [Domain.between(domain.min, domain.min), domain.without(domain.min)];
    return parts.map((part) => new Primitive((state) => solverOf(state).confine(variable, part)));
  },
};

function confineToRuns(state: State, term: Term, runs: Term): boolean {
  return solverOf(state).confine(term, Domain.ofRuns(itemsOf(runs).map((run) => itemsOf(run) as unknown as Run)));
}

/** Whether a walked term that is no variable is in a domain. */
function admits(domain: Domain, value: Term): boolean {
  if (isSafeInteger(value)) return domain.has(value);
  if (isUnsafeInteger(value) && domain.has(Number(value))) throw pastSafeIntegers(String(value));
  return false;
}

/** A run's propagation queue, which is empty between goals. All that belongs to a branch hangs on variables. */
export class Solver implements Narrower {
  /** The variables that the branch must bind before it has an answer. */
  readonly enrolled: Ledger<Variable>;
  private first: Propagator | null = null;
  private last: Propagator | null = null;

  constructor(readonly state: State) {
    this.enrolled = new Ledger(state);
    state.kept(finishing).add(integer);
  }

  /** The unbound ones that are newer than `mark`, oldest first. */
  openSince(mark: Attachment<Variable> | null): Variable[] {
    return this.enrolled.since(mark).map(walk).filter(isVariable);
  }

  /** Makes a term an integer of the domain, and propagates. */
  confine(term: Term, domain: Domain): boolean {
    const value = walk(term);
    if (!isVariable(value)) return admits(domain, value);
    if (cellOf(value) === null) {
      // A new variable takes the domain as it is, unless that binds it or fails, which `replace` does.
      this.setCell(value, null, domain.size > 1 ? domain : Domain.ALL, null, null);
      if (domain.size > 1) return this.settle();
    }
    return this.replace(value, domainOf(value).intersect(domain)) && this.settle();
  }

  /** Adds a constraint, and propagates. */
  post(propagator: Propagator): boolean {
    for (const operand of propagator.operands) {
      const value = walk(operand);
      if (isVariable(value)) this.watch(value, propagator);
      else if (!admits(Domain.ALL, value)) return false;
    }
    this.enqueue(propagator);
    return this.settle();
  }

  /** The variable that carried `cell` has been bound to `value` by unification. */
  absorb(cell: Cell, value: Term): boolean {
    if (isVariable(value)) {
      for (const propagator of cell.propagators()) {
        this.watch(value, propagator);
        propagator.mayRepeat ||= propagator.hasRepeats();
      }
      if (!this.confine(value, cell.domain)) return false;
    } else if (!admits(cell.domain, value)) {
      return false;
    }
    this.schedule(cell.onValue);
    this.schedule(cell.onChange);
    return this.settle();
  }

  keep(term: Term, allowed: Domain): boolean {
    const before = domainOf(term);
    const after = before.intersect(allowed);
    // A bound could creep towards infinity for ever, so it waits until the other side is known too.
    const creeps = !after.isFinite && !after.isUnsafe && isOneSided(before);
    return after === before || creeps || this.replace(term, after);
  }

  exclude(term: Term, value: number): boolean {
    return this.replace(term, domainOf(term).without(value));
  }

  /** `domain` must be part of the term's own. */
  replace(term: Term, domain: Domain): boolean {
    if (domain.size === 0) return this.abandon();
    const variable = walk(term);
    if (!isVariable(variable)) return true;
    const cell = cellOf(variable);
    if (cell === null || domain === cell.domain) return true;
    if (domain.size === 1) {
      const { state } = this;
      const { woken } = state;
      state.bind(variable, domain.min);
      // With no other constraint to tell, waking the variable would only repeat what is done here.
      if (variable.attached === cell && cell.next === null) state.woken = woken;
      this.schedule(cell.onValue);
    } else {
      this.setCell(variable, cell, domain, cell.onChange, cell.onValue);
    }
    this.schedule(cell.onChange);
    return true;
  }

  /** Runs the queue to a fixed point. The arguments are for going on after it has put off the rest. */
  settle(firstRun = 1, recentBefore?: Set<Propagator>): boolean {
    const { budget } = this.state;
    let recent = recentBefore;
    try {
      for (let runs = firstRun; this.first !== null; runs++) {
        const propagator = this.first;
        budget.charge();
        if (runs > firstRun && budget.isOverdue) return this.putOffQueue(runs, recent);
        // One that is idempotent stays in the queue while it runs, and so does not schedule itself.
        if (!propagator.isIdempotent) this.dequeue(propagator);
        if (!propagator.narrow(this)) return false;
        if (propagator.isIdempotent) this.dequeue(propagator);
        recent?.add(propagator);
        if (runs < RUNS_BEFORE_CYCLE_TEST || !Number.isInteger(Math.log2(runs))) continue;
        const differences = [...(recent ?? [])].flatMap((each) => each.differences());
        if (hasImpossibleCycle(differences, runs)) return false;
        recent = new Set();
      }
      return true;
    } finally {
      this.abandon();
    }
  }

  private putOffQueue(runs: number, recent?: Set<Propagator>): boolean {
    const queue: Propagator[] = [];
    for (let waiting = this.first; waiting !== null; waiting = waiting.nextInQueue) queue.push(waiting);
    return this.state.putOff(() => {
      for (const propagator of queue) this.enqueue(propagator);
      // Several branches may go on from here.
      return this.settle(runs, recent && new Set(recent));
    });
  }

  private abandon(): false {
    while (this.first !== null) this.dequeue(this.first);
    return false;
  }

  private dequeue(first: Propagator): void {
    this.first = first.nextInQueue;
    first.nextInQueue = null;
    first.queued = false;
  }

  private enqueue(propagator: Propagator): void {
    propagator.queued = true;
    if (this.first === null) this.first = propagator;
    else (this.last as Propagator).nextInQueue = propagator;
    this.last = propagator;
  }

  private schedule(watchers: Watchers): void {
    for (let rest = watchers; rest !== null; rest = rest.next) {
      if (!rest.propagator.queued) this.enqueue(rest.propagator);
    }
  }

  private watch(variable: Variable, propagator: Propagator): void {
    const cell = cellOf(variable);
    const { domain = Domain.ALL, onChange = null, onValue = null } = cell ?? {};
    if (propagator.waitsForValues) this.setCell(variable, cell, domain, onChange, { propagator, next: onValue });
    else this.setCell(variable, cell, domain, { propagator, next: onChange }, onValue);
  }

  private setCell(variable: Variable, old: Cell | null, domain: Domain, onChange: Watchers, onValue: Watchers): void {
    if (old === null) this.enrolled.add(variable);
    this.state.setAttached(variable, new Cell(integer, domain, onChange, onValue, otherAttachments(variable, old)));
  }
}

function isOneSided({ min, max }: Domain): boolean {
  return Number.isFinite(min) !== Number.isFinite(max);
}
