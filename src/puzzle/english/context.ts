// Tells which category is meant by a value that is in several.
import type { Item } from '../grid/model.js';
import { unitOf } from './scales.js';
import type { Sentence } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';
import { rootsOf, type Word, wordsOf } from './words.js';

const STARTS_PHRASE = /^(who|whose|and|or|nor|than|left|right|,)$/;
const FUNCTION_WORD =
  /^(an?|the|is|was|are|were|has|had|not|does|did|will|and|or|nor|but|of|in|on|at|to|than|between|who|\P{L}.*)$/u;

function pointsTo({ keywords }: Vocabulary, category: number, cue: Word): boolean {
  return [cue.keyword, unitOf(cue), ...rootsOf(cue.text)].some((key) => keywords[category].has(key));
}

/** Whether the clues bring in the other names of a category only with its own words, as "whose child is Tom". */
function isAlwaysIntroduced(vocabulary: Vocabulary, { category, value }: Item, rivals: readonly Item[]): boolean {
  const isOwnWord = (word: Word): boolean =>
    rivals.every((rival) => pointsTo(vocabulary, rival.category, word) === (rival.category === category));
  const { categories, clues, introductions, meter } = vocabulary;
  const hasOwnWord = ({ text }: { text: string }): boolean => {
    meter.count(text.length);
    return wordsOf(text).some(isOwnWord);
  };
  const key = `${category}:${value} among ${rivals.map((rival) => rival.category)}`;
  if (!introductions.has(key)) {
    meter.count(clues.length * vocabulary.rows);
    const uses = categories[category].values
      .map((name) => clues.filter(({ text }) => text.includes(name)))
      .filter((naming, at) => at !== value && naming.length > 0);
    introductions.set(key, uses.length > 1 && [...new Set(uses.flat())].every(hasOwnWord));
  }
  return introductions.get(key) as boolean;
}

/** Those of the items that the words around the value point to, the nearest first: `red hair`, `whose child is Alice`. */
export function narrowByContext(sentence: Sentence, from: number, to: number, items: readonly Item[]): readonly Item[] {
  const { words, vocabulary } = sentence;
  let start = from;
  while (from - start < 5 && sentence.isFree(start - 1) && !STARTS_PHRASE.test(words[start].text)) start--;
  const before = words.slice(start, from);
  const pointedTo = (cues: readonly Word[]): readonly Item[] => {
    vocabulary.meter.count(items.length * cues.length);
    const scores = items.map(({ category }) => cues.filter((cue) => pointsTo(vocabulary, category, cue)).length);
    return items.filter((_item, at) => scores[at] === Math.max(...scores));
  };
  for (const cues of [words.slice(to, to + 1), before.slice(-1), before]) {
    const pointed = pointedTo(cues);
    if (pointed.length < items.length) return pointed;
  }
  if (!words[from].isCapitalised || pointedTo(words).length < items.length) return items;
  const bare = items.filter((item) => !isAlwaysIntroduced(vocabulary, item, items));
  return bare.length > 0 ? bare : items;
}

/** A description such as "cat lover" means the same in every clue. A value with none may not. */
export function choiceKey({ words }: Sentence, from: number, to: number, items: readonly Item[]): string {
  const isDescribed = words[from - 1]?.text === 'the' && !FUNCTION_WORD.test(words[to]?.text ?? 'the');
  const meanings = items.map(({ category, value }) => `${category}:${value}`);
  return isDescribed ? `shared ${meanings} ${words[to].text}` : `value at ${from}`;
}
