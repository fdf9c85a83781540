import { propagate } from '../../kernel/constraint.js';
import type { State } from '../../kernel/streams.js';
import type { Term, Variable } from '../../kernel/terms.js';
import { unify } from '../../kernel/unify.js';
import { adoptCopy, type Copy, NO_CONSTRAINTS, type Variants } from '../../search/variants.js';
import { isConditional } from './conditional.js';
import { Overlaps } from './overlaps.js';
import { TermTuples } from './term-tuples.js';

export interface Answers {
  /** Unifies `targets` with a new instance of an answer, and posts its constraints. */
  adopt(state: State, targets: readonly Variable[], index: number): boolean;
}

/** The answers of one call, in the order found. Each has a value for each variable of the call. */
export interface AnswerStore extends Answers {
  readonly size: number;
  /** Says whether it is new. The array may be longer than an answer, and may be used again. */
  addGround(values: readonly Term[]): boolean;
  /** Says whether it is new. */
  add(answer: Copy, variants: Variants): boolean;
  /** Frees what only adding needs. */
  close(): void;
}

/** Keeps each different answer. */
export class AnswerSet extends TermTuples implements AnswerStore {
  /** Those that have variables. Most are ground, and need only their cells. */
  private open: Map<number, Copy> | null = null;
  /** Made at its first conditional answer, which may hold of what the others do. */
  private overlaps: Overlaps | null = null;

  addGround(values: readonly Term[]): boolean {
    const { size } = this;
    return this.numberOf(values, 0) === size;
  }

  add(answer: Copy, variants: Variants): boolean {
    const { size } = this;
    if (this.numberOf(answer.terms, variants.keyOfConstraints(answer.constraints)) < size) return false;
    if (answer.variableCount > 0) {
      this.open ??= new Map();
      this.open.set(size, answer);
      if (isConditional(answer)) this.overlaps ??= new Overlaps(this);
    }
    return true;
  }

  adopt(state: State, targets: readonly Variable[], index: number): boolean {
    this.overlaps?.screen(state, targets, index);
    const open = this.open?.get(index);
    if (open !== undefined) return adoptCopy(state, targets, open);
    for (let at = 0; at < targets.length; at++) {
      const value = this.cells[index * targets.length + at];
      if (targets[at].value === undefined) state.bind(targets[at], value);
      else if (!unify(state, targets[at], value)) return false;
    }
    return propagate(state);
  }

  answerAt(index: number): Copy {
    const terms = this.cells.slice(index * this.width, (index + 1) * this.width);
    return this.open?.get(index) ?? { terms, constraints: NO_CONSTRAINTS, variableCount: 0 };
  }

  close(): void {
    this.dropIndex();
  }
}
