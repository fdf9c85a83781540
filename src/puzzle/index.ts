export { rowOf } from './rows.js';
export { showPuzzle } from './table.js';
export {
  type Puzzle,
  type PuzzleQuery,
  type PuzzleResult,
  type PuzzleSolution,
  puzzle,
  solvePuzzle,
} from './template.js';
