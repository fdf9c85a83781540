import type { Clue } from '../grid/model.js';

export const not = (clue: Clue): Clue => (clue.kind === 'not' ? clue.clue : { kind: 'not', clue });
export const exactlyOne = (a: Clue, b: Clue): Clue => all([{ kind: 'or', clues: [a, b] }, not(all([a, b]))]);

export function all(clues: readonly Clue[]): Clue {
  return clues.length === 1
    ? clues[0]
    : { kind: 'and', clues: clues.flatMap((clue) => (clue.kind === 'and' ? clue.clues : clue)) };
}
