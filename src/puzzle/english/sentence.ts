// A clue on its way through the stages. Each stage replaces some of its words by marks.
import type { Clue, Item } from '../grid/model.js';
import type { Vocabulary } from './vocabulary.js';
import type { Word } from './words.js';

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

/**
 * `M` a value or a position; `U` a property of one row; `R` a relation of two; `S` one that is symmetric; `B` between;
 * `N` not; `A` and; `O` or; `E` either; `H` neither; `G` nor; `P` the other; `D` all different; `T` "the five … are";
 * `I` if; `W` then; `X` it is not true that; `K` a clause that has been read.
 */
export type Mark = { readonly from: number; readonly to: number } & Meaning;

export type Meaning =
  | { readonly symbol: 'M'; readonly item: Item }
  | { readonly symbol: 'U'; readonly of: (a: Item) => Clue }
  | { readonly symbol: 'R' | 'S'; readonly of: (a: Item, b: Item) => Clue }
  | { readonly symbol: 'B'; readonly inOrder: boolean; readonly by: 1 | undefined }
  | { readonly symbol: 'T'; readonly count: number }
  | { readonly symbol: 'K'; readonly clue: Clue }
  | { readonly symbol: 'N' | 'A' | 'O' | 'E' | 'H' | 'G' | 'P' | 'D' | 'I' | 'W' | 'X' | '' };

/** A phrase that has been found. Its meaning may move `from` back, to take more words. */
export interface Found {
  readonly sentence: Sentence;
  readonly groups: Record<string, string | undefined>;
  from: number;
  readonly to: number;
}

export class Sentence {
  /** It says left, right or the like, so the rows are in a line of their own. */
  speaksOfLine = false;
  /** The category that it names at its end, as in "… less than Bo in Age". */
  namedScale: number | undefined;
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
    const sentence = new Sentence(this.words, this.vocabulary, choose, this.taken);
    sentence.speaksOfLine = this.speaksOfLine;
    return sentence;
  }

  /** The symbol '' takes words that are understood and add nothing. */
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
    return this.taken.filter((mark, at): mark is Mark => mark?.from === at && mark.symbol !== '');
  }

  written(from: number, to: number): string {
    return this.words
      .slice(from, to)
      .map(({ written }) => written)
      .join(' ');
  }
}
