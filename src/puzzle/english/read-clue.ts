// Takes one clue through the stages, once for each way of reading it.

import { hasMorePartsThan, itemsIn, leavesOf, scaleOf } from '../grid/meaning.js';
import { type Clue, itemKey, POSITION } from '../grid/model.js';
import { extreme, takeNamedScale } from './comparisons.js';
import { accountForWords } from './doubts.js';
import { clause } from './forms.js';
import { MOST_CHARACTERS_IN_LINE } from './layout/lines.js';
import { releasePlainNouns, spotAllusions, spotNumbers, spotValues } from './mentions.js';
import { refuseRelations } from './people.js';
import { markPhrases } from './phrases.js';
import { PRONOUN, resolvePronouns } from './pronouns.js';
import { ORDINALS } from './quantities.js';
import { explainRefusal } from './rewording.js';
import { type Choose, NotUnderstood, Sentence, TooIntricate } from './sentence.js';
import { slipsIn } from './slips.js';
import type { Vocabulary } from './vocabulary.js';
import { wordItem } from './wording.js';
import { newWord, type Word, wordsOf } from './words.js';

const MOST_WORDS = 400;
const MOST_ATTEMPTS = 256;
/** "Either … or" says each side twice, so the parts double with each one that is nested. */
const MOST_PARTS = 2000;

export interface Reading<Meant = Clue> extends Pick<Sentence, 'speaksOfLine' | 'assumptions' | 'isFallback'> {
  readonly clue: Meant;
  /** The option taken at each shared choice. */
  readonly choices: ReadonlyMap<string, number>;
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
    sentence.mark(from, at + 1, { kind: 'clause', clue: readMarks(inner) });
    sentence.speaksOfLine ||= inner.speaksOfLine;
    sentence.isFallback ||= inner.isFallback;
    for (const assumption of inner.assumptions) sentence.assume(assumption);
  }
}

/** Without a "then", the first comma ends a condition. */
function markEndOfCondition(sentence: Sentence): void {
  const { words, taken } = sentence;
  if (!/^(if|unless)$/.test(taken[0]?.kind ?? '') || taken.some((mark) => mark?.kind === 'then')) return;
  const comma = words.findIndex((word, at) => word.text === ',' && sentence.isFree(at));
  if (comma > 0) sentence.mark(comma, comma + 1, { kind: 'then' });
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
function markUp(sentence: Sentence): void {
  readBrackets(sentence);
  takeNamedScale(sentence);
  spotValues(sentence);
  releasePlainNouns(sentence);
  markPhrases(sentence);
  spotNumbers(sentence);
  spotAllusions(sentence);
  markEndOfCondition(sentence);
  resolvePronouns(sentence);
  markWinner(sentence);
  accountForWords(sentence);
}

function markWinner(sentence: Sentence): void {
  // "Won" is mostly a plain verb, as in "won the red ribbon". With nothing to win, it means "came first".
  if (!sentence.vocabulary.dimensions.includes('rank')) return;
  const won = sentence.words.findIndex(({ text }, at) => /^(won|wins?|winner)$/.test(text) && sentence.isFree(at));
  const isTheWinner = /^the winner (?!of|in|at)/.test(sentence.written(Math.max(0, won - 1), won + 2).toLowerCase());
  if (won >= 0 && (isTheWinner || sentence.values().length < 2)) {
    sentence.mark(won, won + 1, { kind: 'value', item: extreme(sentence, 'earliest', []) });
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

export function checkOrder(leaf: Clue, sentence: Sentence): void {
  if (sentence.vocabulary.isCircle && scaleOf(leaf) === POSITION && leaf.kind !== 'distance')
    throw new NotUnderstood(
      'the rows are in a circle, where only seats by number, "next to" and distances are understood',
    );
  const isPronoun = sentence.values().some(({ from }) => PRONOUN.test(sentence.words[from].text));
  const [a, b] = itemsIn(leaf);
  if (isPronoun && scaleOf(leaf) !== undefined && b && itemKey(a) === itemKey(b)) throw new NotUnderstood();
}

function readMarks(sentence: Sentence): Clue {
  const clue = clause(sentence.marks(), sentence);
  if (hasMorePartsThan(MOST_PARTS, clue)) throw new TooIntricate();
  refuseRelations(clue, sentence);
  refuseAbsurd(clue, sentence);
  for (const leaf of leavesOf(clue)) checkOrder(leaf, sentence);
  return clue;
}

/** Every reading of some words, the plainest first, or why there is none. `finish` is the last stage. */
function readWords<Meant>(
  words: readonly Word[],
  vocabulary: Vocabulary,
  finish: (sentence: Sentence) => Meant,
): Reading<Meant>[] | string {
  const readings: Reading<Meant>[] = [];
  let refusal: (() => string) | undefined;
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
      const clue = finish(sentence);
      const { speaksOfLine, assumptions, isFallback } = sentence;
      readings.push({ clue, choices, speaksOfLine, assumptions, isFallback });
    } catch (error) {
      if (error instanceof TooIntricate) return 'it can be read in too many ways. Split it into shorter clues';
      if (!(error instanceof NotUnderstood)) throw error;
      refusal ??= () => explainRefusal(error, sentence);
    }
  }
  return readings.length > 0 ? readings : (refusal as () => string)();
}

/** A short word that looks like a slip may be meant as it stands, as "loft" is. */
const LONGEST_LOOKALIKE = 6;

export function readSentence<Meant>(
  text: string,
  vocabulary: Vocabulary,
  finish: (sentence: Sentence) => Meant,
): Reading<Meant>[] | string {
  vocabulary.meter.count(text.length);
  const words = withStopsAsAnd(wordsOf(text));
  if (words.length > MOST_WORDS) return `it has more than the limit of ${MOST_WORDS} words`;
  if (text.length > MOST_CHARACTERS_IN_LINE)
    return `it has more than the limit of ${MOST_CHARACTERS_IN_LINE} characters`;
  const slips = slipsIn(words, vocabulary);
  if (slips.size === 0) return readWords(words, vocabulary, finish);
  const mended = words.map((word, at) => slips.get(at) ?? word);
  const readings = readWords(mended, vocabulary, (sentence) => {
    for (const at of slips.keys()) if (sentence.isFree(at)) sentence.refuse(at);
    return finish(sentence);
  });
  const notes = Array.from(
    slips.values(),
    ({ text, written, isOrdinal }) =>
      `takes "${written}" for "${isOrdinal ? ORDINALS.split(' ')[Number(text)] : text}"`,
  );
  if (typeof readings !== 'string')
    return readings.map((reading) => ({ ...reading, assumptions: [...notes, ...reading.assumptions] }));
  const mayStand = [...slips.values()].every(
    ({ written }) => written.length <= LONGEST_LOOKALIKE && !written.includes("'"),
  );
  return mayStand ? readWords(words, vocabulary, finish) : `it ${notes.join(' and ')}, and then ${readings}`;
}

export const readClue = (text: string, vocabulary: Vocabulary): Reading[] | string =>
  readSentence(text, vocabulary, readMarks);
