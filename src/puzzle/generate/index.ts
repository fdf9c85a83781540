import { describe } from '../../language/checks.js';
import type { Limits } from '../../search/limits.js';
import { readAndSolve } from '../english/solve-text.js';
import { type Difficulty, difficultyOf } from '../explain/index.js';
import { itemsIn } from '../grid/meaning.js';
import { type GridPuzzle, type Item, itemKey, type Solution, spelledOut } from '../grid/model.js';
import { startClock } from '../limits.js';
import { DIFFICULTIES, Draft } from './draft.js';
import { drawTable } from './drawing.js';
import { Random } from './random.js';
import { verbFor } from './sentences.js';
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

/** Tries are counted, not timed, so that a seed fares the same everywhere. */
const MOST_DRAFTS = 16;
const MOST_REVISIONS = 12;

function checkSize(name: string, size: unknown): asserts size is number {
  if (typeof size === 'number' && Number.isInteger(size) && size >= 2 && size <= LARGEST) return;
  throw new RangeError(`${name} must be a whole number from 2 to ${LARGEST}, but is ${describe(size)}`);
}

function settingFor({ rows, categories }: GenerateOptions, random: Random, limits: Limits): Setting {
  if (typeof categories !== 'string') {
    checkSize('the number of rows', rows);
    checkSize('the number of categories', categories);
    return themedSetting(rows, categories, random);
  }
  const setting = ownSetting(categories, limits);
  if (rows === undefined || rows === setting.vocabulary.rows) return setting;
  throw new RangeError(
    `the number of rows is ${describe(rows)}, but each category has ${setting.vocabulary.rows} values`,
  );
}

/** A seed shares the tables out among the difficulties by one cell, so no two have the same. The first is for none of them. */
function tableFor({ seed, difficulty }: GenerateOptions, setting: Setting, random: Random): Solution {
  let table = drawTable(setting, random);
  if (difficulty === undefined) return table;
  const shares = Math.min(DIFFICULTIES.length, table.length);
  const share = ((Math.abs(seed) % shares) + DIFFICULTIES.indexOf(difficulty)) % shares;
  do table = drawTable(setting, random);
  while (table[0][setting.order === 0 ? 1 : 0] % shares !== share);
  return table;
}

function checkOptions(options: GenerateOptions): void {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`generatePuzzle takes { rows, categories, seed }, but was given ${describe(options)}`);
  const { rows: _rows, categories: _categories, seed, difficulty, ...limits } = options;
  const unknown = Object.keys(limits).find((name) => !['maxSteps', 'timeoutMs', 'signal'].includes(name));
  if (unknown !== undefined) throw new TypeError(`generatePuzzle has no option ${describe(unknown)}`);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`the seed must be a whole number, but is ${describe(seed)}`);
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty))
    throw new RangeError(`the difficulty must be easy, medium or hard, but is ${describe(difficulty)}`);
}

/** Asks who has the value that the clues say least about. Only a puzzle that starts with names can ask that. */
function questionsFor({ setting, table, clues, random }: Draft): string[] {
  if (setting.phrases[0].noun !== NAME.noun) return [];
  const named = clues.flatMap(({ clue }) => itemsIn(clue).map(itemKey));
  const mentions = (item: Item): number => named.filter((key) => key === itemKey(item)).length;
  const items = table.flatMap((row) => row.map((value, category) => ({ category, value })).slice(1));
  const [rarest] = random.shuffled(items).sort((a, b) => mentions(a) - mentions(b));
  return [`Who ${verbFor(setting, rarest)}?`];
}

/** The text, and the puzzle as a reader will take it. Undefined if that is not the one intended. */
function writeOut(draft: Draft, limits: Limits): (GeneratedPuzzle & { puzzle: GridPuzzle }) | undefined {
  const { setting, random } = draft;
  const clues = random.shuffled(draft.clues).map(({ text }, at) => `${at + 1}. ${text}`);
  const withEnding = (ending: string[]): string => `${[setting.opening, clues.join('\n'), ...ending].join('\n\n')}\n`;
  const text = withEnding(questionsFor(draft));
  const solution = spelledOut(draft.table, setting.vocabulary.categories);
  const { result, puzzle, isDoubted } = readAndSolve(text, limits);
  if (!puzzle || isDoubted || JSON.stringify(result.solutions) !== JSON.stringify([solution])) return undefined;
  const isAnswered = result.answers.every(({ answer }) => solution.some(([name]) => name === answer));
  return { text: isAnswered ? text : withEnding([]), solution, puzzle };
}

/** Sets a puzzle in English that has one solution and needs every clue. */
export function generatePuzzle(options: GenerateOptions): GeneratedPuzzle {
  checkOptions(options);
  const { seed, difficulty, maxSteps, timeoutMs, signal } = options;
  const limits = startClock({ maxSteps, timeoutMs, signal });
  const random = new Random(seed);
  const gradeOf = (puzzle: GridPuzzle): Difficulty | undefined => difficulty && difficultyOf(puzzle, limits);
  let setting = settingFor(options, random, limits);

  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const draft = new Draft(setting, tableFor(options, setting, random), random, limits, difficulty);
    for (let revisions = 0; revisions < MOST_REVISIONS; revisions++) {
      const grade = gradeOf(draft.puzzleOf());
      // The order of the clues can sway the grade, so the finished text is graded again.
      const written = grade === difficulty ? writeOut(draft, limits) : undefined;
      if (written && gradeOf(written.puzzle) === difficulty) return { text: written.text, solution: written.solution };
      draft.revise(grade);
    }
    // On a small grid, some themes cannot reach a difficulty that others can.
    setting = settingFor(options, random, limits);
  }
  const size = `${setting.vocabulary.rows}x${setting.vocabulary.categories.length}`;
  if (difficulty === undefined)
    throw new RangeError(`no ${size} puzzle on these categories reads back; use plainer values`);
  const advice = difficulty === 'easy' ? 'a smaller size' : 'a larger size';
  throw new RangeError(`no ${difficulty} puzzle of size ${size} was found; try ${advice} or another difficulty`);
}
