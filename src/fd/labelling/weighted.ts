import type { Frame, Goal } from '../../kernel/streams.js';
import { isVariable, type Term, type Variable, walk } from '../../kernel/terms.js';
import type { Aim } from '../../search/objective.js';
import type { RunState } from '../../search/state.js';
import { cellOf, domainOf, only } from '../cell.js';
import type { Solver } from '../solver.js';
import { blame, type Candidate, candidateFor, mostUrgent } from './candidates.js';
import type { Step } from './descent.js';
import { outlookOf } from './outlook.js';
import { type Choice, fromEnd, MOST_CANDIDATES } from './picking.js';
import { Searched } from './searched.js';
import { SteeredLabeller, type Steering } from './steered.js';

const FAILURES_BEFORE_RESTART = 64;
const GROWTH_OF_PATIENCE = 1.5;
const FAILURES_OF_A_LEAP = 32;

const isDeclared = (variable: Variable): boolean => cellOf(variable)?.ties.isDeclared === true;

/**
 * Plain labelling can try every arrangement of unrelated values before it blames a small contradiction. Here choices go
 * first to the variables that have failed most, and a search that keeps failing, or finds a better answer, starts again
 * with what it has learnt.
 */
export class WeightedLabeller extends SteeredLabeller {
  protected override hardEffort = 'prune' as const;
  /** Those that are known to be bound come first, up to `firstOpen`. */
  private readonly candidates: Candidate[];
  private readonly byVariable: ReadonlyMap<Term, Candidate>;
  private readonly searched = new Searched(this.solver);
  private patience = FAILURES_BEFORE_RESTART;
  private failuresAtRestart = 0;
  private bestAtRestart = this.aim?.objective.best;
  /** How much better than the best the next answer should be, so that a wide cost does not improve by 1 at a time. */
  private stride = 0;
  private isLeaping = false;
  private hasWeighedStakes = false;

  constructor(solver: Solver, steering: Steering, next: Frame) {
    super(solver, steering, next);
    this.candidates = steering.variables.map((variable, rank) =>
      candidateFor(variable, rank, isDeclared(variable) && !solver.helpers.has(variable)),
    );
    this.byVariable = new Map(this.candidates.map((candidate) => [candidate.variable, candidate]));
  }

  protected choose(): Choice | null {
    const leap = this.leap();
    if (leap !== null) return leap;
    const end = this.failures === 0 ? this.firstOpen + MOST_CANDIDATES : this.candidates.length;
    this.setAsideBound(end);
    const candidate = mostUrgent(this.solver, this.candidates, this.firstOpen, end);
    if (candidate === undefined) return null;
    const variable = walk(candidate.variable) as Variable;
    const { value } = this.steering;
    if (value !== undefined) return fromEnd(variable, value);
    const { favourite } = candidate;
    if (favourite !== undefined && domainOf(variable).has(favourite)) return { variable, domain: only(favourite) };
    candidate.leaning ??= this.aim ? outlookOf(this.solver, variable, this.aim).leaning : 'min';
    return fromEnd(variable, candidate.leaning);
  }

  private setAsideBound(end: number): void {
    const { candidates } = this;
    for (let at = this.firstOpen; at < Math.min(end, candidates.length); at++) {
      const candidate = candidates[at];
      if (isVariable(walk(candidate.variable))) continue;
      if (this.aim === undefined) candidate.favourite = this.solver.valuesOf(candidate.variable).min;
      candidates[at] = candidates[this.firstOpen];
      candidates[this.firstOpen++] = candidate;
    }
  }

  /** A first choice that asks for a much better cost. One that fails is followed by one of half the length. */
  private leap(): Choice | null {
    if (this.stride < 2 || this.alternatives.length > 0) return null;
    const { cost, objective } = this.aim as Aim;
    const variable = walk(cost);
    const domain = domainOf(variable);
    if (!isVariable(variable) || !domain.isFinite) return null;
    const { min, max } = domain;
    const skipped = Math.min(this.stride - 1, Math.ceil((max - min) / 2));
    this.stride = Math.floor(skipped / 2);
    this.isLeaping = true;
    return {
      variable,
      domain: objective.isLeast ? domain.clamp(min, max - skipped) : domain.clamp(min + skipped, max),
    };
  }

  protected override settle(): boolean {
    this.solver.culprit = null;
    return super.settle() && this.searched.avoid() && this.solver.settle();
  }

  protected override noteFailure(): void {
    super.noteFailure();
    if (this.path !== null) blame(this.byVariable, this.path.variable);
    for (const operand of this.solver.culprit?.operands ?? []) blame(this.byVariable, operand);
  }

  protected override leave(state: RunState, woken?: Goal): Frame | null {
    // To start again could now repeat an answer, which only a search for the best can bear.
    if (this.aim === undefined) this.patience = Infinity;
    else if (woken === undefined) {
      for (const candidate of this.candidates) candidate.favourite = this.solver.valuesOf(candidate.variable).min;
    }
    return super.leave(state, woken);
  }

  protected override backtrack(state: RunState): void {
    const isImpatient = this.failures - this.failuresAtRestart >= (this.isLeaping ? FAILURES_OF_A_LEAP : this.patience);
    if (isImpatient || this.aim?.objective.best !== this.bestAtRestart) this.restart(state);
    else super.backtrack(state);
  }

  private restart(state: RunState): void {
    const { aim } = this;
    const best = aim?.objective.best;
    if (best === this.bestAtRestart && !this.isLeaping) this.patience *= GROWTH_OF_PATIENCE;
    this.stride = best === undefined ? 0 : Math.floor(2 * Math.abs(Number(best) - Number(this.bestAtRestart ?? best)));
    this.searched.add(this.alternatives.at(-1) as Step, this.failures - this.failuresAtRestart);
    this.isLeaping = false;
    this.bestAtRestart = best;
    this.failuresAtRestart = this.failures;
    this.alternatives.length = this.firstOpen = 0;
    this.path = null;
    state.restore(this.root);
    // The user's own variables give a first answer soonest, but the bits of conditions and orderings prove more.
    for (const candidate of this.candidates) candidate.leads = isDeclared(candidate.variable);
    // This takes about two failures' work for each variable, so it waits until the search has cost as much.
    if (aim && !this.hasWeighedStakes && this.failures > 2 * this.candidates.length) this.weighStakes(aim);
    this.noteOutcome(state, this.settle());
  }

  /** Up to doubles the weight of a variable, by how much it means for the cost. */
  private weighStakes(aim: Aim): void {
    const open = this.candidates.filter(({ variable }) => variable !== walk(aim.cost) && domainOf(variable).isFinite);
    const outlooks = open.map(({ variable }) => outlookOf(this.solver, variable, aim));
    const most = outlooks.reduce((greatest, { stake }) => Math.max(greatest, stake), 1);
    for (const [at, { leaning, stake }] of outlooks.entries()) {
      open[at].leaning = leaning;
      open[at].weight *= 1 + stake / most;
    }
    this.hasWeighedStakes = true;
  }
}
