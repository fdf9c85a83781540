import { distinct, either, equal, implies, notEqual, reify, table } from '../../fd/index.js';
import { conjunction } from '../../kernel/goals.js';
import type { Goal } from '../../language/index.js';
import type { Meter } from '../limits.js';
import { itemsIn, scaleOf } from './meaning.js';
import { type Clue, type Item, POSITION } from './model.js';
import { enoughToDiffer, pairwiseApart, split } from './splitting.js';
import { Tables } from './tabulating.js';
import type { Unknown, Unknowns } from './unknowns.js';

/** Turns clues into finite-domain goals. */
export class ClueGoals {
  /** What the goals so far are about. Once these have values, any way to fill in the rest is a solution. */
  readonly mentioned = new Set<Unknown>();
  private readonly tables: Tables;

  constructor(
    private readonly unknowns: Unknowns,
    private readonly meter: Meter,
  ) {
    this.tables = new Tables(unknowns.puzzle, meter);
  }

  goalOf(clue: Clue): Goal {
    const goal = clue.kind === 'different' ? distinct(this.rowsOf(enoughToDiffer(clue.items))) : this.conditionOf(clue);
    const { definitions } = this.unknowns;
    return definitions.length === 0 ? goal : conjunction([...definitions.splice(0), goal]);
  }

  private conditionOf(clue: Clue): Goal {
    const conditionsOf = (clues: readonly Clue[]): Goal[] => clues.map((part) => this.conditionOf(part));
    this.meter.count(1);
    switch (clue.kind) {
      case 'same':
        return equal(this.unknownOf(clue.a), this.unknownOf(clue.b));
      case 'not':
        if (clue.clue.kind === 'same') return notEqual(this.unknownOf(clue.clue.a), this.unknownOf(clue.clue.b));
        return reify(this.conditionOf(clue.clue), 0);
      case 'or':
        return either(...conditionsOf(clue.clues));
      case 'if':
        return implies(this.conditionOf(clue.clue), this.conditionOf(clue.consequence));
      case 'and':
      case 'pairing':
        return conjunction(conditionsOf(split(clue)));
      case 'different':
        return clue.items.length > this.unknowns.rowCount
          ? either()
          : conjunction(conditionsOf(pairwiseApart(clue.items)));
      default: {
        const columns = itemsIn(clue).map((item) => this.unknownOf(item, scaleOf(clue)));
        return table(columns, this.tables.rowsWhere(clue));
      }
    }
  }

  private rowsOf(items: readonly Item[]): Unknown[] {
    return items.map((item) => this.unknownOf(item));
  }

  /** The item's row, or that row's value in a category. */
  private unknownOf(item: Item, category = POSITION): Unknown {
    const { unknowns } = this;
    const row = unknowns.rowOf(item);
    const unknown =
      category === POSITION || category === unknowns.puzzle.order ? row : unknowns.valueOf(item, category);
    this.mentioned.add(row).add(unknown);
    return unknown;
  }
}
