// First stage: a text as plain lower-case words, numbers and signs.
import { remembering } from './remembering.js';

export interface Word {
  /** Without accents or capitals. A number is in digits, however it was written. */
  readonly text: string;
  readonly written: string;
  readonly number?: number;
  readonly isOrdinal?: boolean;
  /** It follows a full stop and starts with a capital, so may start a sentence. */
  readonly afterStop?: boolean;
}

const CARDINALS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty';
const ORDINALS =
  'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth';
const TENS = 'thirty forty fifty sixty seventy eighty ninety';

const NUMBER_WORDS = new Map<string, Pick<Word, 'number' | 'isOrdinal'>>([
  ...CARDINALS.split(' ').map((word, number) => [word, { number }] as const),
  ...TENS.split(' ').map((word, at) => [word, { number: 30 + 10 * at }] as const),
  ...ORDINALS.split(' ').map((word, number) => [word, { number, isOrdinal: true }] as const),
]);

const TOKEN =
  /(\d+:\d\d)|((?:(?<![^\s(])-)?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?)(st\b|nd\b|rd\b|th\b)?|[\p{L}\p{M}]+|[\p{S}%&#,;()[\]]|(?<=\b\p{L})-(?![\p{L}\d])/giu;

/** The words in a piece of text that has no space. */
const wordsInPiece = /* @__PURE__ */ remembering((piece): Word[] => {
  const plain = piece
    .normalize('NFKD')
    .replace(/[\u0300-\u036f`]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replaceAll('−', '-')
    .replace(/\b(?:won't|can't|cannot)|n't\b/gi, ' not')
    .replace(/'s\b/gi, '');
  return [...plain.matchAll(TOKEN)].map(({ 0: written, 2: digits, 3: suffix, index }) => {
    const lower = written === '&' ? 'and' : written.toLowerCase();
    // Digits that hang on a letter, as in K-9, are part of a name.
    const isCode = /\p{L}-?$/u.test(plain.slice(Math.max(0, index - 2), index));
    const { number, isOrdinal = false } =
      digits === undefined || isCode
        ? (NUMBER_WORDS.get(lower) ?? {})
        : { number: Number(digits.replaceAll(',', '')), isOrdinal: !!suffix };
    return { text: number === undefined ? lower : String(number), written, number, isOrdinal, afterStop: false };
  });
});

/** As in "twenty-one". */
function isCompoundNumber(tens: Word | undefined, { number = 0, written }: Word): boolean {
  return number > 0 && number < 10 && tens?.number !== undefined && /ty$/i.test(tens.written) && /^\D/.test(written);
}

function withHalvesAsDigits(text: string): string {
  if (!/half/i.test(text)) return text;
  return text
    .replace(
      /\b(\d+|one|two|three) and a half\b/gi,
      (_all, whole) => `${NUMBER_WORDS.get(whole.toLowerCase())?.number ?? whole}.5`,
    )
    .replace(/\b(?:half an?|a half)\b/gi, '0.5');
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let afterStop = false;
  for (const piece of withHalvesAsDigits(text).split(' ')) {
    for (const word of wordsInPiece(piece)) {
      const previous = words.at(-1);
      if (isCompoundNumber(previous, word)) {
        const number = (previous?.number as number) + (word.number as number);
        words[words.length - 1] = {
          ...word,
          text: String(number),
          written: `${previous?.written}-${word.written}`,
          number,
        };
      } else {
        words.push(afterStop && /^\p{Lu}\p{Ll}/u.test(word.written) ? { ...word, afterStop } : word);
      }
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

const SUFFIXES = ['ing', 'er', 'or', 'ist', 'ed', 'ish', 'ian', 'an', 'ese', 'ic', 'al'];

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
export function keywordsOf(name: string): string[] {
  return wordsOf(name)
    .filter(({ text }) => !GLUE.has(text))
    .map(asKeyword);
}

/** A word without its plural, and with one spelling of `colour` and the like. */
export function asKeyword({ text }: Word): string {
  return keywordFor(text);
}

const keywordFor = /* @__PURE__ */ remembering((text) => singular(text).replace('our', 'or'));
