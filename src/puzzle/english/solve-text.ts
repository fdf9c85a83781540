import { describe } from '../../language/checks.js';
import { Budget, type Limits } from '../../search/limits.js';
import { itemsIn } from '../grid/meaning.js';
import { type Clue, type GridPuzzle, type Solution, spelledOut } from '../grid/model.js';
import { Meter, startClock } from '../limits.js';
import { mentioning } from './layout/lines.js';
import { type Layout, layoutOrFault } from './layout.js';
import { answerQuestion } from './questions.js';
import { type Reading, readClue } from './read-clue.js';
import { categoryOf } from './scales.js';
import { MOST_TRIALS, settleLikeliest, type Trial } from './settle.js';
import { Vocabulary } from './vocabulary.js';
import { wordClue } from './wording.js';

export interface TextResult {
  readonly status: 'unique' | 'multiple' | 'none' | 'unreadable';
  readonly categories: { readonly name: string; readonly values: string[] }[];
  /** At most two. A row has a value for each category. An unreadable puzzle has two if its readings disagree. */
  readonly solutions: string[][][];
  /** How each clue was read, in a wording that can replace it. */
  readonly readings: {
    /** Its place among the clues, from 1, as in every other field. */
    readonly clue: number;
    /** Its number in the file, which messages use. */
    readonly label: string;
    readonly line: number;
    readonly text: string;
    readonly reading: string | null;
  }[];
  /** Each choice between readings, or each reason why the puzzle is unreadable. */
  readonly warnings: string[];
  readonly answers: { readonly question: string; readonly answer: string | null }[];
  /** How the rows of a solution are ordered. */
  readonly order: 'line' | 'none' | { readonly by: string };
  readonly title?: string;
}

/** A result with the data behind it. `puzzle` is null if it is unreadable. */
export interface Solved {
  readonly result: TextResult;
  readonly puzzle: GridPuzzle | null;
  readonly solutions: readonly Solution[];
  readonly story: string;
  /** A warning is about a clue, and not only about the story. */
  readonly isDoubted?: boolean;
}

export function unreadable(...warnings: string[]): TextResult {
  return { status: 'unreadable', categories: [], solutions: [], readings: [], warnings, answers: [], order: 'none' };
}

const SAYS_CLUES_LIE = /\b(?:clue|statement)s?\b[^.]{0,60}\b(?:false|untrue|lies?|lied|lying)\b/i;

const unsolved = (result: TextResult): Solved => ({ result, puzzle: null, solutions: [], story: '' });

/** A warning for each clue on which there is a remark. */
function remarks({ clues }: Layout, remarkOn: (at: number) => readonly string[] | string | false): string[] {
  return clues.flatMap(({ line, label }, at) =>
    [remarkOn(at) || []].flat().map((remark) => `line ${line}: clue ${label} ${remark}`),
  );
}

function wordingOf(clue: Clue, { categories, meter }: Vocabulary): string {
  const wording = wordClue(clue, categories);
  meter.count(wording.length);
  return wording;
}

function wordingsOf(readings: readonly Reading[], vocabulary: Vocabulary): string[] {
  return [...new Set(readings.map(({ clue }) => wordingOf(clue, vocabulary)))];
}

function tablesOf({ puzzle, solutions }: Trial): string[][][] {
  return solutions.map((solution) => spelledOut(solution, puzzle.categories));
}

export function verdictOf(trial: Trial): Pick<TextResult, 'status' | 'solutions' | 'order'> {
  const { order, categories } = trial.puzzle;
  return {
    status: (['none', 'unique', 'multiple'] as const)[trial.solutions.length],
    solutions: tablesOf(trial),
    order: typeof order === 'number' ? { by: categories[order].name } : order,
  };
}

function choiceRemark(readings: Reading[], clue: Clue, isUnique: boolean, vocabulary: Vocabulary): string | false {
  if (readings.length === 1) return false;
  const why = isUnique ? 'which gives a unique solution' : 'though no reading gives a unique solution';
  const chosen = wordClue(clue, vocabulary.categories);
  const others = wordingsOf(readings, vocabulary).filter((wording) => wording !== chosen);
  return others.length > 0 && `is read as "${chosen}", ${why}. It could also mean "${others.join('" or "')}"`;
}

