// Reads a sentence once for each way of reading it.
import type { Clue } from '../grid/model.js';
import { MOST_CHARACTERS_IN_LINE } from './layout/lines.js';
import { ORDINALS } from './quantities.js';
import { explainRefusal } from './rewording.js';
import { type Choose, NotUnderstood, Sentence, TooIntricate } from './sentence.js';
import { mayBeMeant, slipAt } from './slips.js';
import { markUp, readMarks } from './stages.js';
import type { Vocabulary } from './vocabulary.js';
import { newWord, type Word, wordsOf } from './words.js';

const MOST_WORDS = 400;
const MOST_ATTEMPTS = 256;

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

/** Every reading, the plainest first, or why there is none. */
type Readings<Meant = Clue> = Reading<Meant>[] | string;

/** The last stage. */
type Finish<Meant> = (sentence: Sentence) => Meant;

function readWords<Meant>(words: readonly Word[], vocabulary: Vocabulary, finish: Finish<Meant>): Readings<Meant> {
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

export function readSentence<Meant>(text: string, vocabulary: Vocabulary, finish: Finish<Meant>): Readings<Meant> {
  vocabulary.meter.count(text.length);
  const words = withStopsAsAnd(wordsOf(text));
  if (words.length > MOST_WORDS) return `it has more than the limit of ${MOST_WORDS} words`;
  if (text.length > MOST_CHARACTERS_IN_LINE)
    return `it has more than the limit of ${MOST_CHARACTERS_IN_LINE} characters`;
  const mended = words.map((word, at) => slipAt(words, at, vocabulary) ?? word);
  const slips = [...words.keys()].filter((at) => mended[at] !== words[at]);
  const notes = slips.map((at) => {
    const { text, written, isOrdinal } = mended[at];
    return `takes "${written}" for "${isOrdinal ? ORDINALS.split(' ')[Number(text)] : text}"`;
  });
  const readings = readWords(mended, vocabulary, (sentence) => {
    for (const at of slips) if (sentence.isFree(at)) sentence.refuse(at);
    for (const note of notes) sentence.assume(note);
    return finish(sentence);
  });
  if (typeof readings !== 'string' || slips.length === 0) return readings;
  const mayStand = slips.every((at) => mayBeMeant(words[at], mended[at]));
  return mayStand ? readWords(words, vocabulary, finish) : `it ${notes.join(' and ')}, and then ${readings}`;
}

export const readClue = (text: string, vocabulary: Vocabulary): Readings => readSentence(text, vocabulary, readMarks);
