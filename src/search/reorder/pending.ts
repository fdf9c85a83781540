import type { Term } from '../../kernel/terms.js';
import type { Clause, Predicate, Step } from './predicate.js';

/** A goal that a branch has yet to solve. */
export class Pending {
  /** Those that have not been ruled out. */
  clauses: readonly Clause[] | undefined = (this.callee as Partial<Predicate>).clauses;

  constructor(
    readonly callee: Predicate | Step,
    readonly args: Term[],
    /** About how deep its recursion goes, if that is known. */
    public size: number,
    /** How many guesses the branch had made before it. */
    readonly born: number,
    /** How many steps it came out of. */
    readonly depth: number,
    /** The step of the search that made it. Until that ends no other branch has it, so it may change. */
    readonly madeIn: number,
    /** Shared by all branches, and with the goals that only carry this one on. */
    readonly record = { failures: 0 },
    /** If it is a recursive call, how many goals follow it in its clause. */
    readonly lead = 0,
  ) {}
}

export type Goals = { readonly first: Pending; readonly rest: Goals } | null;
