import { propagate } from '../kernel/constraint.js';
import type { Primitive } from '../kernel/goals.js';
import type { Ledger, Version } from '../kernel/store.js';
import { type Frame, type Goal, Merge, type Stream } from '../kernel/streams.js';
import { type Attachment, isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { variablesIn } from '../plan/rebuild.js';
import { takeBacklog } from '../search/backlog.js';
import { CustomGoal } from '../search/custom-goal.js';
import type { RunState } from '../search/state.js';
import { cellOf, domainOf } from './cell.js';
import { Domain } from './domain.js';
import { pastSafeIntegers } from './errors.js';

const CHOICES_PER_TURN = 32;
/** A larger domain is halved, so that propagation can refute many values at once. */
const MOST_VALUES_TRIED_IN_TURN = 64;
/** The smallest domain is sought among this many variables, or labelling would be quadratic in their number. */
const MOST_CANDIDATES = 1000;

/** What labelling needs of the solver. */
interface Enrolment {
  readonly enrolled: Ledger<Variable>;
  openSince(mark: Attachment<Variable> | null): Variable[];
  replace(term: Term, domain: Domain): boolean;
  settle(): boolean;
}

/** The last goal of a branch: it tries each value of the answer's variables, and finds one witness for the others. */
export function labelling(solver: Enrolment, answer: Term, outer: readonly Variable[]): Goal {
  return new CustomGoal((state, next) => {
    for (const variable of outer) if (cellOf(variable) !== null) solver.enrolled.add(variable);
    return state.proceed(solver.enrolled.latest === null ? next : new Labeller(solver, answer, new Set(outer), next));
  });
}

/** The half of a choice that is still to try. */
interface Alternative {
  readonly version: Version;
  readonly variable: Variable;
  readonly domain: Domain;
  readonly firstOpen: number;
}

/** A depth-first search that is one task of the run's own. Only that task holds this frame, so it changes in place. */
class Labeller implements Frame {
  /** Those of the answer come first, up to `shownCount`. */
  private readonly variables: Variable[];
  private readonly shownCount: number;
  private readonly enrolledAtStart: Attachment<Variable> | null;
  private readonly alternatives: Alternative[] = [];
  /** Every variable before this one is bound. */
  private firstOpen = 0;
  private hasFailed = false;
  /** What the latest choice has put off. It is done here, as its failure must not end the other alternatives. */
  private backlog: Goal[] = [];
  /** While a witness is sought: the answer that it is for, and how many alternatives there were then. */
  private candidate: { readonly version: Version; readonly depth: number } | null = null;
  /** The answers so far, kept only once a hidden variable has been chosen ahead of a shown one. */
  private given: Set<string> | null = null;

  constructor(
    private readonly solver: Enrolment,
    answer: Term,
    private readonly outer: ReadonlySet<Variable>,
    readonly next: Frame,
  ) {
    const shown = new Set(variablesIn(answer).filter((variable) => cellOf(variable) !== null));
    this.shownCount = shown.size;
    this.variables = [...new Set([...shown, ...solver.openSince(null)])];
    this.enrolledAtStart = solver.enrolled.latest;
  }

  resume(state: RunState): Stream {
    for (let choices = 0; choices < CHOICES_PER_TURN; choices++) {
      state.budget.charge();
      if (this.hasFailed) {
        if (this.alternatives.length === 0) return state.proceed(null);
        this.backtrack(state);
        continue;
      }
      if (this.backlog.length > 0) {
        // It is no woken goal: the variables that goals wait for were labelled first.
        this.noteOutcome(state, (this.backlog.pop() as Primitive).holds(state));
        if (state.budget.isOverdue) return state.proceed(this);
        continue;
      }
      const variable = this.select(state);
      if (variable !== null) this.choose(state, variable);
      else if (this.accept(state)) return new Merge(state.proceed(this.next), state.proceed(this), this.next);
    }
    return state.proceed(this, 1);
  }

  private choose(state: RunState, variable: Variable): void {
    const domain = domainOf(variable);
    const { min, max, size } = domain;
    const last = size > MOST_VALUES_TRIED_IN_TURN ? min + Math.floor((max - min) / 2) : min;
    const lower = domain.intersect(Domain.between(min, last));
    state.branch();
    const { version } = state;
    this.alternatives.push({ version, variable, domain: domain.subtract(lower), firstOpen: this.firstOpen });
    this.assume(state, variable, lower);
  }

  private backtrack(state: RunState): void {
    const { version, variable, domain, firstOpen } = this.alternatives.pop() as Alternative;
    if (this.candidate !== null && this.alternatives.length < this.candidate.depth) this.candidate = null;
    state.restore(version);
    this.firstOpen = firstOpen;
    this.assume(state, variable, domain);
  }

  private assume(state: RunState, variable: Variable, domain: Domain): void {
    this.noteOutcome(state, this.solver.replace(variable, domain) && this.solver.settle());
  }

  private noteOutcome(state: RunState, holds: boolean): void {
    this.hasFailed = !(holds && propagate(state));
    if (this.hasFailed) this.backlog.length = 0;
    else if (state.hasPutOff) for (const work of takeBacklog(state)) this.backlog.push(work);
  }

  /** Everything is bound. Goes back to before the witness, which must leave no trace, and says if the answer is new. */
  private accept(state: RunState): boolean {
    const { version, depth } = this.candidate ?? { version: state.version, depth: this.alternatives.length };
    state.restore(version);
    this.alternatives.length = depth;
    this.candidate = null;
    this.hasFailed = true;
    return this.given === null || isNewTo(this.given, this.variables.slice(0, this.shownCount).map(walk).join());
  }

  /** The next variable to choose a value for, or null if all are bound. */
  private select(state: RunState): Variable | null {
    const { variables, shownCount } = this;
    while (this.firstOpen < variables.length && !isVariable(walk(variables[this.firstOpen]))) this.firstOpen++;
    if (this.firstOpen < shownCount) {
      const shown = smallest(variables, this.firstOpen, shownCount);
      if (shown !== null) return shown;
      this.given ??= new Set();
    } else if (this.candidate === null) {
      state.branch();
      this.candidate = { version: state.version, depth: this.alternatives.length };
    }
    const hidden = smallest(variables, this.firstOpen, variables.length);
    if (hidden !== null) return hidden;
    // A constraint that was waiting for a value may have brought in more.
    const open = [
      ...variables.slice(this.firstOpen).map(walk).filter(isVariable),
      ...this.solver.openSince(this.enrolledAtStart),
    ];
    const late = smallest(open, 0, open.length);
    // Another run may give its own variables their domains later. A stand-in for one has a negative id.
    const isLeftToOuter = this.firstOpen >= shownCount && open.every((each) => each.id < 0 || this.outer.has(each));
    if (late === null && open.length > 0 && !isLeftToOuter) throw this.cannotLabel(open);
    return late;
  }

  private cannotLabel(open: Variable[]): Error {
    if (open.some((variable) => domainOf(variable).isUnsafe)) return pastSafeIntegers('the result of a constraint');
    if (open.some((variable) => cellOf(variable) === null)) {
      return new Error('a finite-domain constraint was given a list or a domain that is still unbound at the end');
    }
    const which = this.firstOpen < this.shownCount ? 'a variable of the answer' : 'a variable outside the answer';
    return new Error(
      `${which} has a finite-domain constraint but no domain: give it one with within (in Scheme, infd)`,
    );
  }
}

/** The unbound variable with the smallest finite domain. */
function smallest(variables: readonly Variable[], from: number, to: number): Variable | null {
  let best: Variable | null = null;
  let bestSize = Infinity;
  for (let at = from, seen = 0; at < to && bestSize > 2 && (best === null || seen < MOST_CANDIDATES); at++) {
    const variable = walk(variables[at]);
    if (!isVariable(variable)) continue;
    seen++;
    const size = cellOf(variable)?.domain.size ?? Infinity;
    if (size >= bestSize) continue;
    best = variable;
    bestSize = size;
  }
  return best;
}
