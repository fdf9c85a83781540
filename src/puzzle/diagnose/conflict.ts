import type { Limits } from '../../kernel/limits.js';
import { itemsIn } from '../grid/meaning.js';
import type { GridPuzzle } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';

const MOST_PAIRS_TRIED = 500;

/** Of a puzzle with no solution: clues that contradict each other, and would not without any one. They count from 0. */
export function findConflict(puzzle: GridPuzzle, limits: Limits): number[] {
  const clash = (chosen: readonly number[]): boolean =>
    findSolutions({ ...puzzle, clues: chosen.map((at) => puzzle.clues[at]) }, 1, limits).length === 0;
  const all = [...puzzle.clues.keys()];

  /** The part of `candidates` that is needed to clash with `kept` (Junker's QuickXplain). */
  function needed(kept: readonly number[], candidates: readonly number[], keptGrew: boolean): number[] {
    if (keptGrew && clash(kept)) return [];
    if (candidates.length === 1) return [...candidates];
    const half = candidates.length >> 1;
    const [early, late] = [candidates.slice(0, half), candidates.slice(half)];
    const fromLate = needed([...kept, ...early], late, true);
    return [...needed([...kept, ...fromLate], early, fromLate.length > 0), ...fromLate];
  }

  // A puzzle may have many minimal conflicts. One or two clues are the easiest to check by eye, so those come first.
  const items = puzzle.clues.map((clue) => new Set(itemsIn(clue).map(({ category, value }) => `${category} ${value}`)));
  const pairs: number[][] = [];
  for (let b = all.length - 1; b > 0 && pairs.length < MOST_PAIRS_TRIED; b--) {
    for (let a = 0; a < b; a++) if ([...items[a]].some((item) => items[b].has(item))) pairs.push([a, b]);
  }
  return needed([], pairs.slice(0, MOST_PAIRS_TRIED).find(clash) ?? all, false);
}
