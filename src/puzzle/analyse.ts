import { Budget, type Limits, SearchStopped } from '../search/limits.js';
import { findConflict, findSpareClues } from './diagnose/clues.js';
import { findCertainGroups, suggestClue } from './diagnose/looseness.js';
import { readAndSolve, type Solved, type TextResult, unreadable, verdictOf } from './english/solve-text.js';
import { wordClue } from './english/wording.js';
import { type Difficulty, difficultyOf, type Fact, type Step, stepsOf } from './explain/index.js';
import { checkKeys, toPuzzle } from './grid/grid.js';
import { type GridPuzzle, type Item, POSITION } from './grid/model.js';
import { findSolutions } from './grid/solve.js';
import type { Categories, Grid } from './grid/types.js';
import { axesOf, leadingAxis } from './headings.js';
import { Meter, startClock } from './limits.js';

export interface AnalysisOptions extends Limits {
  /** Give every step. */
  readonly explain?: boolean;
  /** Give only the first step. */
  readonly hint?: boolean;
  /** Find the clues that could be dropped, and grade the difficulty. */
  readonly check?: boolean;
}

/** Two values are in the same row, or are not. A place in the line has no category, and is `'1'` at the left. */
export interface PuzzleFact {
  readonly a: { readonly category: string | null; readonly value: string };
  readonly b: { readonly category: string | null; readonly value: string };
  readonly same: boolean;
}

export interface PuzzleStep extends Step<PuzzleFact> {}

export interface Analysis extends TextResult {
  /** With no solution: clues, from 1, that contradict each other, and would not without any one of them. */
  conflict?: number[];
  /** With several: the first solution, with null in each cell that is open. */
  certain?: (string | null)[][];
  /** With several: each set of values that always share a row, as a value or null for each category, after the position in a line. */
  together?: (string | null)[][];
  /** With several: a clue that narrows them, and whether it leaves just one. */
  suggestion?: { readonly clue: string; readonly isEnough: boolean };
  /** With one, and `check`: each clue, from 1, that could be dropped on its own. */
  droppable?: number[];
  difficulty?: Difficulty;
  steps?: PuzzleStep[];
}

/** Gives a grid the result that its clues would have in English. */
function solveTyped<C extends Categories>(source: Grid<C>, limits: Limits): Solved {
  const puzzle = toPuzzle(source);
  const solutions = findSolutions(puzzle, 2, limits);
  const meter = new Meter(new Budget(limits));
  const readings = puzzle.clues.map((clue, at) => {
    const text = wordClue(clue, puzzle.categories);
    meter.count(text.length);
    return { clue: at + 1, label: String(at + 1), line: at + 1, text, reading: text };
  });
  const categories = puzzle.categories.map(({ name, values }) => ({ name, values: [...values] }));
  const result = { ...unreadable(), categories, readings, ...verdictOf({ puzzle, solutions }) };
  return { result, puzzle, solutions, story: '' };
}

function named({ uses, settles, supposes, ...told }: Step, { categories }: GridPuzzle): PuzzleStep {
  const item = ({ category, value }: Item): PuzzleFact['a'] =>
    category === POSITION
      ? { category: null, value: String(value + 1) }
      : { category: categories[category].name, value: categories[category].values[value] };
  const fact = ({ a, b, same }: Fact): PuzzleFact => ({ a: item(a), b: item(b), same });
  return { ...told, uses: uses.map(fact), settles: settles.map(fact), ...(supposes && { supposes: fact(supposes) }) };
}

function findFaults({ result, solutions: [solution] }: Solved, puzzle: GridPuzzle, limits: Limits): Partial<Analysis> {
  if (result.status === 'none') return { conflict: findConflict(puzzle, limits).map((at) => at + 1) };
  if (result.status === 'unique') return {};
  const groups = findCertainGroups(puzzle, solution, limits);
  const placed = groups.filter((group) => group[leadingAxis(puzzle)]);
  const { clue, isEnough } = suggestClue(puzzle, solution, placed, limits);
  const axes = axesOf(puzzle);
  const spelled = (group: (Item | null)[]): (string | null)[] =>
    group.map((item, at) => item && axes[at].values[item.value]);
  return {
    certain: placed.map((group) => spelled(group).slice(-puzzle.categories.length)),
    together: [...new Set([...placed, ...groups])].filter((group) => group.filter(Boolean).length > 1).map(spelled),
    suggestion: { clue: wordClue(clue, puzzle.categories), isEnough },
  };
}

/** The analysis, and for drawing it, what it was made from and the limits, whose clock is still running. */
export type Analysed = Solved & { analysis: Analysis; steps: Step[]; limits: Limits };

export function analyse<C extends Categories>(source: string | Grid<C>, options: AnalysisOptions): Analysed {
  checkKeys('the options', options, ['explain', 'hint', 'check', 'maxSteps', 'timeoutMs', 'signal']);
  const { explain, hint, check, ...given } = options;
  const limits = startClock(given);
  const solved = typeof source === 'string' ? readAndSolve(source, limits) : solveTyped(source, limits);
  const { puzzle } = solved;
  const analysis: Analysis = { ...solved.result };
  const steps: Step[] = [];
  if (puzzle === null) return { ...solved, analysis, steps, limits };
  if (explain || hint) {
    for (const step of stepsOf(puzzle, analysis.readings, limits)) if (steps.push(step) > 0 && !explain) break;
    analysis.steps = steps.map((step) => named(step, puzzle));
  }
  if (check && analysis.status === 'unique') {
    analysis.droppable = findSpareClues(puzzle, limits).map((at) => at + 1);
    analysis.difficulty = difficultyOf(puzzle, limits);
  }
  try {
    Object.assign(analysis, findFaults(solved, puzzle, limits));
  } catch (error) {
    // The verdict is known, and is not to be lost for the sake of its details.
    if (!(error instanceof SearchStopped) || given.signal?.aborted) throw error;
    analysis.warnings.push('the search for what is wrong with the puzzle was stopped at its limit');
  }
  return { ...solved, analysis, steps, limits };
}

/** Solves a puzzle file's text or a grid, and says what is wrong with it, if anything. It can also explain and grade. */
export function analysePuzzle<const C extends Categories>(
  source: string | Grid<C>,
  options: AnalysisOptions = {},
): Analysis {
  return analyse(source, options).analysis;
}
