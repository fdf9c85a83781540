import { propagate } from '../../kernel/constraint.js';
import type { State } from '../../kernel/streams.js';
import { GROUND, ownerOf, type Term, type Variable, walk } from '../../kernel/terms.js';
import { unify } from '../../kernel/unify.js';
import { TupleNumbering } from '../../language/tuple-numbering.js';
import { type Copy, goalsOf, instance, type Variants } from '../../search/variants.js';

const NONE: readonly never[] = [];

export interface Answers {
  /** Unifies `targets` with a new instance of an answer, and posts its constraints. */
  adopt(state: State, targets: readonly Variable[], index: number): boolean;
}

/** The different answers of one call, in the order found. Each has a value for each variable of the call. */
export class AnswerSet implements Answers {
  size = 0;
  /** The values of all the answers, end to end. Most are ground and need nothing more. */
  private readonly values: Term[] = [];
  private open: Map<number, Copy> | undefined;
  private readonly known: TupleNumbering;
  private readonly key: Int32Array;

  constructor(
    private readonly variants: Variants,
    width: number,
  ) {
    this.known = new TupleNumbering(width + 1);
    this.key = new Int32Array(width + 1);
  }

  /** Adds what the variables are bound to, and says whether that is new. Null if it needs a copy, as few answers do. */
  addIfGround(variables: readonly Variable[]): boolean | null {
    for (let at = 0; at < variables.length; at++) {
      const value = walk(variables[at]);
      if (ownerOf(value) !== GROUND) return null;
      this.key[at] = this.variants.keyOf(value);
    }
    return this.addKeyed(variables, NONE);
  }

  /** Says whether it is new. */
  add(answer: Copy): boolean {
    const { terms, constraints, variableCount } = answer;
    for (let at = 0; at < terms.length; at++) this.key[at] = this.variants.keyOf(terms[at]);
    if (!this.addKeyed(terms, constraints)) return false;
    if (variableCount > 0) {
      this.open ??= new Map();
      this.open.set(this.size - 1, answer);
    }
    return true;
  }

  adopt(state: State, targets: readonly Variable[], index: number): boolean {
    const open = this.open?.get(index);
    const variables = open === undefined ? NONE : state.newVariables(open.variableCount);
    for (let at = 0; at < targets.length; at++) {
      if (!unify(state, targets[at], instance(this.values[index * targets.length + at], variables))) return false;
    }
    return propagate(state) && (open === undefined || goalsOf(open, variables).every((goal) => goal.holds(state)));
  }

  /** `key` must already hold the keys of the terms. */
  private addKeyed(terms: readonly Term[], constraints: Copy['constraints']): boolean {
    this.key[terms.length] = this.variants.keyOfConstraints(constraints);
    if (this.known.numberOf(this.key) < this.size) return false;
    for (const term of terms) this.values.push(walk(term));
    this.size++;
    return true;
  }
}
