// Gathers what a comparison needs from the words around it.
import { compare, extreme } from './comparisons.js';
import { differenceBefore, isUnit, takeDifferenceAfter } from './differences.js';
import { isPartOfName } from './mentions.js';
import { unitOf } from './scales.js';
import type { Found, Meaning, Sentence } from './sentence.js';
import { type Word, wordsOf } from './words.js';

/** The scale that the clue names at its end, as in "… less than Bo in Age". */
export function takeNamedScale(sentence: Sentence): void {
  const { words, vocabulary } = sentence;
  if (!words.some(({ text }) => text === 'than')) return;
  for (const category of vocabulary.scales) {
    const ending = wordsOf(`in ${vocabulary.categories[category].name}`);
    vocabulary.meter.count(ending.length);
    const from = words.length - ending.length;
    if (!ending.every(({ text }, at) => words[from + at]?.text === text)) continue;
    sentence.mark(from, words.length, { symbol: '' });
    sentence.namedScale = category;
  }
}

/** Other ways to say a word of `COMPARATIVES`. */
const SYNONYMS: [RegExp, string][] = [
  [/^(prior to|in advance of|followed by)$/, 'before'],
  [/^(subsequent to|following|preceded by)$/, 'after'],
  [/^(beaten by|lost to)$/, 'behind'],
  [/^outweigh/, 'heavier'],
  [/^outscore/, 'more'],
  [/^(more|most) (recent(ly)?|modern)$|^(less|least) ancient$/, 'later'],
  [/^(less|least) (recent(ly)?|modern)$|^(more|most) ancient$/, 'earlier'],
  [/^(more|most) (affordable|inexpensive|cheap(ly)?)$/, 'cheaper'],
  [/^(less|least) (affordable|inexpensive|cheap(ly)?)$/, 'dearer'],
];

const BEARING = /^(up|down|north|south|east|west)$/;
const QUALITY =
  /^(?!costly|family|expensive|distant)(\w+ly|\w{3,}(able|ible|ient|ous|ive|ful|ior)|young|slow|short|small|light)$/;

/** "More slowly" and "higher up" turn the plain word, in a way that perhaps only the puzzle can settle. */
function wordOfComparison({ vocabulary }: Sentence, said: string, following: readonly Word[]): string {
  const phrases = [said, `${said} ${following[0]?.text}`];
  const synonym = SYNONYMS.find(([pattern]) => phrases.some((phrase) => pattern.test(phrase)));
  const last = following.at(-1);
  if (synonym || last === undefined || vocabulary.isKeyword(last)) return synonym?.[1] ?? said;
  if (BEARING.test(last.text) && said !== 'less') return last.text;
  return BEARING.test(last.text) || QUALITY.test(last.text) ? `${said} ${last.text}` : said;
}

export function comparison(found: Found): Meaning {
  const { sentence, groups, to } = found;
  const inside = sentence.words.slice(found.from, to);
  const gap = groups.gap ? inside.slice(1, -1) : [];
  const word = wordOfComparison(sentence, groups.word ?? '', gap);
  const leading = groups.directly ? undefined : differenceBefore(sentence, found.from);
  found.from = leading?.from ?? found.from;
  const difference = groups.directly ? { by: 1, unit: 'place' } : (leading ?? takeDifferenceAfter(sentence, to));
  // The unit may follow, as in "2 more hours than".
  const isUnitInGap = difference !== undefined && gap.length > 0 && isUnit(sentence.vocabulary, gap[0]);
  const unit = difference?.unit ?? (isUnitInGap ? unitOf(gap[0]) : undefined);
  const before = [1, 2]
    .filter((back) => sentence.isFree(found.from - back, found.from))
    .map((back) => sentence.words[found.from - back]);
  const cues = [...inside, ...before];
  return { symbol: 'R', of: compare(sentence, { word, cues, by: difference?.by, unit, named: sentence.namedScale }) };
}

export function superlative({ sentence, groups, from, to }: Found): Meaning {
  const said = groups.word ?? '';
  if (said === 'best' && isPartOfName(sentence, to - 1)) return { symbol: '' };
  const following = sentence.words.slice(to, to + 2);
  const word = wordOfComparison(sentence, said, /^(most|least)$/.test(said) ? following.slice(0, 1) : []);
  const cues = [...following, ...sentence.words.slice(Math.max(0, from - 2), from)];
  return { symbol: 'M', item: extreme(sentence, word, cues, Number(groups.nth ?? 1)) };
}
