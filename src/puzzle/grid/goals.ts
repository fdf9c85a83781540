import { distinct, either, equal, implies, notEqual, reify, table } from '../../fd/index.js';
import { conjunction } from '../../kernel/goals.js';
import type { Goal } from '../../language/index.js';
import type { Meter } from '../limits.js';
import { itemsIn, scaleOf } from './meaning.js';
import type { Clue, Item } from './model.js';
import { enoughToDiffer, pairwiseApart, split } from './splitting.js';
import { tabulatorOf } from './tabulating.js';
import type { Unknown, Unknowns } from './unknowns.js';

/** Gives the function that turns a clue into a finite-domain goal. */
export function goalMakerOf(unknowns: Unknowns, meter: Meter): (clue: Clue) => Goal {
  const rowsWhere = tabulatorOf(unknowns.puzzle, meter);
  const rowOf = (item: Item): Unknown => unknowns.mention(item);

  function conditionOf(clue: Clue): Goal {
    meter.count(1);
    switch (clue.kind) {
      case 'same':
        return equal(rowOf(clue.a), rowOf(clue.b));
      case 'not':
        if (clue.clue.kind === 'same') return notEqual(rowOf(clue.clue.a), rowOf(clue.clue.b));
        return reify(conditionOf(clue.clue), 0);
      case 'or':
        return either(...clue.clues.map(conditionOf));
      case 'if':
        return implies(conditionOf(clue.clue), conditionOf(clue.consequence));
      case 'and':
      case 'pairing':
        return conjunction(split(clue).map(conditionOf));
      case 'different':
        return clue.items.length > unknowns.rowCount
          ? either()
          : conjunction(pairwiseApart(clue.items).map(conditionOf));
      default: {
        const columns = itemsIn(clue).map((item) => unknowns.mention(item, scaleOf(clue)));
        return table(columns, rowsWhere(clue));
      }
    }
  }

  return (clue) => {
    const goal = clue.kind === 'different' ? distinct(enoughToDiffer(clue.items).map(rowOf)) : conditionOf(clue);
    const { definitions } = unknowns;
    return definitions.length === 0 ? goal : conjunction([...definitions.splice(0), goal]);
  };
}
