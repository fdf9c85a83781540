import type { Restated } from '../kernel/constraint.js';
import { isVariable, type Term, walk } from '../kernel/terms.js';
import { domainOf } from './cell.js';
import type { Difference } from './cycles.js';
import type { Solver } from './solver.js';

/**
 * A constraint on integers, which narrows the domains of its operands. It is shared by every branch below the one that
 * posted it, so it remembers nothing of any. Once all its operands are bound it must decide whether it holds.
 */
export abstract class Propagator {
  queued = false;
  nextInQueue: Propagator | null = null;
  /** Set once unification has made two operands one variable, in any branch. */
  mayRepeat = false;
  /** Whether it learns nothing until an operand is bound. */
  waitsForValues = false;
  /** Whether it never learns more from its own narrowing. */
  isIdempotent = false;

  /** `origin` is the goal that posts it. */
  constructor(
    readonly operands: readonly Term[],
    readonly origin: Restated,
  ) {}

  /** False if the constraint cannot hold. */
  abstract narrow(solver: Solver): boolean;

  /** Whether the domains already say all that it does. It may answer no when in doubt. */
  isSpent(): boolean {
    return !this.operands.some((operand) => isVariable(walk(operand)));
  }

  /** Whether just one operand is open, if any, and has a finite domain. A long list is seldom read to its end. */
  protected isDownToOneDomain(): boolean {
    let open = 0;
    return this.operands.every((operand) => !isVariable(walk(operand)) || (++open === 1 && domainOf(operand).isFinite));
  }

  /** The bounds that it puts on the difference of two variables. */
  differences(): Difference[] {
    return [];
  }

  openOperands(): Term[] {
    return this.operands.map(walk).filter(isVariable);
  }

  hasRepeats(): boolean {
    const open = this.openOperands();
    return new Set(open).size < open.length;
  }
}
