// Tells which category a question asks for.

import { preferring } from '../../language/groups.js';
import { POSITION } from '../grid/model.js';
import { isIn, LINKS, PEOPLE } from './lexicon.js';
import { STEPS } from './scales.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { rootsOf, wordsOf } from './words.js';

/** Question words, and the names of the categories that they ask for. */
const ASKED_FOR: [RegExp, RegExp][] = [
  [/\bhow old\b/, /^age$/],
  [/\bhow (much|expensive)\b/, /^(price|cost|dollar|[€£])$/],
  [/\bhow (tall|high)\b/, /^height$/],
  [/\bhow (long|far)\b/, /^(length|duration|distance|time|minute|hour|mile)$/],
  [/\bwhen\b/, /^(time|day|date|month|year|birthday)$/],
  [/\bwhere\b.*\b(finish|rank|place|come$)|\b(what|which) position/, /^(place|rank|position)$/],
  [/\bwhere\b/, /^(city|town|hometown|country|location|room|destination)$/],
  [/\b(what|which) animal/, /^pet$/],
  [
    /\bwho(m|se)?\b|\bwhich (person|1)\b|\bwhat .*\bname\b/,
    /^(name|girl|boy|man|men|woman|women|child|kid|friend|owner|nationality)$/,
  ],
];
const NOUN_ASKED_FOR =
  /\b(?:(?:which|what|how many) (?!(?:is|was|are|were|does|did|do|will|has)\b)(?:\w+ of )?|what (?:is|was) the (?=\w+ of))(\p{L}+)/u;

/** The categories whose values the clues put after a verb of the question. */
function categoriesAfterVerb(sentence: Sentence, among: readonly number[]): number[] {
  const { clues, categories, meter } = sentence.vocabulary;
  const verb = sentence.words.findLast((word, at) => sentence.isFree(at) && isIn(LINKS, word))?.text;
  meter.count(clues.length * among.length);
  if (verb === undefined) return [];
  const afterVerb = new RegExp(`\\b${verb}\\w* (?:the |an? )?(.*)`);
  const objects = clues.flatMap(({ text }) => afterVerb.exec(text)?.[1] ?? []);
  return among.filter((at) =>
    categories[at].values.some((value) => objects.some((object) => object.startsWith(value))),
  );
}

/** The words that may name what is asked for. Those that describe a value, as in "the tea drinker", do not. */
function cuesIn(sentence: Sentence): string[] {
  const values = sentence.values();
  return sentence.words.flatMap((word, at) => {
    const near = values.filter(({ from, to }) => at >= from - 2 && at <= to).map(({ item }) => item.category);
    const cues = sentence.isFree(at) ? [word.keyword, ...rootsOf(word.text)] : [];
    return cues.filter((cue) => !near.some((category) => sentence.vocabulary.keywords[category]?.has(cue)));
  });
}

/** POSITION for a place in the line, or undefined for the whole row. `given` is the category of the row's value. */
export function askedCategory(sentence: Sentence, given: number | undefined, isLine: boolean): number | undefined {
  const { categories, keywords, dimensions, people } = sentence.vocabulary;
  const others = [...categories.keys()].filter((category) => category !== given);
  const text = sentence.text().replace(/\b(the|a) \w+ (who|whose|which|where)\b/g, '');
  const cues = cuesIn(sentence);
  const cued = (among: number[]): number[] => {
    const scores = among.map((category) => cues.filter((cue) => keywords[category].has(cue)).length);
    return among.filter((_category, at) => scores[at] > 0 && scores[at] === Math.max(...scores));
  };
  const [noun] = wordsOf(NOUN_ASKED_FOR.exec(text)?.[1] ?? '');
  const isCount = text.includes('how many');
  const byNoun = others.filter((at) => noun && keywords[at].has(noun.keyword) && (!isCount || dimensions[at]));
  if (byNoun.length === 1) return byNoun[0];
  if (isCount) throw new NotUnderstood();
  if (isLine && STEPS.test(noun?.keyword ?? '')) return POSITION;

  const isWho = noun !== undefined && (isIn(PEOPLE, noun) || /\bwhich of the/.test(text));
  const asked = ASKED_FOR.find(([question]) => question.test(isWho ? 'who' : text))?.[1];
  const byName = others.find((category) => [...keywords[category]].some((word) => asked?.test(word)));
  if (asked?.test('name')) {
    if (given === people[0] && people.length === 1) throw new NotUnderstood();
    const isCapitalised = (at: number): boolean => !dimensions[at] && /^\p{Lu}/u.test(categories[at].values[0]);
    return others.find((category) => people.includes(category)) ?? byName ?? others.find(isCapitalised);
  }
  if (byName !== undefined) return byName;
  if (isLine && /\bwhere\b/.test(text)) return POSITION;

  const things = preferring(others, (category) => !people.includes(category));
  const isOwned = sentence.words.some(({ isPossessive }, at) => isPossessive && at === sentence.words.length - 2);
  const isSpecific = isOwned || noun !== undefined || /\b(how|when|where)\b/.test(text);
  const guesses = isSpecific ? [cued(things)] : [cued(things), categoriesAfterVerb(sentence, things), things];
  const found = guesses.find(({ length }) => length === 1)?.[0];
  // It may ask for something that no category holds.
  if (isSpecific && found === undefined) throw new NotUnderstood();
  return found;
}
