// A puzzle comes as English or as typed data. Either way it becomes a `GridPuzzle` and a verdict.

import { Budget, type Limits } from '../search/limits.js';
import { readAndSolve, type Solved, unreadable, verdictOf } from './english/solve-text.js';
import { wordClue } from './english/wording.js';
import { toPuzzle } from './grid/grid.js';
import { findSolutions } from './grid/solve.js';
import type { Categories, Grid } from './grid/types.js';
import { Meter } from './meter.js';

export function solveSource<C extends Categories>(source: string | Grid<C>, limits: Limits): Solved {
  if (typeof source === 'string') return readAndSolve(source, limits);
  const puzzle = toPuzzle(source);
  const solutions = findSolutions(puzzle, 2, limits);
  const meter = new Meter(new Budget(limits));
  const readings = puzzle.clues.map((clue, at) => {
    const text = wordClue(clue, puzzle.categories);
    meter.count(text.length);
    return { clue: at + 1, line: at + 1, text, reading: text };
  });
  const categories = puzzle.categories.map(({ name, values }) => ({ name, values: [...values] }));
  const result = { ...unreadable(), categories, readings, ...verdictOf({ puzzle, solutions }) };
  return { result, puzzle, solutions, story: '' };
}
