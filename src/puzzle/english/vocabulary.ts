// What one puzzle's categories give the reader to go on.
import type { Category, Item } from '../grid/model.js';
import { remembering } from './remembering.js';
import { calendarName, type Dimension, dimensionOf, minutesOf, unitOf } from './scales.js';
import { asKeyword, keywordsOf, rootsOf, singular, type Word, wordsOf } from './words.js';

/** Words run together, so that `Ford F-150` is `ford f150`. `last` may change the last word. */
export function keyOf(words: readonly Word[], last = (word: string): string => word): string {
  let key = '';
  for (let at = 0; at < words.length - 1; at++) key += words[at].text;
  return key + last(words.at(-1)?.text ?? '');
}

const inFull = /* @__PURE__ */ remembering((text) => calendarName(text) ?? text);

export function looseKeyOf(words: readonly Word[]): string {
  let key = '';
  for (let at = 0; at < words.length - 1; at++) key += inFull(words[at].text);
  return key + singular(inFull(words.at(-1)?.text ?? ''));
}

/** The first three letters of a word, or fewer, as a number. */
function openingOf(text: string, length = 3): number {
  let code = 0;
  for (let at = 0; at < Math.min(length, text.length); at++) code = (code * 1021 + text.charCodeAt(at)) & 0x3fffffff;
  return code;
}

const AGE_WORDS = ['year', 'old', 'aged'];

class Index<Key> extends Map<Key, Item[]> {
  add(key: Key, item: Item): void {
    const items = this.get(key) ?? [];
    if (!items.includes(item)) this.set(key, [...items, item]);
  }
}

export class Vocabulary {
  readonly exact = new Index<string>();
  /** Up to a plural, or a month's short name. */
  readonly loose = new Index<string>();
  /** By the roots of the last word. */
  readonly derived = new Index<string>();
  /** By each word of a name of several, such as a surname. */
  readonly partOfName = new Index<string>();
  /** The values of scales, by the one number in them. */
  readonly byNumber = new Index<number>();
  readonly byMinutes = new Index<number>();
  /** For each category: the words of its name, and the units of its values. */
  readonly keywords: ReadonlySet<string>[];
  readonly allKeywords: ReadonlySet<string>;
  /** For each category that is a scale. */
  readonly dimensions: (Dimension | undefined)[];
  readonly storyWords: ReadonlySet<string>;
  readonly rows: number;
  longestValue = 1;
  private readonly openings = new Set<number>();

  constructor(
    readonly categories: readonly Category[],
    story = '',
  ) {
    this.storyWords = new Set(wordsOf(story).map(asKeyword));
    this.rows = categories[0].values.length;
    this.dimensions = categories.map((category) => category.amounts && dimensionOf(category));
    this.keywords = categories.map(({ name, values, amounts }, category) => {
      const units = amounts === undefined ? [] : wordsOf(values[0]).filter(({ number }) => number === undefined);
      return new Set([
        ...keywordsOf(name),
        ...units.map(unitOf),
        ...(this.dimensions[category] === 'age' ? AGE_WORDS : []),
      ]);
    });
    this.allKeywords = new Set(this.keywords.flatMap((known) => [...known]));
    for (const [category, { values }] of categories.entries()) {
      for (const [value, text] of values.entries()) this.learn({ category, value }, text);
    }
  }

  /** The numbers of the categories that are scales. */
  get scales(): number[] {
    return this.dimensions.flatMap((dimension, category) => (dimension === undefined ? [] : category));
  }

  /** False if no value can start at this word, however it is spelled. Most words are ruled out so, at little cost. */
  mayStartValue({ text, number }: Word): boolean {
    return (
      number !== undefined ||
      this.openings.has(openingOf(text)) ||
      (this.byMinutes.size > 0 && /^\d|noon|midnight/.test(text))
    );
  }

  /** The value at a rank of a scale, counting from 0. */
  itemAt(category: number, rank: number): Item {
    return { category, value: this.categories[category].units?.place.indexOf(rank) ?? -1 };
  }

  private learn(item: Item, text: string): void {
    const listed = wordsOf(text);
    const words = listed.length > 1 && ['the', 'a', 'an'].includes(listed[0].text) ? listed.slice(1) : listed;
    this.longestValue = Math.max(this.longestValue, listed.length + 1);
    this.exact.add(keyOf(listed), item);
    this.loose.add(looseKeyOf(words), item);
    for (const key of [keyOf(listed), ...words.map((_word, at) => keyOf(words.slice(at)))]) {
      for (let length = 1; length <= 3; length++) this.openings.add(openingOf(key, length));
    }
    const numbers = words.flatMap(({ number }) => number ?? []);
    const minutes = minutesOf(text);
    if (minutes !== undefined) this.byMinutes.add(minutes, item);
    else if (this.dimensions[item.category] !== undefined && numbers.length === 1) this.byNumber.add(numbers[0], item);
    if (numbers.length > 0 || words.length === 0) return;
    const last = singular(words[words.length - 1].text);
    for (const root of [last, last.replace(/(?<=...)[aeoy]$/, ''), ...rootsOf(last)])
      this.derived.add(
        keyOf(words, () => root),
        item,
      );
    if (words.length > 1)
      for (const word of words) if (/^\p{Lu}.../u.test(word.written)) this.partOfName.add(word.text, item);
  }
}
