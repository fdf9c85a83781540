// First stage: a text as plain lower-case words, numbers and signs.

import { remembering } from '../remembering.js';
import { MAY_BE_IN_AMOUNT, NUMBER_WORDS, withPlainAmounts } from './quantities.js';

export interface Word {
  /** Without accents or capitals. A number is in digits, however it was written. */
  readonly text: string;
  readonly written: string;
  /** Without its plural, and with one spelling of `colour` and the like. */
  readonly keyword: string;
  readonly opening: number;
  readonly isCapitalised: boolean;
  readonly number: number | undefined;
  readonly isOrdinal: boolean;
  /** It had `'s` after it. */
  readonly isPossessive: boolean;
  /** It follows a full stop and starts with a capital, so may start a sentence. */
  readonly afterStop: boolean;
}

export const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

/** The first three letters of a text, or fewer, as a number. */
export function openingOf(text: string): number {
  let code = 0;
  for (let at = 0; at < Math.min(3, text.length); at++) code = (code * 1021 + text.charCodeAt(at)) & 0x3fffffff;
  return code;
}

export const keywordOf = (text: string): string => singular(text).replace('our', 'or');

export function newWord(text: string, written: string, number?: number, isOrdinal = false, isPossessive = false): Word {
  const keyword = keywordOf(text);
  const isCapitalised = /^\p{Lu}\p{Ll}/u.test(written);
  const opening = openingOf(text);
  return { text, written, keyword, opening, isCapitalised, number, isOrdinal, isPossessive, afterStop: false };
}

const TOKEN =
  /(\d+:\d\d)|((?:(?<![^\s(])-)?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(st\b|nd\b|rd\b|th\b)?|[\p{L}\p{M}]+|[\p{S}%&#,;()[\]]|(?<=\b\p{L})-(?![\p{L}\d])/giu;

/** The words in a piece of text that has no space. */
function wordsInPiece(piece: string): Word[] {
  const plain = piece
    .replace('≠', '!=')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f`]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replaceAll('−', '-')
    .replace(
      /\b(?:won't|can't|cannot)|n't\b|(?<=\b(?:is|are|was|were|do|does|did|has|have|had|could|would))nt\b/gi,
      ' not',
    )
    .replace(/!=|<>|=\/=/g, ' not ')
    .replace(/'s\b/gi, '');
  const isPossessive = /(?:['’ʼ]s|s['’ʼ])$/i.test(piece);
  return [...plain.matchAll(TOKEN)].map(({ 0: written, 2: digits, 3: suffix, index }) => {
    const lower = written === '&' ? 'and' : written.toLowerCase();
    // Digits that hang on a letter, as in K-9, are part of a name.
    const isCode = /\p{L}-?$/u.test(plain.slice(Math.max(0, index - 2), index));
    const { number, isOrdinal = false } =
      digits === undefined || isCode
        ? (NUMBER_WORDS.get(lower) ?? {})
        : { number: Number(digits.replaceAll(',', '')), isOrdinal: !!suffix };
    return newWord(number === undefined ? lower : String(number), written, number, isOrdinal, isPossessive);
  });
}

const readPiece = /* @__PURE__ */ remembering((piece) => ({
  words: wordsInPiece(piece),
  mayBeInAmount: MAY_BE_IN_AMOUNT.test(piece),
}));

/** The one word that two make, as in "twenty-one". */
function compoundNumber(tens: Word | undefined, { number, written, isOrdinal }: Word): Word | undefined {
  if (number === undefined || tens?.number === undefined) return undefined;
  const isCompound = number > 0 && number < 10 && /ty$/i.test(tens.written) && /^\D/.test(written);
  const sum = tens.number + number;
  return isCompound ? newWord(String(sum), `${tens.written}-${written}`, sum, isOrdinal) : undefined;
}

export function wordsOf(text: string, isRewritten = false): Word[] {
  const words: Word[] = [];
  let afterStop = false;
  for (const piece of text.split(' ')) {
    const read = readPiece(piece);
    if (read.mayBeInAmount && !isRewritten) return wordsOf(withPlainAmounts(text), true);
    for (const word of read.words) {
      const compound = compoundNumber(words.at(-1), word);
      if (compound) words.pop();
      words.push(compound ?? (afterStop && word.isCapitalised ? { ...word, afterStop } : word));
      afterStop = false;
    }
    afterStop = piece.endsWith('.');
  }
  return words;
}

export const singular = /* @__PURE__ */ remembering((word) => {
  if (word.length < 4 || word.endsWith('ss')) return word;
  return word
    .replace(/ies$/, 'y')
    .replace(/(ch|sh|x|ss|o)es$/, '$1')
    .replace(/([^s])s$/, '$1');
});

const SUFFIXES = ['ing', 'er', 'or', 'ist', 'ed', 'ish', 'ian', 'an', 'ese', 'ic', 'al', 'iard', 'man', 'woman'];

/** What a word may be derived from: `rower` gives `row`, and `Swedish` gives `swed`. */
export const rootsOf = /* @__PURE__ */ remembering((word): readonly string[] => {
  const base = singular(word);
  const roots = SUFFIXES.filter((suffix) => base.endsWith(suffix)).map((suffix) => base.slice(0, -suffix.length));
  return roots.flatMap((root) => [root, root.replace(/(.)\1$/, '$1')]).filter((root) => root.length >= 3);
});

const GLUE = new Set(
  'a an the of in is are has have each they all their by for to unique person people everyone different'.split(' '),
);

/** The words of a category's name that could point to it. */
export const keywordsOf = /* @__PURE__ */ remembering((name): readonly string[] =>
  wordsOf(name)
    .filter(({ text }) => !GLUE.has(text))
    .map(({ keyword }) => keyword),
);
