import type { Restated } from '../kernel/constraint.js';
import { isVariable, type Term, walk } from '../kernel/terms.js';
import type { Difference } from './cycles.js';
import type { Domain } from './domain.js';

/** How a propagator changes domains. Each is false if it leaves no value, and the propagator must then return false. */
export interface Narrower {
  /** Keeps the values of a term that are in `allowed`. */
  keep(term: Term, allowed: Domain): boolean;
  exclude(term: Term, value: number): boolean;
}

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
  abstract narrow(solver: Narrower): boolean;

  /** Whether the domains already say all that it does. It may answer no when in doubt. */
  isSpent(): boolean {
    return !this.operands.some((operand) => isVariable(walk(operand)));
  }

  /** The bounds that it puts on the difference of two variables. */
  differences(): Difference[] {
    return [];
  }

  hasRepeats(): boolean {
    const open = this.operands.map(walk).filter(isVariable);
    return new Set(open).size < open.length;
  }
}
