export { solveText, type TextResult } from './english/solve-text.js';
export { grid, solveGrid } from './grid/grid.js';
export type { Grid, GridClue, GridOptions, GridResult, GridRow } from './grid/types.js';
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
