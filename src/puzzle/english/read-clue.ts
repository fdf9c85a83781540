// Takes one clue through the stages, once for each way of reading it.

import { hasMorePartsThan } from '../grid/meaning.js';
import { type Clue, POSITION } from '../grid/model.js';
import { extreme, takeNamedScale } from './comparisons.js';
import { refuseDoubtfulWords, suspectWords } from './doubts.js';
import { clause } from './forms.js';
import { MOST_CHARACTERS_IN_LINE } from './layout/lines.js';
import { spotAllusions, spotNumbers, spotValues } from './mentions.js';
import { markPhrases } from './phrases.js';
import { type Choose, NotUnderstood, Sentence, TooIntricate } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';
import { wordItem } from './wording.js';
import { newWord, type Word, wordsOf } from './words.js';

const MOST_WORDS = 400;
const MOST_ATTEMPTS = 256;
/** "Either … or" says each side twice, so the parts double with each one that is nested. */
const MOST_PARTS = 2000;

export interface Reading {
  readonly clue: Clue;
  /** The option taken at each shared choice. */
  readonly choices: ReadonlyMap<string, number>;
  readonly speaksOfLine: boolean;
  /** Words that were passed over, though they look like values. */
  readonly suspects: readonly string[];
}

/** A clue after all the stages but the last, and the choices that led there. */
interface MarkedUp {
  readonly sentence: Sentence;
  readonly made: readonly number[];
  readonly choices: ReadonlyMap<string, number>;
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
    markUp(inner);
    sentence.mark(from, at + 1, { symbol: 'K', clue: readMarks(inner) });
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
  for (const a of new Set(pairs.map((pair) => pair.a))) {
    const row = [a, ...pairs.filter((pair) => pair.a === a).map(({ b }) => b)];
    sentence.vocabulary.meter.count(pairs.length + row.length ** 2);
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

function readMarks(sentence: Sentence): Clue {
  refuseDoubtfulWords(sentence);
  const clue = clause(sentence.marks(), sentence);
  if (hasMorePartsThan(MOST_PARTS, clue)) throw new TooIntricate();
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

/** Which limit a clue or a question is past, if any. */
export function excessOf(text: string, words: readonly Word[]): string | undefined {
  if (words.length > MOST_WORDS) return `${MOST_WORDS} words`;
  return text.length > MOST_CHARACTERS_IN_LINE ? `${MOST_CHARACTERS_IN_LINE} characters` : undefined;
}

/** Every reading of a clue, the plainest first, or why there is none. */
export function readClue(text: string, vocabulary: Vocabulary): Reading[] | string {
  vocabulary.meter.count(text.length);
  const words = withStopsAsAnd(wordsOf(text));
  const excess = excessOf(text, words);
  if (excess) return `it has more than the limit of ${excess}`;
  const readings: Reading[] = [];
  let refusal: string | undefined;
  // Each script says which option to take at the first choices; the later ones take their first.
  // One that branches off in the last stage starts from there, as marking up costs most.
  const attempts: { script: number[]; start?: MarkedUp }[] = [{ script: [] }];
  for (let { script, start } of attempts) {
    const made = [...(start?.made ?? [])];
    const choices = new Map(start?.choices);
    const choose: Choose = (key, options) => {
      if (options.length === 1 || choices.has(key)) return options[choices.get(key) ?? 0];
      if (made.length >= script.length)
        for (let other = 1; other < options.length; other++) attempts.push({ script: [...made, other], start });
      if (attempts.length > MOST_ATTEMPTS) throw new TooIntricate();
      const option = script[made.length] ?? 0;
      made.push(option);
      if (key.startsWith('shared')) choices.set(key, option);
      return options[option];
    };
    const sentence = start?.sentence.choosingBy(choose) ?? new Sentence(words, vocabulary, choose);
    try {
      if (start === undefined) markUp(sentence);
      start ??= { sentence, made: [...made], choices: new Map(choices) };
      const clue = readMarks(sentence);
      readings.push({ clue, choices, speaksOfLine: sentence.speaksOfLine, suspects: suspectWords(sentence) });
    } catch (error) {
      if (error instanceof TooIntricate) return 'it can be read in too many ways. Split it into shorter clues';
      if (!(error instanceof NotUnderstood)) throw error;
      refusal ??= explain(error, sentence);
    }
  }
  return readings.length > 0 ? readings : (refusal as string);
}
