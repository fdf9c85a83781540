import { label } from '../../fd/index.js';
import { conjunction, equation, Fresh, SUCCEED } from '../../kernel/goals.js';
import { isVariable, list, walk } from '../../kernel/terms.js';
import type { Goal, Var } from '../../language/index.js';
import { type Limits, SearchStopped, withAnswers } from '../../search/limits.js';
import { query } from '../../search/run.js';
import type { RunState } from '../../search/state.js';
import { Meter } from '../limits.js';
import { goalMakerOf } from './goals.js';
import type { GridPuzzle, Solution } from './model.js';
import { split } from './splitting.js';
import { type Unknown, Unknowns } from './unknowns.js';

/** Up to `most` solutions, 1 or more. If a limit stops the search, `SearchStopped` holds those found so far. */
export function findSolutions(puzzle: GridPuzzle, most = 2, limits: Limits = {}): Solution[] {
  return findSolutionsAs((solution) => solution, puzzle, most, limits);
}

/** Converts each solution as it is found, so that no work is left to do once a limit is reached. */
export function findSolutionsAs<Result>(
  convert: (solution: Solution) => Result,
  puzzle: GridPuzzle,
  most: number,
  limits: Limits,
): Result[] {
  const search = (rows: Var<number[][]>) =>
    new Fresh(0, (_none, state) =>
      goalOfGrid(new Unknowns(puzzle, state), rows, new Meter((state as RunState).budget)),
    );
  const found: Result[] = [];
  try {
    for (const rows of query<[number[][]]>(search, { ...limits, search: 'depth-first', ground: true }))
      if (found.push(convert(byRow(rows))) === most) break;
  } catch (error) {
    throw error instanceof SearchStopped ? withAnswers(error, found) : error;
  }
  return found;
}

/** Equalities come first. Each other clue's goal is made when its turn comes, and leaves out what is known by then. */
function goalOfGrid(unknowns: Unknowns, rows: Var<number[][]>, meter: Meter): Goal {
  const goalOf = goalMakerOf(unknowns, meter);
  const equalities: Goal[] = [];
  const others: Goal[] = [];
  for (const clue of unknowns.puzzle.clues) {
    for (const part of split(clue)) {
      meter.count(1);
      if (part.kind === 'same') equalities.push(equation(unknowns.rowOf(part.a), unknowns.rowOf(part.b)));
      else others.push(new Fresh(0, () => goalOf(part)));
    }
  }
  return conjunction([
    ...equalities,
    ...unknowns.definitions.splice(0),
    ...others,
    new Fresh(0, () => conjunction(unknowns.reinforcements())),
    new Fresh(0, () => guessing(unknowns.mentioned)),
    equation(rows, list(unknowns.rows.map((row) => list(row)))),
  ]);
}

/** Most puzzles need none. */
function guessing(unknowns: ReadonlySet<Unknown>): Goal {
  const open = [...unknowns].filter((unknown) => isVariable(walk(unknown)));
  return open.length === 0 ? SUCCEED : label(open, { variable: 'weighted' });
}

function byRow(rowsByCategory: number[][]): Solution {
  return rowsByCategory[0].map((_row, row) => rowsByCategory.map((rows) => rows.indexOf(row)));
}
