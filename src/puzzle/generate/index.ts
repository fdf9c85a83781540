import { Budget, type Limits } from '../../kernel/limits.js';
import { describe } from '../../language/checks.js';
import { readAndSolve } from '../english/solve-text.js';
import { type Difficulty, difficultyOf } from '../explain/index.js';
import { itemsIn } from '../grid/meaning.js';
import type { Item } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { type Draft, draftPuzzle, type Solver } from './draft.js';
import type { Mix } from './drawing.js';
import { Random } from './random.js';
import { Writer } from './sentences.js';
import { LARGEST, ownSetting, type Setting, themedSetting } from './setting.js';
import { NAME } from './topics.js';

/** `timeoutMs` is for the whole call, and `maxSteps` for each search in it. */
export interface GenerateOptions extends Limits {
  /** From 2 to 10. It may be left out if `categories` is text. */
  readonly rows?: number;
  /** How many, from 2 to 10, of a built-in theme. Or your own lines, such as `Pet: cat, dog, fish`. */
  readonly categories: number | string;
  /** A whole number. The same options give the same puzzle. */
  readonly seed: number;
  /** Any, if left out. */
  readonly difficulty?: Difficulty;
}

export interface GeneratedPuzzle {
  /** A puzzle file. */
  readonly text: string;
  /** As `solveText` gives it: the rows in order, each with a value for each category. */
  readonly solution: string[][];
}

const MIXES: Record<Difficulty, Mix> = {
  easy: { same: 8, place: 3, offset: 4, not: 2, neither: 1, either: 1, pairing: 0, order: 1, near: 1, between: 0 },
  medium: { same: 5, place: 1, offset: 4, not: 2, neither: 2, either: 2, pairing: 1, order: 2, near: 2, between: 1 },
  hard: { same: 2, place: 0, offset: 3, not: 1, neither: 2, either: 3, pairing: 3, order: 2, near: 3, between: 2 },
};

/** Drafts are counted, not timed, so that a seed fares the same everywhere. Small grids get more of them. */
const CELLS_TO_DRAFT = 3000;

function checkSize(name: string, size: unknown): asserts size is number {
  if (typeof size === 'number' && Number.isInteger(size) && size >= 2 && size <= LARGEST) return;
  throw new RangeError(`${name} must be a whole number from 2 to ${LARGEST}, but is ${describe(size)}`);
}

function settingFor({ rows, categories }: GenerateOptions, random: Random): Setting {
  if (typeof categories !== 'string') {
    checkSize('the number of rows', rows);
    checkSize('the number of categories', categories);
    return themedSetting(rows, categories, random);
  }
  const setting = ownSetting(categories);
  if (rows === undefined || rows === setting.vocabulary.rows) return setting;
  throw new RangeError(
    `the number of rows is ${describe(rows)}, but each category has ${setting.vocabulary.rows} values`,
  );
}

function checkOptions(options: GenerateOptions): void {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`generatePuzzle takes { rows, categories, seed }, but was given ${describe(options)}`);
  const { rows: _rows, categories: _categories, seed, difficulty, ...limits } = options;
  const unknown = Object.keys(limits).find((name) => !['maxSteps', 'timeoutMs', 'signal'].includes(name));
  if (unknown !== undefined) throw new TypeError(`generatePuzzle has no option ${describe(unknown)}`);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`the seed must be a whole number, but is ${describe(seed)}`);
  if (difficulty !== undefined && !Object.keys(MIXES).includes(difficulty))
    throw new RangeError(`the difficulty must be easy, medium or hard, but is ${describe(difficulty)}`);
}

/** Asks who has the value that the clues say least about. Only a puzzle that starts with names can ask that. */
function questionsFor(setting: Setting, { table, clues }: Draft, random: Random): string[] {
  if (setting.phrases[0].noun !== NAME.noun) return [];
  const named = clues.flatMap(({ clue }) => itemsIn(clue));
  const mentions = (item: Item): number =>
    named.filter(({ category, value }) => category === item.category && value === item.value).length;
  const items = table.flatMap((row) => row.map((value, category) => ({ category, value })).slice(1));
  const [rarest] = random.shuffled(items).sort((a, b) => mentions(a) - mentions(b));
  return [new Writer(setting, random).question(rarest)];
}

/** Sets a puzzle in English that has one solution and needs every clue. */
export function generatePuzzle(options: GenerateOptions): GeneratedPuzzle {
  checkOptions(options);
  const { seed, difficulty, maxSteps, timeoutMs, signal } = options;
  const limits = { maxSteps, timeoutMs, signal };
  const budget = new Budget({ timeoutMs, signal });
  const random = new Random(seed);
  const setting = settingFor(options, random);
  const { categories, rows } = setting.vocabulary;
  const solve: Solver = (clues, most) => {
    const solutions = findSolutions({ categories, order: setting.order, clues }, most, limits);
    budget.check();
    return solutions;
  };

  for (let cells = 0; cells < CELLS_TO_DRAFT; cells += rows * categories.length) {
    const draft = draftPuzzle(setting, MIXES[difficulty ?? 'medium'], random, solve);
    const clues = draft.clues.map(({ text }, at) => `${at + 1}. ${text}`).join('\n');
    const withEnding = (ending: string[]): string => `${[setting.opening, clues, ...ending].join('\n\n')}\n`;
    const text = withEnding(questionsFor(setting, draft, random));
    // What counts is the puzzle as it will be read.
    const { result, puzzle } = readAndSolve(text, limits);
    if (!puzzle || result.status !== 'unique' || result.warnings.length > 0) continue;
    if (difficulty !== undefined && difficultyOf(puzzle, limits) !== difficulty) continue;
    const solution = draft.table.map((row) => row.map((value, category) => categories[category].values[value]));
    const isAnswered = result.answers.every(({ answer }) => solution.some(([name]) => name === answer));
    return { text: isAnswered ? text : withEnding([]), solution };
  }
  const size = `${rows}x${categories.length}`;
  if (difficulty === undefined)
    throw new RangeError(`no ${size} puzzle on these categories reads back; use plainer values`);
  const advice = difficulty === 'easy' ? 'a smaller size' : 'a larger size';
  throw new RangeError(`no ${difficulty} puzzle of size ${size} was found; try ${advice} or another difficulty`);
}
