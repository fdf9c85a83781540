// What one puzzle's categories give the reader to go on.

import type { Category, Item } from '../grid/model.js';
import { addTo } from '../groups.js';
import { Meter } from '../limits.js';
import { once } from '../remembering.js';
import { type Dimension, dimensionOf, unitOf } from './scales.js';
import { spellingsOf } from './spellings.js';
import { keywordsOf, type Word, wordsOf } from './words.js';

const AGE_WORDS = ['year', 'old', 'aged'];

const stemOf = (word: string): string => word.replace(/(ing|ed|e|ic|y)$/, '').replace(/(.)\1$/, '$1');

/** Its indexes find values by the keys that `spellingsOf` gives. */
export class Vocabulary {
  readonly exact = new Map<string, Item[]>();
  readonly loose = new Map<string, Item[]>();
  readonly derived = new Map<string, Item[]>();
  readonly partOfName = new Map<string, Item[]>();
  /** Only the values of scales. */
  readonly byNumber = new Map<number, Item[]>();
  readonly byMinutes = new Map<number, Item[]>();
  /** For each category: the words of its name, and the units of its values. */
  readonly keywords: ReadonlySet<string>[];
  /** For each category that is a scale. */
  readonly dimensions: (Dimension | undefined)[];
  /** The numbers of the categories that are scales. */
  readonly scales: number[] = [];
  readonly rows: number;
  longestValue = 1;
  /** What `context.ts` has found out from all the clues, so that it reads them once and not for each mention. */
  readonly introductions = new Map<string, boolean>();
  /** For each opening, the letters in the longest value that has it. */
  private readonly reach = new Map<number, number>();
  private readonly capitalsKept: boolean[] = [];
  private readonly wordsOfStory = once(() => new Set(wordsOf(this.story).map((word) => word.keyword)));
  private readonly themes = once(
    () => new Set([this.wordsOfStory(), ...this.keywords].flatMap((words) => Array.from(words, stemOf))),
  );

  constructor(
    readonly categories: readonly Category[],
    readonly story = '',
    readonly clues: readonly { readonly text: string }[] = [],
    /** Counts all the reading that is done with it. */
    readonly meter = new Meter(),
  ) {
    this.rows = categories[0].values.length;
    this.dimensions = categories.map((category) => category.amounts && dimensionOf(category));
    this.keywords = categories.map(({ name, values }, category) => {
      const dimension = this.dimensions[category];
      if (dimension === undefined) return new Set(keywordsOf(name));
      this.scales.push(category);
      const units = wordsOf(values[0]).filter(({ number }) => number === undefined);
      return new Set([...keywordsOf(name), ...units.map(unitOf), ...(dimension === 'age' ? AGE_WORDS : [])]);
    });
    categories.forEach(({ values }, category) => {
      for (let value = 0; value < values.length; value++) this.learn({ category, value }, values[value]);
    });
  }

  isKeyword({ keyword }: Word): boolean {
    return this.keywords.some((known) => known.has(keyword));
  }

  isInStory({ keyword }: Word): boolean {
    return this.wordsOfStory().has(keyword);
  }

  /** Whether the story or a category's name has some form of the word, as `Allergies` has of `allergic`. */
  isTheme({ keyword }: Word): boolean {
    return this.themes().has(stemOf(keyword));
  }

  /** Whether a value is listed with a capital, and the clues mostly write its category's values so. */
  needsCapital({ category, value }: Item): boolean {
    const { values } = this.categories[category];
    if (values[value][0] === values[value][0].toLowerCase()) return false;
    this.capitalsKept[category] ??=
      2 * values.filter((listed) => this.clues.some(({ text }) => text.includes(listed))).length >= values.length;
    return this.capitalsKept[category];
  }

  /** At most how many letters a value that starts at this word has, however it is spelled. For most words, 0. */
  reachOf({ text, number, opening }: Word): number {
    const mayBeAmount = number !== undefined || (this.byMinutes.size > 0 && /^\d|noon|midnight/.test(text));
    return mayBeAmount ? Number.POSITIVE_INFINITY : (this.reach.get(opening) ?? 0);
  }

  listed({ category, value }: Item): string {
    return this.categories[category].values[value];
  }

  private learn(item: Item, value: string): void {
    this.meter.count(value.length);
    const { exact, loose, derived, partsOfName, number, minutes, openings, wordCount } = spellingsOf(value);
    this.longestValue = Math.max(this.longestValue, wordCount + 1);
    addTo(this.exact, exact, item);
    addTo(this.loose, loose, item);
    for (const key of derived) addTo(this.derived, key, item);
    for (const key of partsOfName) addTo(this.partOfName, key, item);
    if (minutes !== undefined) addTo(this.byMinutes, minutes, item);
    else if (number !== undefined && this.dimensions[item.category] !== undefined) addTo(this.byNumber, number, item);
    // A mention may add a plural ending.
    const letters = Math.max(exact.length, loose.length) + 2;
    for (const opening of openings) this.reach.set(opening, Math.max(letters, this.reach.get(opening) ?? 0));
  }
}
