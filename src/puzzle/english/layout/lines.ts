// The lines of a puzzle file, with what only decorates them taken off.

import { groupBy } from '../../groups.js';
import type { Meter } from '../../limits.js';
import { once, remembering } from '../../remembering.js';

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
  readonly section: Section | undefined;
  readonly indent: number;
  /** A blank line or a rule stands before it. */
  readonly afterGap: boolean;
}

const MOST_CHARACTERS = 500_000;
export const MOST_CHARACTERS_IN_LINE = 10_000;

/** Normalising a run of marks takes quadratic time. Unicode's stream-safe format has the same limit. */
const MOST_ACCENTS = 30;
const TOO_MANY_ACCENTS = new RegExp(`(?<!\\p{M})\\p{M}{${MOST_ACCENTS + 1}}`, 'u');

// Most texts need no cleaning, and a test costs far less than a replacement.
const UNUSUAL = /[^\t-\r -~]/;
const UNTIDY = /\*\*|__|\s\s|[^\S ]/;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
/** Left in text that was copied from a terminal. */
const COLOUR_CODE = /(?![\t-\r])\p{Cc}\[[\d;]*m/gu;
const RULE = /^[-=_*~#+.·•–—─═` ]*$|^```\w+$/;
const MARKERS = [
  ['heading', /^#+ (?!\d+[.):] )/],
  ['number', /^(?:[-*•] )?(?:clue|hint|fact) ?#?\d+(?: ?[.):–—-] ?| )/i],
  ['number', /^(?:[-*•] )?(?:(?:# ?)?\d{1,4} ?(?:[.:](?!\d)|\)|[–—-] )|\(\d{1,4}\)|\[\d{1,4}\]|#\d+ ) ?(?=\S)/],
  ['number', /^\(?[a-z]\) /i],
  ['bullet', /^(?:[-*+–—>] |[•◦▪‣·●] ?|[-*](?=\p{L}[^*]*$))/u],
] as const;

function cleaned(raw: string, number: number): string {
  if (!UNUSUAL.test(raw)) return raw;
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
  const visible = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).map((raw, index) => {
    meter.count(raw.length);
    return cleaned(raw, index + 1);
  });
  const hasRunOnClues = visible.some((raw) => /\. +2[.)] /.test(raw));
  visible.forEach((raw, index) => {
    meter.count(raw.length + 1);
    const plain = (UNTIDY.test(raw) ? raw.replace(/\*\*|__/g, '').replace(/\s+/g, ' ') : raw).trim();
    const blank = RULE.test(plain);
    const indent = raw.length - raw.trimStart().length;
    const parts = blank ? [] : hasRunOnClues ? numberedParts(plain) : [plain];
    for (const part of parts) lines.push(lineOf(part, index + 1, indent, afterGap));
    afterGap = blank;
  });
  if (lines.length === 0) throw new UnreadablePuzzle('the puzzle is empty');
  const long = lines.find((line) => line.text.length > MOST_CHARACTERS_IN_LINE);
  if (long) throw new UnreadablePuzzle(tooLong('line', long.text, MOST_CHARACTERS_IN_LINE), long.number);
  return lines;
}

/** Clues that were pasted as one line, `Clues: 1. … 2. …`, are parted where the numbers count up. */
function numberedParts(plain: string): string[] {
  const parts: string[] = [];
  let next = 1;
  for (const part of plain.split(/(?<=[.:]) (?=\d+[.)] \D)/)) {
    const startsClue = /^\d+(?=[.)] )/.exec(part)?.[0] === String(next);
    if (startsClue) next++;
    parts.push(startsClue || parts.length === 0 ? part : `${parts.pop()} ${part}`);
  }
  return next > 2 ? parts : [plain];
}

function lineOf(plain: string, number: number, indent: number, afterGap: boolean): Line {
  const [marker, pattern] = MARKERS.find(([, pattern]) => pattern.test(plain)) ?? (['none', ''] as const);
  const text = plain.replace(pattern, '');
  const label = marker === 'number' ? /\d+|[a-z](?=\))/i.exec(plain)?.[0] : undefined;
  return { number, text, marker, label, section: sectionOf(text), indent, afterGap };
}

export type Section = 'clues' | 'questions' | 'categories';

const SECTIONS: readonly (readonly [Section, RegExp])[] = [
  ['clues', /^(?:the )?(?:clues?|hints?|facts|constraints|statements) ?[:.]?$/i],
  ['questions', /^(?:the )?questions? ?[:.]?$/i],
  ['categories', /^(?:the )?(?:categories|options|attributes) ?[:.]?$/i],
];

const LONGEST_HEADING = 200;

function sectionOf(text: string): Section | undefined {
  if (text.length > LONGEST_HEADING || !/^[-=*_[ ]*(?:the )?[a-z]+[-=*_\] :.]*$/i.test(text)) return undefined;
  const words = text.replace(/^[-=*_[ ]+|[-=*_\] ]+$/g, '');
  return SECTIONS.find(([, heading]) => heading.test(words))?.[0];
}

export function countWords(text: string): number {
  let count = 1;
  for (let at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) count++;
  return count;
}

/** Text without the differences that a reader ignores: case, accents and the shape of quotes. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower)
    ? straightened(lower)
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
    : lower;
}

export function straightened(text: string): string {
  return /[‘’“”„]/.test(text) ? text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"') : text;
}

const spacedWords = (text: string): string =>
  ` ${folded(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

const spacedValue = /* @__PURE__ */ remembering(spacedWords);

/** A test of whether any of the values stands in a text as whole words. */
export function mentioning(values: readonly string[]): (text: string) => boolean {
  const firstWord = (phrase: string): string => phrase.slice(1, phrase.indexOf(' ', 1));
  const phrases = once(() => groupBy([...new Set(values.map(spacedValue))], firstWord));
  return (text) => {
    const words = spacedWords(text);
    const candidates = [...new Set(words.slice(1, -1).split(' '))].flatMap((word) => phrases().get(word) ?? []);
    return candidates.some((phrase) => words.includes(phrase));
  };
}
