import { conjunction, equation, Fresh } from '../../kernel/goals.js';
import { type Limits, withAnswers } from '../../kernel/limits.js';
import { list } from '../../kernel/terms.js';
import { type Goal, SearchStopped, type Var } from '../../language/index.js';
import { run } from '../../search/run.js';
import { ClueGoals } from './goals.js';
import { guess } from './guessing.js';
import type { GridPuzzle, Solution } from './model.js';
import { split } from './splitting.js';
import { Unknowns } from './unknowns.js';

/** Up to `most` solutions. If a limit stops the search, `SearchStopped` holds those found so far. */
export function findSolutions(puzzle: GridPuzzle, most = 2, limits: Limits = {}): Solution[] {
  const search = (rows: Var<number[][]>) =>
    new Fresh(0, (_none, state) => goalOfGrid(new Unknowns(puzzle, state), rows));
  return mapAnswers(() => run<[number[][]]>(most, search, { ...limits, search: 'depth-first', ground: true }), byRow);
}

/** Equalities come first. Each other clue's goal is made when its turn comes, and leaves out what is known by then. */
function goalOfGrid(unknowns: Unknowns, rows: Var<number[][]>): Goal {
  const goals = new ClueGoals(unknowns);
  const equalities: Goal[] = [];
  const others: Goal[] = [];
  for (const clue of unknowns.puzzle.clues) {
    for (const part of split(clue)) {
      if (part.kind === 'same') equalities.push(equation(unknowns.rowOf(part.a), unknowns.rowOf(part.b)));
      else others.push(new Fresh(0, () => goals.goalOf(part)));
    }
  }
  return conjunction([
    ...equalities,
    ...unknowns.definitions.splice(0),
    ...others,
    new Fresh(0, () => guess(goals.mentioned, () => unknowns.reinforcements())),
    equation(rows, list(unknowns.rows.map((row) => list(row)))),
  ]);
}

function byRow(rowsByCategory: number[][]): Solution {
  return rowsByCategory[0].map((_row, row) => rowsByCategory.map((rows) => rows.indexOf(row)));
}

/** Converts the answers of a search, also those that a `SearchStopped` holds. */
export function mapAnswers<From, To>(search: () => From[], convert: (answer: From) => To): To[] {
  try {
    return search().map(convert);
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
    throw withAnswers(error, error.answers.map(convert));
  }
}
