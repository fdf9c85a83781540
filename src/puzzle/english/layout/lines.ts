// The lines of a puzzle file, with what only decorates them taken off.

/** A fault in the text of a puzzle. The message starts with the line, where there is one. */
export class UnreadablePuzzle extends Error {
  override readonly name = 'UnreadablePuzzle';

  constructor(
    reason: string,
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `line ${line}: ${reason}`);
  }
}

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Without its marker, and with single spaces. Quotes are still as typed. */
  readonly text: string;
  readonly marker: 'none' | 'number' | 'bullet' | 'heading';
  readonly indent: number;
  /** A blank line or a rule stands before it. */
  readonly afterGap: boolean;
}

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

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let afterGap = true;
  const typed = text
    .replace(INVISIBLE, '')
    .replace(COLOUR_CODE, '')
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/);
  for (const [index, raw] of typed.entries()) {
    const plain = raw
      .replace(/\*\*|__/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize();
    const blank = RULE.test(plain);
    if (!blank) {
      const [marker, pattern] = MARKERS.find(([, pattern]) => pattern.test(plain)) ?? (['none', ''] as const);
      lines.push({ number: index + 1, text: plain.replace(pattern, ''), marker, indent: raw.search(/\S/), afterGap });
    }
    afterGap = blank;
  }
  return lines;
}

export type Section = 'clues' | 'questions' | 'categories';

const SECTIONS: readonly (readonly [Section, RegExp])[] = [
  ['clues', /^(?:the )?(?:clues?|hints?|facts|constraints|statements) ?[:.]?$/i],
  ['questions', /^(?:the )?questions? ?[:.]?$/i],
  ['categories', /^(?:the )?(?:categories|options|attributes) ?[:.]?$/i],
];

/** The section that a line opens, if it is a heading such as `Clues:` or `-- Clues --`. */
export function sectionOf({ text }: Line): Section | undefined {
  const words = text.replace(/^[-=*_[ ]+|[-=*_\] ]{1,40}$/g, '');
  return SECTIONS.find(([, heading]) => heading.test(words))?.[0];
}

export function countWords(text: string): number {
  return text.split(' ').length;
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
  return text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');
}

const spacedWords = (text: string): string =>
  ` ${folded(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** A test of whether any of the values stands in a text as whole words. */
export function mentioning(values: readonly string[]): (text: string) => boolean {
  const phrases = values.map(spacedWords);
  return (text) => {
    const words = spacedWords(text);
    return phrases.some((phrase) => words.includes(phrase));
  };
}
