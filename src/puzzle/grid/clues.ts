// Makes the commonest clues.
import type { Clue, Item } from './model.js';

export const same = (a: Item, b: Item): Clue => ({ kind: 'same', a, b });
export const either = (a: Item, b: Item, c: Item): Clue => ({ kind: 'either', a, b, c });
export const not = (clue: Clue): Clue => (clue.kind === 'not' ? clue.clue : { kind: 'not', clue });
export const any = (clues: readonly Clue[]): Clue => ({ kind: 'or', clues });
export const exactlyOne = (two: readonly Clue[]): Clue => all([any(two), not(all(two))]);

export function all(clues: readonly Clue[]): Clue {
  return clues.length === 1
    ? clues[0]
    : { kind: 'and', clues: clues.flatMap((clue) => (clue.kind === 'and' ? clue.clues : clue)) };
}
