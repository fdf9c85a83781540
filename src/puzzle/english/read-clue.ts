// Takes one clue through the stages, once for each way of reading it.
import { type Clue, POSITION } from '../grid/model.js';
import { takeNamedScale } from './comparing-phrases.js';
import { extreme } from './comparisons.js';
import { refuseDoubtfulWords, suspectWords } from './doubts.js';
import { clause } from './forms.js';
import { spotAllusions, spotNumbers, spotValues } from './mentions.js';
import { markPhrases } from './phrases.js';
import { type Choose, NotUnderstood, Sentence } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';
import { wordItem } from './wording.js';
import { newWord, type Word, wordsOf } from './words.js';

const MOST_WORDS = 400;
const MOST_ATTEMPTS = 256;

export interface Reading {
  readonly clue: Clue;
  /** The option taken at each shared choice. */
  readonly choices: ReadonlyMap<string, number>;
  readonly speaksOfLine: boolean;
  /** Words that were passed over, though they look like values. */
  readonly suspects: readonly string[];
}

/** Reads each outermost pair of square brackets as a clue of its own. */
function readBrackets(sentence: Sentence): void {
  let depth = 0;
  let from = 0;
  for (let at = 0; at < sentence.words.length; at++) {
    const { text } = sentence.words[at];
    if (text === '[' && depth++ === 0) from = at;
    if (text !== ']' || --depth !== 0) continue;
    const inner = new Sentence(sentence.words.slice(from + 1, at), sentence.vocabulary, sentence.choose);
    sentence.mark(from, at + 1, { symbol: 'K', clue: readSentence(inner) });
    sentence.speaksOfLine ||= inner.speaksOfLine;
  }
}

/** Without a "then", the first comma ends a condition. */
function markEndOfCondition(sentence: Sentence): void {
  const { words, taken } = sentence;
  if (taken[0]?.symbol !== 'I' || taken.some((mark) => mark?.symbol === 'W')) return;
  const comma = words.findIndex((word, at) => word.text === ',' && sentence.isFree(at));
  if (comma > 0) sentence.mark(comma, comma + 1, { symbol: 'W' });
}

/** A full stop inside a clue joins two statements as "and" does, unless it ends a title such as "Mrs.". */
function withStopsAsAnd(words: readonly Word[]): readonly Word[] {
  if (!words.some(({ afterStop }) => afterStop)) return words;
  return words.flatMap((word, at) => {
    const isTitle = /^(.|mrs?|ms|dr|st|prof|mt|ft|lt|sgt|capt|col|gen|rev|sen|gov|jr|sr|no)$/.test(
      words[at - 1]?.text ?? '',
    );
    return word.afterStop && !(isTitle && words[at - 1].number === undefined) ? [newWord(';', '.'), word] : word;
  });
}

/** All the stages but the last. */
export function markUp(sentence: Sentence): void {
  readBrackets(sentence);
  takeNamedScale(sentence);
  spotValues(sentence);
  markPhrases(sentence);
  spotNumbers(sentence);
  spotAllusions(sentence);
  markEndOfCondition(sentence);
  // "Won" is mostly a plain verb, as in "won the red ribbon". With nothing to win, it means "came first".
  if (!sentence.vocabulary.dimensions.includes('rank')) return;
  const won = sentence.words.findIndex(({ text }, at) => /^(won|wins?|winner)$/.test(text) && sentence.isFree(at));
  const isTheWinner = /^the winner (?!of|in|at)/.test(sentence.written(Math.max(0, won - 1), won + 2).toLowerCase());
  if (won >= 0 && (isTheWinner || sentence.marks().filter(({ symbol }) => symbol === 'M').length < 2)) {
    sentence.mark(won, won + 1, { symbol: 'M', item: extreme(sentence, 'earliest', []) });
  }
}

