import type { Limits } from '../../search/limits.js';
import type { GridPuzzle } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';

/** Of a puzzle with one solution: each clue, from 0, without which it would still have just one. */
export function findSpareClues(puzzle: GridPuzzle, limits: Limits): number[] {
  const isSpare = (at: number): boolean =>
    findSolutions({ ...puzzle, clues: puzzle.clues.toSpliced(at, 1) }, 2, limits).length === 1;
  return [...puzzle.clues.keys()].filter(isSpare);
}
