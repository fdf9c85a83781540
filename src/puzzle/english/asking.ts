// Tells which category a question asks for.
import { POSITION } from '../grid/model.js';
import { preferring } from '../groups.js';
import { isIn, LINKS } from './lexicon.js';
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
  [/\bwhere\b/, /^(city|town|country|location|place|room|destination)$/],
  [/\bwho(m|se)?\b|\bwhich (person|1)\b/, /^(name|girl|boy|man|men|woman|women|child|kid|friend|owner|nationality)$/],
];
const NOUN_ASKED_FOR = /\b(?:which|what|how many) (?!(?:is|was|are|were|does|did|do|will|has)\b)(?:\w+ of )?(\p{L}+)/u;

/** The categories whose values the clues put after a verb of the question. */
function categoriesAfterVerb(sentence: Sentence, among: readonly number[]): number[] {
  const { clues, categories, meter } = sentence.vocabulary;
  const verb = sentence.words.findLast((word, at) => sentence.isFree(at) && isIn(LINKS, word))?.text;
  meter.count(clues.length * among.length);
  const objects = verb
    ? clues.flatMap(({ text }) => new RegExp(`\\b${verb}\\w* (?:the |an? )?(.*)`).exec(text)?.[1] ?? [])
    : [];
  return among.filter((at) =>
    categories[at].values.some((value) => objects.some((object) => object.startsWith(value))),
  );
}

/** POSITION for a place in the line, or undefined for the whole row. `given` is the category of the row's value. */
export function askedCategory(sentence: Sentence, given: number | undefined, isLine: boolean): number | undefined {
  const { categories, keywords, dimensions, people } = sentence.vocabulary;
  const others = [...categories.keys()].filter((category) => category !== given);
  const text = sentence.text().replace(/\b(the|a) \w+ (who|whose|which|where)\b/g, '');
  const [noun] = wordsOf(NOUN_ASKED_FOR.exec(text)?.[1] ?? '');
  const byNoun = others.find((category) => noun && keywords[category].has(noun.keyword));
  if (byNoun !== undefined) return byNoun;
  if (isLine && STEPS.test(noun?.keyword ?? '')) return POSITION;

  const asked = ASKED_FOR.find(([question]) => question.test(text))?.[1];
  const byName = others.find((category) => [...keywords[category]].some((word) => asked?.test(word)));
  if (asked?.test('name')) {
    if (given === people[0] && people.length === 1) throw new NotUnderstood();
    const isCapitalised = (at: number): boolean => !dimensions[at] && /^\p{Lu}/u.test(categories[at].values[0]);
    return others.find((category) => people.includes(category)) ?? byName ?? others.find(isCapitalised);
  }
  if (byName !== undefined) return byName;
  if (isLine && /\bwhere\b/.test(text)) return POSITION;

  const cues = sentence.words
    .filter((_word, at) => sentence.isFree(at))
    .flatMap((word) => [word.keyword, ...rootsOf(word.text)]);
  const things = preferring(others, (category) => !people.includes(category));
  const cued = things.filter((category) => cues.some((cue) => keywords[category].has(cue)));
  const isSpecific = noun !== undefined || /\b(how|when|where)\b/.test(text);
  const [found] = [cued, ...(isSpecific ? [] : [categoriesAfterVerb(sentence, things), things])].filter(
    ({ length }) => length === 1,
  );
  // It may ask for something that no category holds.
  if (isSpecific && (found === undefined || text.includes('how many'))) throw new NotUnderstood();
  return found?.[0];
}