/** A clue that makes two values of one category the same must have been misread. */
function refuseAbsurd(clue: Clue, sentence: Sentence): void {
  const parts = clue.kind === 'and' ? clue.clues : [clue];
  const pairs = parts.filter((part) => part.kind === 'same');
  for (const { a } of pairs) {
    const row = [a, ...pairs.filter((pair) => pair.a === a).map(({ b }) => b)];
    const twin = row.find((item) =>
      row.some((other) => other.category === item.category && other.value !== item.value),
    );
    if (twin === undefined) continue;
    const names = row
      .filter(({ category }) => category === twin.category)
      .map((item) => wordItem(item, sentence.vocabulary.categories));
    throw new NotUnderstood(
      `${names.join(' and ')} cannot be in one row, and no other link between them is understood`,
    );
  }
}

function readSentence(sentence: Sentence): Clue {
  markUp(sentence);
  refuseDoubtfulWords(sentence);
  const clue = clause(sentence.marks(), sentence);
  refuseAbsurd(clue, sentence);
  return clue;
}

/** The reason for a refusal, and a rewording with the values that were found. */
function explain(failure: NotUnderstood, sentence: Sentence): string {
  const { words, vocabulary } = sentence;
  const found = sentence.marks().flatMap((mark) => (mark.symbol === 'M' ? mark.item : []));
  const rest = words.filter((word, at) => sentence.isFree(at) && !/^(,|the|a|an|is|who|with)$/.test(word.text));
  const unread =
    rest.length === 0
      ? 'its parts fit no known form'
      : `not understood: "${rest.map(({ written }) => written).join(' ')}"`;
  const reason =
    failure.message ||
    (found.length < 2 ? `it names ${found.length === 0 ? 'no' : 'only one'} listed value; ${unread}` : unread);
  const first = found[0] ?? { category: 0, value: 0 };
  const second = found[1] ?? { category: first.category === 0 ? 1 : 0, value: 0 };
  const [a, b] = [first, second].map((item) => wordItem(item, vocabulary.categories));
  const [scale] = vocabulary.scales;
  const order =
    scale === undefined || second.category === POSITION
      ? `is somewhere left of ${b}`
      : `is less than ${b} in ${vocabulary.categories[scale].name}`;
  const links =
    first.category === second.category
      ? [order, `is next to ${b}`]
      : [`goes with ${b}`, `does not go with ${b}`, order];
  return `${reason}. Reword it like ${links.map((link) => `"${a} ${link}."`).join(' or ')}`;
}

/** Every reading of a clue, the plainest first, or why there is none. */
export function readClue(text: string, vocabulary: Vocabulary): Reading[] | string {
  const words = withStopsAsAnd(wordsOf(text));
  if (words.length > MOST_WORDS) return `it has more than the limit of ${MOST_WORDS} words`;
  const readings: Reading[] = [];
  let refusal: string | undefined;
  // Each script says which option to take at the first choices; the later ones take their first.
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    if (scripts.length > MOST_ATTEMPTS) return 'it can be read in too many ways. Split it into shorter clues';
    const made: number[] = [];
    const choices = new Map<string, number>();
    const choose: Choose = (key, options) => {
      if (options.length === 1 || choices.has(key)) return options[choices.get(key) ?? 0];
      if (made.length >= script.length)
        for (let other = 1; other < options.length; other++) scripts.push([...made, other]);
      const option = script[made.length] ?? 0;
      made.push(option);
      if (key.startsWith('shared')) choices.set(key, option);
      return options[option];
    };
    const sentence = new Sentence(words, vocabulary, choose);
    try {
      const clue = readSentence(sentence);
      readings.push({ clue, choices, speaksOfLine: sentence.speaksOfLine, suspects: suspectWords(sentence) });
    } catch (error) {
      if (!(error instanceof NotUnderstood)) throw error;
      refusal ??= explain(error, sentence);
    }
  }
  return readings.length > 0 ? readings : (refusal as string);
}
