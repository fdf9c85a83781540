import { type Binding, hypothetically, unifier } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { isCompound, sameAtom } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { BindingIndex } from './binding-index.js';

const MOST_WITHOUT_INDEX = 64;

/** Disequalities that may make another needless: they do if its bindings make all those of one of them hold. */
export class Disequalities {
  private index: BindingIndex | undefined;
  private dropped: Set<Binding[]> | undefined;

  constructor(
    private readonly state: State,
    private readonly all: readonly Binding[][],
  ) {}

  /** For one of these. Of two equal ones, that which is asked about first goes. */
  dropIfImplied(bindings: Binding[]): boolean {
    if (!this.imply(bindings)) return false;
    this.dropped = (this.dropped ?? new Set()).add(bindings);
    return true;
  }

  imply(bindings: Binding[]): boolean {
    const only = bindings[0];
    if (bindings.length > 1 || isCompound(only[1]) || this.all.length > MOST_WITHOUT_INDEX)
      return this.implyByIndex(bindings);
    // One binding to an atom or a variable makes nothing hold but itself.
    for (const other of this.all) {
      if (
        other[0][0] === only[0] &&
        other.length === 1 &&
        sameAtom(other[0][1], only[1]) &&
        this.isRival(other, bindings)
      )
        return true;
    }
    return false;
  }

  private isRival(other: Binding[], bindings: Binding[]): boolean {
    return other !== bindings && !this.dropped?.has(other);
  }

  private implyByIndex(bindings: Binding[]): boolean {
    const { state } = this;
    this.index ??= new BindingIndex(this.all);
    const candidates = this.index.candidates(new Set(bindings.map(([variable]) => variable)));
    return hypothetically(state, () => {
      for (const [variable, value] of bindings) unify(state, variable, value);
      for (const other of candidates) {
        state.budget.charge();
        if (
          this.isRival(other, bindings) &&
          other.every(([variable, value]) => unifier(state, variable, value)?.length === 0)
        )
          return true;
      }
      return false;
    });
  }
}
