// Reads "14 years older than" and "the oldest".
import { all, type Clue, type Item, oneOf, POSITION, risingValues } from '../grid/model.js';
import { differenceBefore, isUnit, takeBound, takeDifferenceAfter } from './differences.js';
import { isPartOfName } from './mentions.js';
import { isMeasure, unitOf } from './scales.js';
import { admitsDifference, type Comparison, resolve, unitIn } from './senses.js';
import { type Found, type Meaning, NOTHING, NotUnderstood, type Sentence } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';
import { textOf, type Word, wordsOf } from './words.js';

type Gap = Pick<Comparison, 'by' | 'unit' | 'bound'> & { readonly category: number };

/** That the first row has less than the second. "At most 2 less" may or may not mean "less". */
export function gapOf(sentence: Sentence, { category, by, unit, bound }: Gap): (a: Item, b: Item) => Clue {
  const less = (a: Item, b: Item, by?: number): Clue =>
    category === POSITION
      ? { kind: 'left', a, b, by }
      : { kind: 'less', a, b, category, by, unit: by ? unit : undefined };
  if (bound === undefined || by === undefined) return (a, b) => less(a, b, by);
  const isStrict = /most|less/.test(bound) && sentence.prefer('shared sense of at most', [false, true]);
  return (a, b) =>
    all([
      ...(isStrict ? [less(a, b)] : []),
      { kind: 'measure', rule: 'below', items: [a, b], category, unit, bound, by },
    ]);
}

/** A unit that the scale does not know may count its last decimal place, as points do in .275. */
function inDecimals(vocabulary: Vocabulary, category: number, comparison: Comparison): Comparison {
  const { by = 0, unit } = comparison;
  if (unit === undefined || isMeasure(unit) || admitsDifference(vocabulary, category, comparison)) return comparison;
  const decimals = /\.(\d+)$/.exec(vocabulary.categories[category].values[0])?.[1].length ?? 0;
  return vocabulary.keywords[category].has(unit) ? comparison : { ...comparison, by: by / 10 ** decimals };
}

function compare(sentence: Sentence, said: Comparison): (a: Item, b: Item) => Clue {
  const { vocabulary } = sentence;
  const { category, isMore } = resolve(sentence, said);
  const comparison = inDecimals(vocabulary, category, said);
  const { by, bound, unit = '' } = comparison;
  const isRatio = unit === 'time' || (unit === 'percent' && vocabulary.dimensions[category] === 'money');
  if (isRatio && !vocabulary.keywords[category]?.has(unit))
    throw new NotUnderstood('a ratio is understood only as in "3 times as much as"');
  if (!admitsDifference(vocabulary, category, comparison))
    throw new NotUnderstood(`no two values of ${vocabulary.categories[category].name} differ by ${said.by}`);
  const less = gapOf(sentence, { category, by, bound, unit: unitIn(vocabulary, category, unit) });
  return (a, b) => (isMore ? less(b, a) : less(a, b));
}

export function checkPosition(number: number, { rows }: Vocabulary): void {
  if (!(number >= 1 && number <= rows)) throw new NotUnderstood(`there is no position ${number} among ${rows} rows`);
}

/** The value that a superlative picks out. `nth` is 2 for "the second oldest". */
export function extreme(sentence: Sentence, word: string, cues: readonly Word[], nth = 1): Item {
  const { category, isMore } = resolve(sentence, { word, cues });
  const { rows, categories } = sentence.vocabulary;
  checkPosition(nth, sentence.vocabulary);
  const rank = isMore ? rows - nth : nth - 1;
  return { category, value: category === POSITION ? rank : risingValues(categories[category])[rank] };
}

/** The scale that the clue names at its end, as in "… less than Bo in Age". */
export function takeNamedScale(sentence: Sentence): void {
  const { words, vocabulary } = sentence;
  if (!words.some(({ text }) => /^(than|apart|add|sum|times|parity)$/.test(text))) return;
  for (const category of [POSITION, ...vocabulary.scales]) {
    const ending = wordsOf(`in ${vocabulary.categories[category]?.name ?? 'position'}`);
    vocabulary.meter.count(ending.length);
    const from = words.length - ending.length;
    if (!ending.every(({ text }, at) => words[from + at]?.text === text)) continue;
    sentence.mark(from, words.length, NOTHING);
    sentence.namedScale = category;
  }
}

/** Other ways to say a word of `COMPARATIVES`. */
const SYNONYMS: [RegExp, string][] = [
  [/^(prior to|in advance of|followed by)$/, 'before'],
  [/^(subsequent to|following|preceded by)$/, 'after'],
  [/^(beaten by|lost to)$/, 'behind'],
  [/^over$/, 'above'],
  [/^(under|underneath|beneath)$/, 'below'],
  [/^ground$/, 'bottom'],
  [/^1th$/, 'earliest'],
  [/^last$/, 'latest'],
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
  // "Closer to Bo than to Cy" compares distances.
  if (/^(to|from) /.test(textOf(gap)) && gap.some(({ text }) => sentence.vocabulary.exact.has(text)))
    sentence.refuse(found.from, to);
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
  const said = {
    word,
    cues,
    by: difference?.by,
    unit,
    bound: takeBound(sentence, found.from),
    named: sentence.namedScale,
  };
  return { kind: 'relation', of: compare(sentence, said) };
}

export function superlative({ sentence, groups, from, to }: Found): Meaning {
  const said = groups.word ?? '';
  if (sentence.words[from - 1]?.isPossessive) sentence.refuse(from, to);
  if (said === 'best' && isPartOfName(sentence, to - 1)) return NOTHING;
  const following = sentence.words.slice(to, to + (sentence.free(to) === 'or' ? 5 : 2));
  const word = wordOfComparison(sentence, said, /^(most|least)$/.test(said) ? following.slice(0, 1) : []);
  const cues = [...following, ...sentence.words.slice(Math.max(0, from - 2), to)];
  const nth = (place: number): Item => extreme(sentence, word, cues, place);
  if (groups.count === undefined) return { kind: 'value', item: nth(Number(groups.nth ?? 1)) };
  checkPosition(Number(groups.count), sentence.vocabulary);
  const items = Array.from({ length: Number(groups.count) }, (_none, at) => nth(at + 1));
  return { kind: 'property', of: (a) => oneOf(a, items) };
}
