import { hypothetically } from '../kernel/disequality.js';
import { Ledger } from '../kernel/store.js';
import type { State } from '../kernel/streams.js';
import { type Attachment, isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { type Aim, aimOf } from '../search/objective.js';
import { Cell, cellOf, otherAttachments, sortOf, type Ties, UNTIED, type Watcher } from './cell.js';
import { Domain } from './domain.js';
import { isSafeInteger, pastSafeIntegers } from './errors.js';
import { Propagation } from './propagation.js';
import { BOUND, type Propagator } from './propagator.js';
import { Job } from './queue.js';
import type { Sort, Word } from './words.js';

/** The operands that must have the same sort. */
function peersIn(propagator: Propagator): Term[] {
  return propagator.operands.filter((_operand, at) => propagator.sortOf(at) === 'unknown');
}

/** What goals do to a run's finite domains. Each method propagates. All that belongs to a branch hangs on variables. */
export class Solver extends Propagation {
  /** The variables that the branch must bind before it has an answer. */
  readonly enrolled: Ledger<Variable>;
  /** The variables that no user has made. */
  readonly helpers = new WeakSet<Variable>();

  /** `constraint` is the owner of every cell. */
  constructor(
    state: State,
    private readonly constraint: object,
  ) {
    super(state);
    this.enrolled = new Ledger(state);
  }

  /** The unbound ones that are newer than `mark`, oldest first. */
  openSince(mark: Attachment<Variable> | null): Variable[] {
    return this.enrolled.since(mark).map(walk).filter(isVariable);
  }

  /** Makes a term an integer of the domain, or one of the words whose codes it has. */
  confine(term: Term, domain: Domain, sort: Sort = 'integer'): boolean {
    const value = walk(term);
    if (isVariable(value) && cellOf(value) === null && domain.size > 1) {
      this.setCell(value, null, domain, {
        sort,
        isDeclared: domain.isFinite,
        listing: null,
        onChange: null,
        onValue: null,
      });
      return true;
    }
    if (!this.giveSort(value, sort)) return false;
    if (domain.isFinite) this.declare(value, null);
    return this.admit(value, domain) && this.conclude();
  }

  /** Has a term labelled, though nothing is known of it yet. */
  include(term: Term): void {
    const value = walk(term);
    if (isVariable(value) && cellOf(value) === null) this.setCell(value, null, Domain.ALL, UNTIED);
  }

  confineToWords(term: Term, words: readonly Word[]): boolean {
    const codes = words.map((word) => this.vocabulary.codeOf(word));
    if (!this.confine(term, Domain.of(codes), 'word')) return false;
    if (codes.some((code, at) => code < codes[at - 1])) this.declare(walk(term), [...new Set(codes)]);
    return true;
  }

  /** Adds constraints. */
  post(propagators: readonly Propagator[]): boolean {
    const jobs = propagators.map((propagator) => new Job(propagator));
    if (!jobs.every((job) => this.tie(job))) return false;
    for (const job of jobs) this.start(job);
    return this.conclude();
  }

  /** The variable that carried `cell` has been bound to `value` by unification. */
  absorb(cell: Cell, value: Term): boolean {
    const { sort, isDeclared, listing } = cell.ties;
    if (isVariable(value)) {
      this.include(value);
      for (const { job, at } of cell.watchers()) {
        this.watch(value, job, at);
        job.propagator.noteRepeats();
        job.isIdempotent &&= !job.propagator.mayRepeat;
      }
      if (isDeclared) this.declare(value, listing);
    }
    const isSorted = sort === 'unknown' ? this.agree([value, ...peersOf(cell.watchers())]) : this.giveSort(value, sort);
    if (!(isSorted && this.admit(value, cell.domain))) return false;
    this.scheduleAll(cell.ties);
    return this.conclude();
  }

  /** Narrows the cost to what would be better than the best answer so far. It does not propagate. */
  improve({ cost, objective }: Aim): boolean {
    const value = walk(cost);
    if (!isVariable(value)) return objective.admits(value) || this.abandon();
    if (objective.best === undefined || sortOf(value) !== 'integer') return true;
    objective.hasNarrowed ||= !objective.isWatched;
    const best = Number(objective.best);
    const better = objective.isLeast
      ? Domain.between(-Infinity, Math.ceil(best) - 1)
      : Domain.between(Math.floor(best) + 1, Infinity);
    return this.restrict(value, better);
  }

  /** A branch that cannot beat the best answer fails. */
  private conclude(): boolean {
    if (!this.isBusy) return true;
    if (!this.settle()) return false;
    const aim = aimOf(this.state);
    if (aim?.objective.best === undefined || aim.isSuspended) return true;
    const canImprove = (): boolean => this.improve(aim) && this.settle();
    return aim.objective.isWatched ? hypothetically(this.state, canImprove) : canImprove();
  }

  private admit(value: Term, domain: Domain): boolean {
    if (isVariable(value)) return this.restrict(value, domain);
    if (typeof value === 'string' || typeof value === 'symbol') return domain.has(this.vocabulary.codeOf(value));
    if (isSafeInteger(value)) return domain.has(value);
    if (domain.has(Number(value))) throw pastSafeIntegers(String(value));
    return false;
  }

  private tie(job: Job): boolean {
    const { propagator } = job;
    const { operands } = propagator;
    let peerSort: Sort | null | undefined;
    let isMixed = false;
    for (let at = 0; at < operands.length; at++) {
      const value = walk(operands[at]);
      const sort = propagator.sortOf(at);
      if (sort !== 'unknown' && sort !== 'any' && !this.giveSort(value, sort)) return false;
      if (isVariable(value)) this.watch(value, job, at);
      else if (sortOf(value) === null || !this.admit(value, Domain.ALL)) return false;
      if (sort !== 'unknown') continue;
      peerSort ??= sortOf(value);
      isMixed ||= sortOf(value) !== peerSort;
    }
    return !isMixed || this.agree(peersIn(propagator));
  }

  /** The terms get the sort of any that has one. */
  private agree(terms: Term[]): boolean {
    const sort = terms.map((term) => sortOf(walk(term))).find((each) => each !== 'unknown');
    return sort === undefined || (sort !== null && this.spread(terms, sort));
  }

  giveSort(term: Term, sort: Sort): boolean {
    return sortOf(walk(term)) === sort || this.spread([term], sort);
  }

  /** Gives a sort to the terms, and to all that they are compared with. It adds those to `terms`. */
  private spread(terms: Term[], sort: Sort): boolean {
    const seen = new Set<Propagator>();
    for (const term of terms) {
      const value = walk(term);
      if (sortOf(value) === sort) continue;
      if (sortOf(value) !== 'unknown') return false;
      const cell = cellOf(value as Variable);
      this.setCell(value as Variable, cell, Domain.ALL, { ...(cell?.ties ?? UNTIED), sort });
      for (const peer of peersOf(cell?.watchers() ?? [], seen)) terms.push(peer);
    }
    return true;
  }

  /** The first listing of a variable's words stays. */
  private declare(value: Term, listed: readonly number[] | null): void {
    const cell = isVariable(value) ? cellOf(value) : null;
    const listing = cell?.ties.listing ?? listed;
    if (cell === null || (cell.ties.isDeclared && listing === cell.ties.listing)) return;
    this.setCell(value as Variable, cell, cell.domain, { ...cell.ties, isDeclared: true, listing });
  }

  private watch(variable: Variable, job: Job, at: number): void {
    const cell = cellOf(variable);
    let { sort, isDeclared, listing, onChange, onValue } = cell?.ties ?? UNTIED;
    const events = job.propagator.eventsOf(at);
    if (events === BOUND) onValue = { job, at, events, next: onValue };
    else onChange = { job, at, events, next: onChange };
    this.setCell(variable, cell, cell?.domain ?? Domain.ALL, { sort, isDeclared, listing, onChange, onValue });
  }

  private setCell(variable: Variable, old: Cell | null, domain: Domain, ties: Ties): void {
    if (old === null) this.enrolled.add(variable);
    this.state.setAttached(variable, new Cell(this.constraint, domain, ties, otherAttachments(variable, old)));
  }
}

function peersOf(watchers: readonly Watcher[], seen = new Set<Propagator>()): Term[] {
  return watchers.flatMap(({ job: { propagator }, at }) =>
    propagator.sortOf(at) === 'unknown' && isNewTo(seen, propagator) ? peersIn(propagator) : [],
  );
}
