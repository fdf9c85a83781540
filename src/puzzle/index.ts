export { type Analysis, type AnalysisOptions, analysePuzzle, type PuzzleFact, type PuzzleStep } from './analyse.js';
export { solveText, type TextResult } from './english/solve-text.js';
export { type GeneratedPuzzle, type GenerateOptions, generatePuzzle } from './generate/index.js';
export { grid, solveGrid } from './grid/grid.js';
export type { Grid, GridClue, GridOptions, GridResult, GridRow } from './grid/types.js';
export { puzzleToHtml } from './print.js';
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
