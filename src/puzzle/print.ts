import type { Limits } from '../search/limits.js';
import { type Analysed, analyse } from './analyse.js';
import { stepsOf } from './explain/index.js';
import type { GridPuzzle } from './grid/model.js';
import type { Categories, Grid } from './grid/types.js';
import { pageHtml } from './page/page.js';

export const VERDICTS = {
  unique: 'The solution is unique.',
  multiple: 'There is more than one solution.',
  none: 'There is no solution.',
  unreadable: 'The puzzle could not be read.',
};

/** Fills in all that is certain: the solution if it is unique, and otherwise what its steps settle. */
export function pageOf({ analysis, solutions, story, limits }: Analysed, puzzle: GridPuzzle, blank: boolean): string {
  const { title, readings: clues, answers, status, conflict, together } = analysis;
  const page = { title, story, puzzle, clues, questions: answers };
  if (blank) return pageHtml({ ...page, solutions: [] });
  const steps = status === 'multiple' ? [...stepsOf(puzzle, clues, limits)] : undefined;
  const facts = steps?.flatMap(({ settles }) => settles);
  return pageHtml({ ...page, solutions, facts, conflict, together, verdict: VERDICTS[status] });
}

/** One self-contained web page with the clues and the staircase grid, filled in unless `blank`. */
export function puzzleToHtml<const C extends Categories>(
  source: string | Grid<C>,
  { blank = false, ...limits }: Limits & { readonly blank?: boolean } = {},
): string {
  const solved = analyse(source, limits);
  const { analysis, puzzle } = solved;
  if (puzzle === null) throw new Error(`${VERDICTS.unreadable} ${analysis.warnings.join('; ')}`);
  return pageOf(solved, puzzle, blank);
}
