// The lines of a puzzle file, with what only decorates them taken off.

import { groupBy } from '../../../language/groups.js';
import type { Meter } from '../../limits.js';
import { remembering } from '../../remembering.js';

/** A fault in the text of a puzzle. The message starts with the line, where there is one. */
export class UnreadablePuzzle extends Error {
  override readonly name = 'UnreadablePuzzle';

  constructor(reason: string, line?: number) {
    super(line === undefined ? reason : `line ${line}: ${reason}`);
  }
}

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Without its marker, and with single spaces. Quotes are still as typed. */
  readonly text: string;
  readonly marker: 'none' | 'number' | 'bullet' | 'heading';
  /** The number or letter in its marker. */
  readonly label: string | undefined;
  /** The section that it opens, if it is a heading such as `Clues:` or `-- Clues --`. */
  readonly section: 'clues' | 'questions' | 'categories' | undefined;
  readonly indent: number;
  /** A blank line or a rule stands before it. */
  readonly afterGap: boolean;
}

const SECTIONS = [
  ['clues', /^(?:clues?|hints?|facts|constraints|statements|premises)$/i],
  ['questions', /^questions?$/i],
  ['categories', /^(?:categories|options|attributes)$/i],
] as const;

const MOST_CHARACTERS = 500_000;
export const MOST_CHARACTERS_IN_LINE = 10_000;

/** Normalising a run of marks takes quadratic time. Unicode's stream-safe format has the same limit. */
const MOST_ACCENTS = 30;
const TOO_MANY_ACCENTS = new RegExp(`(?<!\\p{M})\\p{M}{${MOST_ACCENTS + 1}}`, 'u');

const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
/** Left in text that was copied from a terminal. */
const COLOUR_CODE = /(?![\t-\r])\p{Cc}\[[\d;]*m/gu;
const EMPHASIS_OR_CHOICES = /\*\*|__|Options: \(A\) .*/g;
const RULE = /^[-=_*~#+.·•–—─═` ]*$|^```\w+$/;
const MARKERS = [
  ['heading', /^#+ (?!\d+[.):] )/],
  ['number', /^(?:[-*•] )?(?:clue|hint|fact) ?#?\d+(?: ?[.):–—-] ?| )/i],
  ['number', /^(?:[-*•] )?(?:(?:# ?)?\d{1,4} ?(?:[.:](?!\d)|\)|[–—-] )|\(\d{1,4}\)|\[\d{1,4}\]|#\d+ ) ?(?=\S)/],
  ['number', /^\(?(?:[a-z]|[ivx]{2,5})\) |^[a-z]\. /i],
  ['bullet', /^(?:[-*+–—>] |[•◦▪‣·●] ?|[-*](?=\p{L}[^*]*$))/u],
] as const;

function cleaned(raw: string, number: number): string {
  if (!/[^\t -~]/.test(raw)) return raw;
  const visible = raw.replace(INVISIBLE, '').replace(COLOUR_CODE, '');
  if (!TOO_MANY_ACCENTS.test(visible)) return visible.normalize();
  throw new UnreadablePuzzle(`a letter has more than the limit of ${MOST_ACCENTS} accents`, number);
}

const tooLong = (what: string, { length }: string, most: number): string =>
  `the ${what} has ${length} characters; the limit is ${most}`;

export function linesOf(text: string, meter: Meter): Line[] {
  if (text.length > MOST_CHARACTERS) throw new UnreadablePuzzle(tooLong('puzzle', text, MOST_CHARACTERS));
  const lines: Line[] = [];
  let afterGap = true;
  // "A. Smith" starts with an initial, and not with a clue's letter, if a list has such a name.
  const hasLetters = /^ *b\. /im.test(text) && !/[,:] [a-z]\. /i.test(text);
  text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).forEach((raw, index) => {
    meter.count(raw.length + 1);
    const visible = cleaned(raw, index + 1);
    const plain = visible
      .replace(EMPHASIS_OR_CHOICES, '')
      .replace(/\s\s+|[^\S ]/g, ' ')
      .trim();
    const blank = RULE.test(plain);
    const indent = visible.length - visible.trimStart().length;
    for (const part of blank ? [] : numberedParts(plain))
      lines.push(Object.assign(unmarked(part, hasLetters), { number: index + 1, indent, afterGap }));
    afterGap = blank;
  });
  if (lines.length === 0) throw new UnreadablePuzzle('the puzzle is empty');
  const long = lines.find((line) => line.text.length > MOST_CHARACTERS_IN_LINE);
  if (long) throw new UnreadablePuzzle(tooLong('line', long.text, MOST_CHARACTERS_IN_LINE), long.number);
  return lines;
}

/** Clues that were pasted as one line, `Clues: 1. … 2. …`, are parted where the numbers count up. */
function numberedParts(plain: string): string[] {
  if (!/ \(?2[.)] /.test(plain)) return [plain];
  const parts: string[] = [];
  let next = 1;
  for (const part of plain.split(/(?<=[.:]) (?=\(?\d+[.)] \D)/)) {
    const startsClue = /^\(?(\d+)[.)] /.exec(part)?.[1] === String(next);
    if (startsClue) next++;
    parts.push(startsClue || parts.length === 0 ? part : `${parts.pop()} ${part}`);
  }
  return next > 2 ? parts : [plain];
}

function unmarked(plain: string, hasLetters: boolean): Pick<Line, 'text' | 'marker' | 'label' | 'section'> {
  const found = hasLetters || !/^[a-z]\. /i.test(plain) ? MARKERS.find(([, mark]) => mark.test(plain)) : undefined;
  const [marker, pattern] = found ?? (['none', ''] as const);
  const text = plain.replace(pattern, '');
  const label = marker === 'number' ? /\d+|\b[a-z]{1,5}(?=[.)])/i.exec(plain)?.[0] : undefined;
  const heading = /^[-=*_[ ]*(?:the |[a-z]+ (?=clues))?([a-z]+)[-=*_\] :.]*$/i.exec(text)?.[1] ?? '';
  return { text, marker, label, section: SECTIONS.find(([, words]) => words.test(heading))?.[0] };
}

export const countWords = (text: string): number => text.split(' ').length;

/** Text without the differences that a reader ignores: case, accents and the shape of quotes. */
export const folded = (text: string): string =>
  straightened(text.toLowerCase().normalize('NFD')).replace(/[\u0300-\u036f]/g, '');

export const straightened = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');

const NOT_IN_A_WORD = /[^\p{L}\p{N}]+/gu;
const spacedWords = (text: string): string => ` ${folded(text).replace(NOT_IN_A_WORD, ' ').trim()} `;
const spacedValue = /* @__PURE__ */ remembering(spacedWords);

/** A test of whether any of the values stands in a text as whole words. */
export function mentioning(values: readonly string[], meter: Meter): (text: string) => boolean {
  const firstWord = (phrase: string): string => phrase.slice(1, phrase.indexOf(' ', 1));
  meter.count(values.length);
  const phrases = groupBy([...new Set(values.map(spacedValue))], firstWord);
  return (text) => {
    meter.count(text.length);
    const words = spacedWords(text);
    const candidates = [...new Set(words.slice(1, -1).split(' '))].flatMap((word) => phrases.get(word) ?? []);
    return candidates.some((phrase) => words.includes(phrase));
  };
}
