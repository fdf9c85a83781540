import type { Term } from '../kernel/terms.js';
import { type Place, SchemeError, type Source, UnfinishedInput } from './errors.js';
import { isOversized, MOST_BITS, parseNumber } from './numerals.js';
import { END_OF_FILE } from './objects.js';
import { Char } from './procedures.js';

/** `mark` is a bracket, a dot, a quote or `#;`, and is null for an atom. */
export interface Token {
  readonly mark: string | null;
  readonly value: Term;
  readonly offset: number;
}

export const CHARACTER_NAMES = new Map(
  Object.entries({ space: ' ', newline: '\n', tab: '\t', return: '\r', nul: '\0', delete: '\x7f', escape: '\x1b' }),
);
export const ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b' }));

const HASH_ATOMS = new Map<string, Term>([
  ['#t', true],
  ['#true', true],
  ['#f', false],
  ['#false', false],
  ['#s', Symbol.for('#s')],
  ['#u', Symbol.for('#u')],
  ['#!eof', END_OF_FILE],
]);

const BLANK = /\s+|;[^\r\n]*|#![ /][^\r\n]*|#lang [^\r\n]*|#!(r6rs|chezscheme)\b/y;
const MARK = /[()[\]]|#?(['`]|,@?)|#[;(]|\.(?=[\s()[\]";'`,]|$)/y;
const WORD = /#\\.[^\s()[\]";'`,]*|[^\s()[\]";'`,]+/suy;
/** A semicolon that ends an escape, and the word's next part. */
const REST_OF_WORD = /(?<=\\x[\da-fA-F]+);[^\s()[\]";'`,]*/y;
const HEX_ESCAPE = /\\x([\da-fA-F]+);/g;
const BLOCK_COMMENT_EDGE = /#\||\|#/g;
/** What may not stand bare in a name: see `complaintAbout`. Escapes keep the bundle ASCII, which Node reads sooner. */
export const SUSPECT = /[\u2018\u2019\u201c\u201d\u00b4\u2212{}|\uFFFD\p{Cc}\p{Cf}\p{Cs}]/u;

function fromHex(digits: string): string | undefined {
  const code = /^[\da-f]+$/i.test(digits) ? Number.parseInt(digits, 16) : Infinity;
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

export class Tokens {
  constructor(
    private readonly source: Source,
    public offset = 0,
  ) {}

  next(): Token | null {
    while (this.take(BLANK) !== null || this.skipBlockComment());
    const { offset } = this;
    const first = this.source.text[offset];
    if (first === undefined) return null;
    const mark = this.take(MARK);
    if (mark !== null) return { mark, value: null, offset };
    if (first === '"') return { mark, value: this.quoted('"'), offset };
    if (first === '|') return { mark, value: Symbol.for(this.quoted('|')), offset };
    return { mark, value: this.atom(this.word(), offset), offset };
  }

  private word(): string {
    const start = this.offset;
    const isName = !this.take(WORD)?.startsWith('#');
    while (isName && this.source.text[this.offset] === ';' && this.take(REST_OF_WORD) !== null);
    return this.source.text.slice(start, this.offset);
  }

  private take(pattern: RegExp): string | null {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.source.text)) return null;
    const text = this.source.text.slice(this.offset, pattern.lastIndex);
    this.offset = pattern.lastIndex;
    return text;
  }

  private fail(reason: string, offset: number, Kind = SchemeError): never {
    throw new Kind(reason, { source: this.source, offset });
  }

  private skipBlockComment(): boolean {
    if (!this.source.text.startsWith('#|', this.offset)) return false;
    BLOCK_COMMENT_EDGE.lastIndex = this.offset;
    let depth = 0;
    do {
      const edge = BLOCK_COMMENT_EDGE.exec(this.source.text);
      if (edge === null) this.fail('this #| comment is never closed', this.offset, UnfinishedInput);
      depth += edge[0] === '#|' ? 1 : -1;
    } while (depth > 0);
    this.offset = BLOCK_COMMENT_EDGE.lastIndex;
    return true;
  }

  private quoted(quote: '"' | '|'): string {
    const start = this.offset++;
    const plain = quote === '"' ? /[^"\\]*/y : /[^|\\]*/y;
    for (let text = ''; ; ) {
      text += this.take(plain)?.replaceAll('\r\n', '\n');
      const at = this.offset;
      if (this.source.text[at] === quote) {
        this.offset++;
        return text;
      }
      const escaped = this.take(/\\(x[\da-fA-F]+;|[ \t]*\r?\n[ \t]*|.)/suy)?.slice(1);
      if (escaped === undefined) this.fail(`this ${quote} is never closed`, start, UnfinishedInput);
      if (escaped.includes('\n')) continue;
      const meant = escaped.endsWith(';') ? fromHex(escaped.slice(1, -1)) : ESCAPES.get(escaped);
      text +=
        meant ?? ('"|\\\''.includes(escaped) ? escaped : this.fail('unknown escape: write \\\\ for a backslash', at));
    }
  }

  private unescaped(word: string, offset: number): string {
    return word.replace(
      HEX_ESCAPE,
      (_escape, digits: string, at: number) => fromHex(digits) ?? this.fail('no character has this code', offset + at),
    );
  }

  private atom(word: string, offset: number): Term {
    if (word.startsWith('#\\')) {
      const name = word.slice(2);
      const spelled = name.startsWith('x') ? fromHex(name.slice(1)) : CHARACTER_NAMES.get(name);
      const text = [...name].length === 1 ? name : spelled;
      return text === undefined ? this.fail('unknown character name', offset) : Char.of(text);
    }
    const suspect = SUSPECT.exec(word);
    if (suspect !== null) this.fail(complaintAbout(suspect[0]), offset + suspect.index);
    // Only an escape can put a semicolon in a word.
    if (word.includes(';')) return Symbol.for(this.unescaped(word, offset));
    if (isOversized(word)) this.fail(`the number is too large: it can have ${MOST_BITS} bits at most`, offset);
    const known = parseNumber(word) ?? HASH_ATOMS.get(word.toLowerCase());
    if (known !== undefined) return known;
    // Racket's keywords and inner names are only symbols here.
    if (word.startsWith('#') && !/^#[:%]./.test(word)) this.fail(`unknown syntax ${word.slice(0, 40)}`, offset);
    if (/^[+-]?\d+\/\d+$/.test(word)) this.fail('exact fractions are not supported', offset);
    return Symbol.for(word);
  }
}

function complaintAbout(character: string): string {
  if ('“”'.includes(character)) return `${character} is a curly quote, as pasted from a PDF: write a straight "`;
  if ('‘’´'.includes(character)) {
    return `${character} is a curly quote, as pasted from a PDF: write a straight ' to quote, or \` to quasiquote`;
  }
  if (character === '−') return '− is a typographic minus, as pasted from a PDF: write -';
  if ('{}|'.includes(character)) return `${character} cannot be used here`;
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  return `the character U+${code} cannot be used here: is this a plain text file in UTF-8?`;
}

/** The word or the bracketed form that starts at a place. */
export function textAt({ source, offset }: Place): string {
  const tokens = new Tokens(source, offset);
  let depth = 0;
  for (let token = tokens.next(); token !== null; token = depth > 0 ? tokens.next() : null) {
    if (/[([]$/.test(token.mark ?? '')) depth++;
    else if (/[)\]]/.test(token.mark ?? '')) depth--;
  }
  return source.text.slice(offset, tokens.offset);
}
