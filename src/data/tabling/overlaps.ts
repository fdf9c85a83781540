// An answer with unbound parts may cover the values of another. Where that would change a result, each answer is
// screened once its caller has bound all of it: a value comes from the first answer that covers it, and only if it is
// the best for its key.

import { onceGround } from '../../control/when.js';
import { hypothetically } from '../../kernel/disequality.js';
import { Call, FAIL, SUCCEED } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { GROUND, itemsOf, list, ownerOf, type Term, type Variable } from '../../kernel/terms.js';
import type { Ranking } from '../../language/ranking.js';
import { TermKeys } from '../../language/term-keys.js';
import { substitute, variablesIn } from '../../plan/rebuild.js';
import { propagateFully } from '../../search/backlog.js';
import { whenReached } from '../../search/custom-goal.js';
import type { RunState } from '../../search/state.js';
import { adoptCopy, type Copy, instance } from '../../search/variants.js';

interface Log {
  readonly size: number;
  /** Null if it was struck out. */
  answerAt(index: number): Copy | null;
}

/** What a table that keeps the best knows of one of its columns. */
export interface RankedColumn {
  readonly column: number;
  readonly ranking: Ranking;
  /** The tabled relation, called on the stand-ins of the table's variables. */
  readonly call: Call;
}

/** The answers that are ground in just these columns, by their values there. */
interface Shape {
  readonly columns: readonly number[];
  readonly byValues: Map<number, number[]>;
}

export class Overlaps {
  private readonly keys = new TermKeys();
  private readonly shapes = new Map<string, Shape>();
  private indexed = 0;

  constructor(
    private readonly log: Log,
    private readonly ranked?: RankedColumn,
  ) {}

  /** For a caller that adopts an answer. */
  screen(state: State, targets: readonly Term[], index: number): void {
    const verdict = whenReached((later) => this.verdict(later, itemsOf(substitute(list(targets))), index));
    (state as RunState).putOff(whenReached(() => onceGround(list(targets), verdict, state.nextId++, 'screen')));
  }

  private verdict(state: State, values: Term[], own: number): Goal {
    let mayBeBeaten = false;
    for (const index of this.candidates(state, values)) {
      const rival = this.log.answerAt(index);
      if (rival === null || index === own) continue;
      state.budget.charge();
      if (index < own && covers(state, rival, values)) return FAIL;
      mayBeBeaten ||= this.mayBeat(rival, values);
    }
    if (!mayBeBeaten) return SUCCEED;
    // Whether a rival holds of these values is for the relation to say.
    const { definition, args } = (this.ranked as RankedColumn).call;
    return new Call(
      definition,
      args.map((arg) => instance(arg, values as Variable[])),
    );
  }

  private mayBeat({ terms }: Copy, values: Term[]): boolean {
    if (this.ranked === undefined) return false;
    const { column, ranking } = this.ranked;
    return ownerOf(terms[column]) !== GROUND || ranking.isBetter(terms[column], values[column]);
  }

  /** The answers that agree with the values wherever they are ground, but for the ranked column. */
  private candidates(state: State, values: Term[]): number[] {
    for (; this.indexed < this.log.size; this.indexed++) {
      state.budget.charge();
      const terms = this.log.answerAt(this.indexed)?.terms;
      if (terms !== undefined) this.enrol(terms, this.indexed);
    }
    return [...this.shapes.values()].flatMap(
      ({ columns, byValues }) => byValues.get(this.keyOf(values, columns)) ?? [],
    );
  }

  private enrol(terms: readonly Term[], index: number): void {
    const columns = [...terms.keys()].filter((at) => at !== this.ranked?.column && ownerOf(terms[at]) === GROUND);
    const shape = this.shapes.get(columns.join()) ?? { columns, byValues: new Map() };
    this.shapes.set(columns.join(), shape);
    const key = this.keyOf(terms, columns);
    if (!shape.byValues.get(key)?.push(index)) shape.byValues.set(key, [index]);
  }

  private keyOf(terms: readonly Term[], columns: readonly number[]): number {
    return this.keys.keyOf(list(columns.map((at) => terms[at])));
  }
}

/** An answer with hidden variables may yet fail when they are labelled, so is not taken to cover anything. */
function covers(state: State, answer: Copy, values: Term[]): boolean {
  if (variablesIn(list(answer.terms)).length < answer.variableCount) return false;
  return hypothetically(state, () => adoptCopy(state, values, answer) && propagateFully(state));
}
