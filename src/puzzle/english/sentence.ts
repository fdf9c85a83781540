// A clue on its way through the stages. Each stage replaces some of its words by marks.
import type { Bound, Clue, Item } from '../grid/model.js';
import type { Vocabulary } from './vocabulary.js';
import { textOf, type Word } from './words.js';

/** Why a clue cannot be read in one way. It never leaves the reader, so it is no `Error`, whose stack is costly. */
export class NotUnderstood {
  /** Without a message, it is only that the marks do not fit a form. */
  constructor(readonly message = '') {}
}

/** Ends all the readings of a clue at once. */
export class TooIntricate {}

/**
 * Picks one of several readings. The clue is read again for each, so code can go on as if there were one.
 * Choices whose `key` starts with `shared` are made the same way throughout a puzzle.
 */
export type Choose = <Option>(key: string, options: readonly Option[]) => Option;

/** Words that only join or qualify other marks. `nothing` is for words that are understood and add nothing. */
export const CONNECTIVES = [
  ...['not', 'and', 'or', 'either', 'neither', 'nor', 'notBoth', 'theOther', 'different', 'only', 'untrue'],
  ...['if', 'then', 'onlyIf', 'ifAndOnlyIf', 'unless', 'respectively', 'inAnyOrder', 'nothing'],
] as const;

export type Connective = (typeof CONNECTIVES)[number];

export type Meaning =
  /** A listed value or a position. */
  | { readonly kind: 'value'; readonly item: Item }
  /** "At one end". */
  | { readonly kind: 'property'; readonly of: (a: Item) => Clue }
  /** "Left of"; and "next to", which holds both ways. */
  | { readonly kind: 'relation' | 'mutual'; readonly of: (a: Item, b: Item) => Clue }
  | { readonly kind: 'between'; readonly of: (a: Item, b: Item, c: Item) => Clue }
  /** "Total 40" is said of all the rows at once. "The sum of" has no amount, so its first row is the whole. */
  | { readonly kind: 'total' | 'sumOf'; readonly of: (...items: Item[]) => Clue }
  /** "At least", until the amount after it is read. */
  | { readonly kind: 'bound'; readonly bound: Bound }
  /** "The five people are". */
  | { readonly kind: 'counted'; readonly count: number }
  /** A part in square brackets, which has been read. */
  | { readonly kind: 'clause'; readonly clue: Clue }
  | { readonly kind: Connective };

export type Mark = { readonly from: number; readonly to: number } & Meaning;
export type ValueMark = Mark & { readonly kind: 'value' };

export const NOTHING: Meaning = { kind: 'nothing' };

/** These bear on the whole clause wherever they stand, so its forms see them first. */
const LEADING: readonly Mark['kind'][] = ['total', 'sumOf', 'respectively', 'inAnyOrder', 'only'];

/** A phrase that has been found. Its meaning may move `from` back, to take more words. */
export interface Found {
  readonly sentence: Sentence;
  readonly groups: Record<string, string | undefined>;
  from: number;
  readonly to: number;
}

export const refused = ({ sentence, from, to }: Found): Meaning => sentence.refuse(from, to);

export function assumed({ sentence, from, to }: Found): Meaning {
  sentence.assume(`assumes that "${sentence.written(from, to)}" changes nothing`);
  return NOTHING;
}

export class Sentence {
  /** It says left, right or the like, so the rows are in a line of their own. */
  speaksOfLine = false;
  /** The category that it names at its end, as in "… less than Bo in Age". */
  namedScale: number | undefined;
  /** What was guessed, each as the end of a warning. */
  assumptions: readonly string[] = [];
  /** It has taken an option that `prefer` did not put first. */
  isFallback = false;
  /** How many forms have been tried on its marks. */
  formsTried = 0;

  constructor(
    readonly words: readonly Word[],
    readonly vocabulary: Vocabulary,
    readonly choose: Choose,
    /** For each word, the mark that has taken it. */
    readonly taken: (Mark | undefined)[] = words.map(() => undefined),
  ) {}

  /** The same marks, for reading them in another way. */
  choosingBy(choose: Choose): Sentence {
    return Object.assign(new Sentence(this.words, this.vocabulary, choose), this, { choose, formsTried: 0 });
  }

  /** As `choose`, but the later options count only if the first gives the puzzle no unique solution. */
  prefer<Option>(key: string, options: readonly Option[]): Option {
    const option = this.choose(key, options);
    this.isFallback ||= option !== options[0];
    return option;
  }

  assume(assumption: string): void {
    if (!this.assumptions.includes(assumption)) this.assumptions = [...this.assumptions, assumption];
  }

  refuse(from: number, to = from + 1): never {
    throw new NotUnderstood(`not understood: "${this.written(from, to)}"`);
  }

  mark(from: number, to: number, meaning: Meaning): void {
    // Every stage goes on by marking, and may look at each word before it marks again.
    this.vocabulary.meter.count(this.words.length);
    const mark = Object.assign({ from, to }, meaning);
    for (let at = from; at < to; at++) this.taken[at] = mark;
  }

  release({ from, to }: Mark): void {
    this.taken.fill(undefined, from, to);
  }

  isFree(from: number, to = from + 1): boolean {
    for (let at = from; at < to; at++) if (this.words[at] === undefined || this.taken[at] !== undefined) return false;
    return true;
  }

  /** The text of a word that no mark has taken. */
  free(at: number): string | undefined {
    return this.isFree(at) ? this.words[at].text : undefined;
  }

  marks(): Mark[] {
    const marks = this.taken.filter((mark, at): mark is Mark => mark?.from === at && mark.kind !== 'nothing');
    return marks.sort((a, b) => Number(LEADING.includes(b.kind)) - Number(LEADING.includes(a.kind)));
  }

  values(): ValueMark[] {
    return this.taken.filter((mark, at): mark is ValueMark => mark?.from === at && mark.kind === 'value');
  }

  markBefore(at: number): Mark | undefined {
    while (--at >= 0 && (this.taken[at]?.kind ?? 'nothing') === 'nothing');
    return this.taken[at];
  }

  /** The scale that has the value at this word, if one does. */
  scaleAt(at: number): number | undefined {
    const mark = this.taken[at];
    return mark?.kind === 'value' && this.vocabulary.dimensions[mark.item.category] ? mark.item.category : undefined;
  }

  /** A word for a pattern to see: an ordinal as `3th`, a value as `§` or, on a scale, as `¶`, and any other mark as `¤`. */
  shown(at: number): string {
    const { text, isOrdinal } = this.words[at];
    if (this.taken[at] === undefined) return isOrdinal ? `${text}th` : text;
    return this.taken[at].kind !== 'value' ? '¤' : this.scaleAt(at) === undefined ? '§' : '¶';
  }

  text(from = 0, to = this.words.length): string {
    return textOf(this.words.slice(Math.max(0, from), to));
  }

  written(from: number, to: number): string {
    return this.words
      .slice(from, to)
      .map(({ written }) => written)
      .join(' ');
  }
}
