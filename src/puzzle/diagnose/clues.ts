// Which clues of a puzzle clash, and which are spare.
import { Budget, type Limits } from '../../search/limits.js';
import { itemsIn } from '../grid/meaning.js';
import { type GridPuzzle, itemKey } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { Meter } from '../limits.js';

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
  const meter = new Meter(new Budget(limits));
  const items = puzzle.clues.map((clue) => {
    const named = itemsIn(clue);
    meter.count(named.length);
    return [...new Set(named.map(itemKey))];
  });
  const pairs: number[][] = [];
  for (let b = all.length - 1; b > 0 && pairs.length < MOST_PAIRS_TRIED; b--) {
    const ofLater = new Set(items[b]);
    for (let a = 0; a < b; a++) {
      meter.count(items[a].length);
      if (items[a].some((item) => ofLater.has(item))) pairs.push([a, b]);
    }
  }
  return needed([], pairs.slice(0, MOST_PAIRS_TRIED).find(clash) ?? all, false);
}

/** Of a puzzle with one solution: each clue, from 0, without which it would still have just one. */
export function findSpareClues(puzzle: GridPuzzle, limits: Limits): number[] {
  const isSpare = (at: number): boolean =>
    findSolutions({ ...puzzle, clues: puzzle.clues.toSpliced(at, 1) }, 2, limits).length === 1;
  return [...puzzle.clues.keys()].filter(isSpare);
}
