// Steers a draft towards a difficulty, by the sorts of clue that it is given.
import type { Difficulty } from '../explain/index.js';
import type { Draft } from './draft.js';
import type { Mix } from './drawing.js';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** Alternatives take many direct steps to use up, while chains of exact offsets tend to need a supposition. */
const MIXES: Record<Difficulty | 'any' | 'plain', Mix> = {
  plain: { same: 10, place: 6, offset: 0, not: 2, neither: 2, either: 1, pairing: 0, order: 2, near: 0, between: 0 },
  any: { same: 5, place: 1, offset: 4, not: 2, neither: 2, either: 2, pairing: 1, order: 2, near: 2, between: 1 },
  easy: { same: 8, place: 4, offset: 2, not: 3, neither: 2, either: 1, pairing: 0, order: 2, near: 1, between: 0 },
  medium: { same: 1, place: 3, offset: 1, not: 1, neither: 1, either: 5, pairing: 5, order: 2, near: 1, between: 0 },
  hard: { same: 3, place: 1, offset: 7, not: 1, neither: 1, either: 2, pairing: 1, order: 2, near: 2, between: 1 },
};

/** A grid with more cells than this is hard enough with plainer clues, and much quicker to check. */
const CELLS_OF_LARGE_GRID = 50;
const FEWEST_CLUES_REVISED = 3;

export function firstMix(difficulty: Difficulty | undefined, cells: number): Mix {
  if (cells <= CELLS_OF_LARGE_GRID) return MIXES[difficulty ?? 'any'];
  return difficulty === 'easy' || difficulty === 'medium' ? MIXES.plain : MIXES.any;
}

/** Swaps a few clues for plainer or subtler ones. */
export function revise(draft: Draft, grade: Difficulty = 'medium', wanted: Difficulty = 'medium'): void {
  const isTooHard = DIFFICULTIES.indexOf(grade) > DIFFICULTIES.indexOf(wanted);
  draft.drop(isTooHard ? 'subtle' : 'plain', Math.max(FEWEST_CLUES_REVISED, Math.floor(draft.clues.length / 8)));
  draft.complete(MIXES[isTooHard ? 'plain' : wanted]);
}
