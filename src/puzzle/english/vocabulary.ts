// What one puzzle's categories give the reader to go on.

import { addTo } from '../../language/groups.js';
import type { Category, Item } from '../grid/model.js';
import { Meter } from '../limits.js';
import { once, remembering } from '../remembering.js';
import { MEN, PEOPLE, WOMEN } from './lexicon.js';
import { type Dimension, dimensionOf, unitOf } from './scales.js';
import { spellingsOf } from './spellings.js';
import { keywordsOf, type Word, wordsOf } from './words.js';

const AGE_WORDS = ['year', 'old', 'aged'];

const LINE_WORDS = ['house', 'position', 'place', 'seat', 'spot', 'order', 'chair', 'lane', 'stall', 'booth', 'locker'];
const CIRCLE =
  /\b(?:round|circular) table|\b(?:a?round|at) (?:a|the) (?:camp)?fire|\ba?round (?:a|the) (?:\w+ )?table|\bin a (?:circle|ring)\b/i;
const OPENS_DESCRIPTION = /^(who|whose|that|which|with|from|in|on|at|for|about|\w+ed|\w+ing)$/;

/** A short stem keeps its "e", so that "hat" is no form of "hate". */
const stemOf = /* @__PURE__ */ remembering((word) =>
  word
    .replace(/^(.?[^aeiou][aeiou][^aeiouwxy])(ed|ing)$/, '$1e')
    .replace(/(?<=....)e$|(?<=...)(ied|ing|ed|ie|ic|y)$/, '')
    .replace(/(?<=..)(.)\1$/, '$1'),
);

/** The categories that list people's names. */
function peopleIn(categories: readonly Category[]): number[] {
  const holdsPeople = ({ name, values }: Category): boolean => {
    const keywords = keywordsOf(name);
    const noun = keywords.at(-1) ?? '';
    const known = values.filter((value) => MEN.has(value.toLowerCase()) || WOMEN.has(value.toLowerCase())).length;
    const isNamed = (keywords.length < 3 && PEOPLE.has(noun)) || /^(1 )?name$/.test(keywords.join(' '));
    return isNamed || (/(er|or|ist|ant|ent|ian)$/.test(noun) ? known > 0 : 2 * known > values.length);
  };
  const capitalised = [...categories.keys()].filter(
    (at) => !categories[at].amounts && /^\p{Lu}/u.test(categories[at].values[0]),
  );
  return capitalised.filter((at) => holdsPeople(categories[at]));
}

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
  /** The scales that may number the places in a line. */
  readonly places: readonly number[];
  /** For each category, the last word of its name. */
  readonly nouns: readonly (string | undefined)[];
  readonly people: readonly number[];
  /** The rows sit round a table, or the like. */
  readonly isCircle: boolean;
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

  private readonly wordsOfValues = once(
    () => new Set(this.categories.flatMap(({ values }) => wordsOf(values.join(' ')).map(({ text }) => text))),
  );
  /** Words that several clues use, or that one uses for a row, as in "the vessel that sank". */
  private readonly wordingOfClues = once(() => {
    const [seen, own] = [new Set<string>(), new Set<string>()];
    for (const { text } of this.clues) {
      this.meter.count(text.length);
      const words = wordsOf(text);
      const stems = words.map(({ keyword }) => stemOf(keyword));
      for (const [at, stem] of stems.entries())
        if (seen.has(stem) || (words[at - 1]?.text === 'the' && OPENS_DESCRIPTION.test(words[at + 1]?.text ?? '')))
          own.add(stem);
      for (const stem of stems) seen.add(stem);
    }
    return own;
  });

  constructor(
    readonly categories: readonly Category[],
    readonly story = '',
    readonly clues: readonly { readonly text: string }[] = [],
    /** Counts all the reading that is done with it. */
    readonly meter = new Meter(),
  ) {
    this.rows = categories[0].values.length;
    this.nouns = categories.map(({ name }) => keywordsOf(name).at(-1));
    this.people = peopleIn(categories);
    this.isCircle = CIRCLE.test(story) || clues.some(({ text }) => CIRCLE.test(text));
    this.dimensions = categories.map((category) => category.amounts && dimensionOf(category));
    this.keywords = categories.map(({ name, values }, category) => {
      const dimension = this.dimensions[category];
      if (dimension === undefined) return new Set(keywordsOf(name));
      this.scales.push(category);
      const units = wordsOf(values[0]).filter(({ number }) => number === undefined);
      return new Set([...keywordsOf(name), ...units.map(unitOf), ...(dimension === 'age' ? AGE_WORDS : [])]);
    });
    this.places = this.scales.filter((scale) => LINE_WORDS.some((word) => this.keywords[scale].has(word)));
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

  isOwnWording(word: Word): boolean {
    return this.isTheme(word) || this.wordingOfClues().has(stemOf(word.keyword));
  }

  isInValue({ text }: Word): boolean {
    return this.wordsOfValues().has(text);
  }

  /** Whether the story or a category's name fits. */
  tellsOf(pattern: RegExp): boolean {
    return pattern.test(this.story) || this.categories.some(({ name }) => pattern.test(name));
  }

  itemsOf(category: number): Item[] {
    return Array.from({ length: this.rows }, (_none, value) => ({ category, value }));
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
