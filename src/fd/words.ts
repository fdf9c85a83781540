import { NIL, type Term, UNDEFINED } from '../kernel/terms.js';

export type Word = string | symbol;

/** What a term's values are. A variable's may be `unknown` while it has only been compared with others like it. */
export type Sort = 'integer' | 'word' | 'unknown';

export function isWord(term: Term): term is Word {
  return typeof term === 'string' || (typeof term === 'symbol' && term !== NIL && term !== UNDEFINED);
}

/** Numbers the words of one run, so that a set of words is a `Domain` like any other. */
export class Vocabulary {
  readonly #codes = new Map<Word, number>();
  readonly #words: Word[] = [];

  codeOf(word: Word): number {
    if (!this.#codes.has(word)) this.#codes.set(word, this.#words.push(word) - 1);
    return this.#codes.get(word) as number;
  }

  wordOf(code: number): Word {
    return this.#words[code];
  }
}
