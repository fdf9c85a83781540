import { atMost, distinct, equal, minus, type Operand, sum } from '../../fd/index.js';
import { conjunction } from '../../kernel/goals.js';
import type { Goal } from '../../language/index.js';
import type { Meter } from '../limits.js';
import { type Board, holds, itemsIn, leavesOf } from './meaning.js';
import { amountsIn, type Clue, type Item, itemKey, MOST_CATEGORIES, POSITION } from './model.js';
import { table } from './propagators.js';
import { enoughToDiffer, pairwiseApart, split } from './splitting.js';
import type { Unknown, Unknowns } from './unknowns.js';

/** A clue with more variables than this is built up from the truth of its parts. */
const MOST_IN_A_TABLE = 3;

/** What a clue needs to know of an item: its row (`POSITION`), or that row's value in a category. */
const keyOf = (item: Item, needed: number): number => itemKey(item) * (MOST_CATEGORIES + 1) + needed;

/** Turns clues into finite-domain goals. */
export class ClueGoals {
  /** What the goals so far are about. Once these have values, any way to fill in the rest is a solution. */
  readonly mentioned = new Set<Unknown>();

  constructor(
    private readonly unknowns: Unknowns,
    private readonly meter: Meter,
  ) {}

  goalOf(clue: Clue): Goal {
    const goal =
      clue.kind === 'different'
        ? distinct(enoughToDiffer(clue.items).map((item) => this.unknownOf(item, POSITION)))
        : (this.tableOf(clue)?.(1) ?? equal(this.truthFromParts(clue), 1));
    const { definitions } = this.unknowns;
    return definitions.length === 0 ? goal : conjunction([...definitions.splice(0), goal]);
  }

  private unknownOf(item: Item, category: number): Unknown {
    const { unknowns } = this;
    const row = unknowns.rowOf(item);
    const unknown =
      category === POSITION || category === unknowns.puzzle.order ? row : unknowns.valueOf(item, category);
    this.mentioned.add(row).add(unknown);
    return unknown;
  }

  /** Makes the goal that the clue's truth, 1 or 0, is `truth`. Null if the clue has too many variables. */
  private tableOf(clue: Clue): ((truth: Unknown) => Goal) | null {
    const columnOfTerm = new Map<Unknown, number>();
    const columns = new Map<number, number>();
    let size = 0;
    for (const leaf of leavesOf(clue)) {
      const needed = leaf.kind === 'less' ? leaf.category : POSITION;
      for (const item of itemsIn(leaf)) {
        size++;
        this.meter.count(1);
        const unknown = this.unknownOf(item, needed);
        if (!columnOfTerm.has(unknown)) columnOfTerm.set(unknown, columnOfTerm.size + 1);
        columns.set(keyOf(item, needed), columnOfTerm.get(unknown) as number);
      }
    }
    const terms = [...columnOfTerm.keys()];
    if (terms.filter((term) => typeof term !== 'number').length > MOST_IN_A_TABLE) return null;

    const { rowCount, puzzle, rows } = this.unknowns;
    let values: readonly number[] = [];
    const read = (item: Item, category: number): number => values[columns.get(keyOf(item, category)) as number];
    const board: Board = {
      rowCount,
      rowOf: (item) => read(item, POSITION),
      amountOf(item, category, unit) {
        const value = category === puzzle.order ? rows[category].indexOf(read(item, category)) : read(item, category);
        return amountsIn(puzzle.categories[category], unit)[value];
      },
    };
    const accepts = (tried: readonly number[]): boolean => {
      // A plain clue costs no more than the step that tries it.
      if (size > MOST_IN_A_TABLE) this.meter.count(size);
      values = tried;
      return holds(clue, board) === (tried[0] === 1);
    };
    return (truth) => table([truth, ...terms], accepts);
  }

  /** 1 where the clue holds, and 0 where it does not. */
  private truthOf(clue: Clue): Operand {
    const tableFor = this.tableOf(clue);
    if (tableFor === null) return this.truthFromParts(clue);
    const truth = this.newTruth();
    this.unknowns.definitions.push(tableFor(truth));
    return truth;
  }

  private truthFromParts(clue: Clue): Operand {
    switch (clue.kind) {
      case 'not':
        return minus(1, this.truthOf(clue.clue));
      case 'or':
        return this.truthOfAny(clue.clues);
      case 'if':
        return this.truthOfAny([{ kind: 'not', clue: clue.clue }, clue.consequence]);
      case 'different':
        return clue.items.length > this.unknowns.rowCount ? 0 : this.truthOfAll(pairwiseApart(clue.items));
      default:
        // Only `and` and `pairing` are left, as no other clue has more than three items.
        return this.truthOfAll(split(clue));
    }
  }

  private truthOfAll(clues: readonly Clue[]): Operand {
    return minus(1, this.truthOfAny(clues.map((clue) => ({ kind: 'not', clue }))));
  }

  private truthOfAny(clues: readonly Clue[]): Operand {
    const parts = clues.map((clue) => this.truthOf(clue));
    const truth = this.newTruth();
    this.unknowns.definitions.push(atMost(truth, sum(parts)), ...parts.map((part) => atMost(part, truth)));
    return truth;
  }

  private newTruth(): Unknown {
    this.meter.budget.charge();
    const truth = this.unknowns.below(2);
    this.mentioned.add(truth);
    return truth;
  }
}
