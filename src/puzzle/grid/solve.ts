import { conjunction, Fresh } from '../../kernel/goals.js';
import { type Limits, withAnswers } from '../../kernel/limits.js';
import { eq, fresh, type Goal, SearchStopped, type Var } from '../../language/index.js';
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
  const clues = unknowns.puzzle.clues.flatMap(split);
  const goals = new ClueGoals(unknowns);
  const equalities = clues.filter((clue) => clue.kind === 'same');
  const others = clues.filter((clue) => clue.kind !== 'same');
  return conjunction([
    ...equalities.map(({ a, b }) => eq(unknowns.rowOf(a), unknowns.rowOf(b))),
    ...unknowns.definitions.splice(0),
    ...others.map((clue) => new Fresh(0, () => goals.goalOf(clue))),
    fresh(() => guess(goals.mentioned, () => unknowns.reinforcements())),
    eq(rows, unknowns.rows),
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