/** The story is not read, so a sentence of it that could be a clue is pointed out. */
function cluesInStory(vocabulary: Vocabulary): string[] {
  const { story, categories, meter } = vocabulary;
  const namesValue = mentioning(
    categories.flatMap(({ values }) => values),
    meter,
  );
  const sentences = new Set(namesValue(story) ? story.split(/(?<=[a-z]{2}[.!]) /) : []);
  const isClue = (text: string): boolean => {
    const readings = namesValue(text) ? readClue(text, vocabulary) : '';
    return typeof readings !== 'string' && [1, 2].includes(itemsIn(readings[0].clue).length);
  };
  return [...sentences].filter(isClue).map((text) => `"${text}" is in the story, so it is not taken as a clue`);
}

function disagreements(layout: Layout, trials: readonly Trial[], vocabulary: Vocabulary): string[] {
  const reasons = remarks(layout, (at) => {
    const [one, other] = trials.map(({ puzzle }) => wordingOf(puzzle.clues[at], vocabulary));
    if (one === other) return false;
    return `could mean "${one}" or "${other}", and each gives a different solution. Replace it with one of them`;
  });
  if (reasons.length > 0) return reasons;
  return [
    'the rows could be ordered in several ways, which give different solutions. Name the category in each clue about order',
  ];
}

function solveLayout(layout: Layout, limits: Limits, meter: Meter): Solved {
  const categories = layout.categories.map(({ name, values }) => {
    meter.count(name.length + values.join().length);
    return categoryOf(name, values);
  });
  const vocabulary = new Vocabulary(categories, layout.story, layout.clues, meter);
  const attempts = layout.clues.map(({ text }) => readClue(text, vocabulary));
  const resultWith = (wordingAt: (at: number) => string | null, rest: Partial<TextResult>): TextResult => ({
    ...unreadable(),
    categories: layout.categories.map(({ name, values }) => ({ name, values: [...values] })),
    readings: layout.clues.map(({ text, line, label }, at) => ({
      clue: at + 1,
      label,
      line,
      text,
      reading: wordingAt(at),
    })),
    answers: layout.questions.map(({ text }) => ({ question: text, answer: null })),
    ...(layout.title === undefined ? {} : { title: layout.title }),
    ...rest,
  });
  const refuse = (warnings: string[], solutions: string[][][] = []): Solved => {
    const soleWording = (at: number): string | null => {
      const wordings = typeof attempts[at] === 'string' ? [] : wordingsOf(attempts[at], vocabulary);
      return wordings.length === 1 ? wordings[0] : null;
    };
    return unsolved(resultWith(soleWording, { warnings, solutions }));
  };

  const refusals = remarks(layout, (at) => typeof attempts[at] === 'string' && `cannot be read: ${attempts[at]}`);
  if (SAYS_CLUES_LIE.test(layout.story)) refusals.push('the story says that clues are false, but each is read as true');
  if (refusals.length > 0) return refuse(refusals);
  const { clues, trials } = settleLikeliest(attempts as Reading[][], vocabulary, limits);
  if (trials.length === 0)
    return refuse([`the clues can be read in more than ${MOST_TRIALS} ways. Reword those that have no reading`]);
  if (trials.length > 1) return refuse(disagreements(layout, trials, vocabulary), trials.flatMap(tablesOf));

  const [trial] = trials;
  const { puzzle, solutions } = trial;
  const choices = remarks(layout, (at) =>
    choiceRemark(clues[at], puzzle.clues[at], solutions.length === 1, vocabulary),
  );
  const assumptionsOf = (at: number): readonly string[] =>
    clues[at].find(({ clue }) => clue === puzzle.clues[at])?.assumptions ?? [];
  const doubts = [...choices, ...remarks(layout, assumptionsOf)];
  // Without a unique solution, nothing says which of several readings is right.
  const answer = (question: string): string | null =>
    solutions.length > 1 && choices.length > 0 ? null : answerQuestion(question, vocabulary, trial, limits);
  const result = resultWith((at) => wordingOf(puzzle.clues[at], vocabulary), {
    ...verdictOf(trial),
    warnings: [...cluesInStory(vocabulary), ...doubts],
    answers: layout.questions.map(({ text }) => ({ question: text, answer: answer(text) })),
  });
  return { result, puzzle, solutions, story: layout.story, isDoubted: doubts.length > 0 };
}

export function readAndSolve(text: string, limits: Limits = {}): Solved {
  if (typeof text !== 'string') throw new TypeError(`a puzzle's text must be a string, but is ${describe(text)}`);
  const meter = new Meter(new Budget(limits));
  const layout = layoutOrFault(text, meter);
  return typeof layout === 'string' ? unsolved(unreadable(layout)) : solveLayout(layout, limits, meter);
}

/** Reads a logic-grid puzzle in English, solves it, and says whether the solution is unique. */
export function solveText(text: string, limits: Limits = {}): TextResult {
  return readAndSolve(text, startClock(limits)).result;
}
