import type { Allowance, State } from '../../kernel/streams.js';
import { GROUND, ownerOf, type Term, type Variable } from '../../kernel/terms.js';
import { adoptCopy, type Copy, NO_CONSTRAINTS, type Variants } from '../../search/variants.js';
import type { AnswerStore } from './answer-set.js';
import { isConditional } from './conditional.js';
import { Overlaps, type RankedColumn } from './overlaps.js';
import { TermTuples } from './term-tuples.js';

/** Answers that differ only in the ranked value form a group. `places` says where each group's best is in the log. */
interface Groups {
  readonly known: TermTuples;
  readonly places: number[];
}

/**
 * Keeps the best answer of each group. A better one goes to the end of the log, and the one that it beats is struck out.
 * So consumers go breadth first, as Bellman–Ford does, which takes polynomial time whatever the weights.
 */
export class BestAnswers implements AnswerStore {
  private log: (Copy | null)[] = [];
  private groups: Groups | null;
  /** Made once a key has an unbound part, as that answer competes with those of other groups. */
  private overlaps: Overlaps | null = null;

  constructor(
    variants: Variants,
    private readonly width: number,
    private readonly ranked: RankedColumn,
    private readonly budget: Allowance,
  ) {
    this.groups = { known: new TermTuples(variants, width - 1), places: [] };
  }

  get size(): number {
    return this.log.length;
  }

  addGround(given: readonly Term[]): boolean {
    const values = given.slice(0, this.width);
    if (!this.takeLead(values, 0)) return false;
    this.log.push({ terms: values, constraints: NO_CONSTRAINTS, variableCount: 0 });
    return true;
  }

  add(answer: Copy, variants: Variants): boolean {
    // The value may wait for the key.
    const isRanked = !isConditional(answer) || ownerOf(answer.terms[this.ranked.column]) === GROUND;
    if (!this.takeLead(answer.terms, variants.keyOfConstraints(answer.constraints), isRanked)) return false;
    if (answer.variableCount > 0) this.overlaps ??= new Overlaps(this, this.ranked);
    this.log.push(answer);
    return true;
  }

  adopt(state: State, targets: readonly Variable[], index: number): boolean {
    const answer = this.log[index];
    if (answer === null) return false;
    this.overlaps?.screen(state, targets, index);
    return adoptCopy(state, targets, answer);
  }

  answerAt(index: number): Copy | null {
    return this.log[index];
  }

  close(): void {
    const { log } = this;
    this.log = (this.groups as Groups).places.map((place) => log[place]);
    this.groups = null;
    this.overlaps &&= new Overlaps(this, this.ranked);
  }

  /** If these values are the best of their group so far, gives them the next place in the log. */
  private takeLead(values: readonly Term[], tag: number, isRanked = true): boolean {
    const { log } = this;
    const { column, ranking } = this.ranked;
    const { known, places } = this.groups as Groups;
    if (isRanked) ranking.check(values[column], this.budget);
    const others = values.filter((_value, at) => at !== column);
    const group = known.numberOf(others, tag);
    if (group < places.length) {
      if (!isRanked || !ranking.isBetter(values[column], (log[places[group]] as Copy).terms[column])) return false;
      log[places[group]] = null;
    }
    places[group] = log.length;
    return true;
  }
}
