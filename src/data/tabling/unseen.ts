import { postponed } from '../../constraints/postponed.js';
import { attach } from '../../kernel/constraint.js';
import { hypothetically } from '../../kernel/disequality.js';
import type { State } from '../../kernel/streams.js';
import { itemsOf, list, type Term, type Variable } from '../../kernel/terms.js';
import { isNewTo } from '../../kernel/unify.js';
import { substitute, variablesIn } from '../../plan/rebuild.js';
import { propagateFully } from '../../search/backlog.js';
import { clustersFor } from '../../search/reach.js';
import { type Copy, Variants } from '../../search/variants.js';
import type { Answers } from './answer-set.js';

/**
 * One table's answers, without those that the caller has had from an earlier table. They are compared as the caller
 * sees them, with its constraints.
 */
export class Unseen implements Answers {
  private readonly variants = new Variants();
  private readonly seen = new Set<number>();
  /** The earlier answers that had unbound parts. */
  private readonly open: number[] = [];

  constructor(
    state: State,
    private readonly answers: Answers,
    private readonly earlier: { readonly answers: Answers; readonly targets: readonly Variable[] },
    given: number,
  ) {
    for (let index = 0; index < given; index++) {
      const answer = this.tryEarlier(state, index);
      if (answer === null) continue;
      this.seen.add(this.variants.keyOfCopy(answer));
      if (answer.variableCount > 0) this.open.push(index);
    }
  }

  adopt(state: State, targets: readonly Variable[], index: number): boolean {
    const answer = this.adoptAndCopy(state, this.answers, targets, index);
    if (answer === null || !isNewTo(this.seen, this.variants.keyOfCopy(answer))) return false;
    // An answer that is still open may cover some that were given in full, and the other way round.
    const values = list(this.earlier.targets);
    if (variablesIn(values).length > 0) return waitToCompare(state, this, values);
    return !this.open.some((earlier) => this.tryEarlier(state, earlier)?.variableCount === 0);
  }

  hasSeen(values: Term): boolean {
    const terms = itemsOf(substitute(values));
    return this.seen.has(this.variants.keyOfCopy({ terms, constraints: [], variableCount: 0 }));
  }

  private tryEarlier(state: State, index: number): Copy | null {
    state.budget.charge();
    return hypothetically(state, () => this.adoptAndCopy(state, this.earlier.answers, this.earlier.targets, index));
  }

  private adoptAndCopy(state: State, answers: Answers, targets: readonly Variable[], index: number): Copy | null {
    const firstId = state.nextId;
    if (!(answers.adopt(state, targets, index) && propagateFully(state))) return null;
    return this.variants.copyAnswer(this.earlier.targets, (open) => clustersFor(state, open, firstId));
  }
}

function waitToCompare(state: State, unseen: Term, values: Term): boolean {
  const [open] = variablesIn(values);
  if (open === undefined) return !(unseen as Unseen).hasSeen(values);
  attach(state, open, postponed, { operation: waitToCompare, left: unseen, right: values });
  return true;
}
