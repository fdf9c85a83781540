import { propagate } from '../../kernel/constraint.js';
import { conjunction } from '../../kernel/goals.js';
import type { Version } from '../../kernel/store.js';
import { type Frame, type Goal, GoalFrame, type Stream } from '../../kernel/streams.js';
import { isVariable, type Variable, walk } from '../../kernel/terms.js';
import { type Aim, aimOf } from '../../search/objective.js';
import type { RunState } from '../../search/state.js';
import { domainOf } from '../cell.js';
import { pastSafeIntegers } from '../errors.js';
import type { Solver } from '../solver.js';
import { Descent } from './descent.js';
import { type Choice, type End, fromEnd, smallest } from './picking.js';

export interface Steering {
  readonly variables: readonly Variable[];
  readonly value?: End;
  /** The goal that labels what is left of them. */
  readonly again: Goal;
}

/** Tries each value of some variables. In a search for the best answer, it leaves out those that cannot be better. */
export abstract class SteeredLabeller extends Descent {
  protected readonly aim: Aim | undefined;
  protected readonly root: Version;
  private isAtStart = true;

  constructor(
    solver: Solver,
    protected readonly steering: Steering,
    next: Frame,
  ) {
    super(solver, next);
    const aim = aimOf(solver.state);
    this.aim = aim?.isSuspended ? undefined : aim;
    solver.state.branch();
    this.root = solver.state.version;
  }

  override resume(state: RunState): Stream {
    if (this.isAtStart) this.noteOutcome(state, this.settle());
    this.isAtStart = false;
    return super.resume(state);
  }

  protected override settle(): boolean {
    return (this.aim === undefined || this.solver.improve(this.aim)) && super.settle();
  }

  protected leave(state: RunState, woken?: Goal): Frame | null {
    const { variables, again } = this.steering;
    if (woken !== undefined) return new GoalFrame(conjunction([woken, again]), this.next);
    const open = variables.find((variable) => isVariable(walk(variable)));
    if (open !== undefined) {
      if (domainOf(open).isUnsafe) throw pastSafeIntegers('the result of a constraint');
      throw new Error('a variable to label has no domain yet: give it one first, with within (in Scheme, infd)');
    }
    return !this.aim?.objective.isWatched || this.keepOnlyValues(state) ? this.next : null;
  }

  /** Takes back what the best cost so far has ruled out of other variables, which a later `conda` would see. */
  private keepOnlyValues(state: RunState): boolean {
    const { solver } = this;
    const { variables } = this.steering;
    const values = variables.map((variable) => solver.valuesOf(variable));
    state.restore(this.root);
    return (
      variables.every((variable, at) => solver.restrict(variable, values[at])) && solver.settle() && propagate(state)
    );
  }
}

/** Takes the variable with the fewest values next, or the first. */
export class OrderedLabeller extends SteeredLabeller {
  constructor(
    solver: Solver,
    steering: Steering,
    private readonly order: 'smallest' | 'first',
    next: Frame,
  ) {
    super(solver, steering, next);
    if (order === 'first') this.hardEffort = 'prune';
  }

  protected choose(): Choice | null {
    const { variables, value = 'min' } = this.steering;
    this.skipBound(variables);
    const enough = this.order === 'first' ? Number.MAX_VALUE : undefined;
    const variable = smallest(variables, this.firstOpen, variables.length, enough);
    return variable && fromEnd(variable, value);
  }
}
