import type { Restated } from '../kernel/constraint.js';
import { isVariable, type Term, walk } from '../kernel/terms.js';
import { checkLimits } from '../search/nesting.js';
import type { Difference } from './cycles.js';
import type { Domain } from './domain.js';
import type { Sort } from './words.js';

// What can happen to a domain, as flags.
export const MIN_ROSE = 1;
export const MAX_FELL = 2;
export const BOUNDS_MOVED = MIN_ROSE | MAX_FELL;
export const SHRANK = 4;
export const BOUND = 8;
export const ANYTHING = BOUNDS_MOVED | SHRANK | BOUND;

/**
 * How hard to work. Labelling that meets failures asks for costly reasoning, to `refute` only if the order of its answers
 * depends on the sizes of domains.
 */
export type Effort = 'plain' | 'refute' | 'prune';

const LONG_PASS = 1000;

/** A run is one step however long it takes, so one that makes many passes over its operands calls this at each. */
export function notePass({ length }: readonly unknown[]): void {
  if (length > LONG_PASS) checkLimits();
}

/** How a propagator changes domains. Each is false if it leaves no value, and the propagator must then return false. */
export interface Narrower {
  readonly effort: Effort;
  /** `domainOf`, which also knows words. */
  valuesOf(term: Term): Domain;
  /** Makes a term an integer, or a word. */
  giveSort(term: Term, sort: Sort): boolean;
  /** Keeps the values of a term that are in `allowed`. */
  keep(term: Term, allowed: Domain): boolean;
  keepBetween(term: Term, low: number, high: number): boolean;
  exclude(term: Term, value: number): boolean;
}

/**
 * A constraint on finite domains, which narrows those of its operands. It is shared by every branch below the one that
 * posted it, so it may rely on nothing that it remembers. Once all its operands are bound it must decide whether it holds.
 */
export abstract class Propagator {
  /** Set once unification has made two operands one variable, in any branch. */
  mayRepeat = false;
  /** Whether it never learns more from its own narrowing. */
  isIdempotent = false;
  /** About how many operations a run takes. One that has more than 0 waits until the others are done. */
  work = 0;

  /** `origin` is the goal that posts it, perhaps with others. */
  constructor(
    readonly operands: readonly Term[],
    readonly origin: Restated,
  ) {}

  /** False if the constraint cannot hold. `happened` has the events since it last ran, if those are known. */
  abstract narrow(solver: Narrower, happened?: number): boolean;

  /** The changes to an operand that it can learn from. With `BOUND` and another, it also gets `hearOfValue`. */
  eventsOf(_at: number): number {
    return SHRANK;
  }

  /** Told ahead of a run that this operand may have been bound, or, with none, that any may. */
  hearOfValue(_at?: number): void {}

  /** Those that are `unknown` may be integers or words, but are all the same. Each that is `any` may be either. */
  sortOf(_at: number): Sort | 'any' {
    return 'integer';
  }

  /** Whether the domains already say all that it does. It may answer no when in doubt. */
  isSpent(): boolean {
    return !this.operands.some((operand) => isVariable(walk(operand)));
  }

  /** The bounds that it puts on the sum or difference of two variables. */
  differences(): Difference[] {
    return [];
  }

  hasRepeats(): boolean {
    const { operands } = this;
    if (operands.length === 2) return walk(operands[0]) === walk(operands[1]) && isVariable(walk(operands[0]));
    const open = operands.map(walk).filter(isVariable);
    return new Set(open).size < open.length;
  }

  noteRepeats(): void {
    this.mayRepeat ||= this.hasRepeats();
  }
}
