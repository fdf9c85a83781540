import { type Clue, either, type Item, MOST_ROWS, not, same } from './model.js';

const apart = (a: Item, b: Item): Clue => not(same(a, b));

/** Clues that together say just what this one does. Some follow from the others, and are there to prune sooner. */
export function split(clue: Clue): Clue[] {
  switch (clue.kind) {
    case 'and':
      return clue.clues.flatMap(split);
    case 'pairing': {
      const { a, b, c, d } = clue;
      return [apart(a, b), apart(c, d), either(a, c, d), either(b, c, d), either(c, a, b), either(d, a, b)];
    }
    case 'not':
      return splitDenial(clue.clue);
    default:
      return [clue];
  }
}

function splitDenial(denied: Clue): Clue[] {
  switch (denied.kind) {
    case 'not':
      return split(denied.clue);
    case 'or':
      return denied.clues.flatMap(splitDenial);
    case 'if':
      return [...split(denied.clue), ...splitDenial(denied.consequence)];
    default:
      return [not(denied)];
  }
}

/** More items than there can be rows never all differ, so the rest of a longer list adds nothing. */
export const enoughToDiffer = (items: readonly Item[]): readonly Item[] => items.slice(0, MOST_ROWS + 1);

/** All different, said two at a time. */
export function pairwiseApart(items: readonly Item[]): Clue[] {
  return enoughToDiffer(items).flatMap((a, at, all) => all.slice(at + 1).map((b) => apart(a, b)));
}
