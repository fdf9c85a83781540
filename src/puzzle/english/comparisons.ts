// Reads "14 years older than" and the like: in which category, which way round, and by how much.
import { type Category, type Clue, type Item, POSITION, risingValues } from '../grid/model.js';
import { differenceBefore, isUnit, takeDifferenceAfter } from './differences.js';
import { isPartOfName } from './mentions.js';
import { DIMENSIONS, type Dimension, isMeasure, unitOf } from './scales.js';
import { type Found, type Meaning, NotUnderstood, type Sentence } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';
import { type Word, wordsOf } from './words.js';

/** For each dimension that a word suits, whether it means more (1), less (-1) or either (0). */
type Sense = Partial<Record<Dimension | 'line', 1 | -1 | 0>>;

const SIZE: Sense = { amount: 1, height: 1, depth: 1 };
const MORE: Sense = { ...SIZE, money: 1, age: 1, tally: 1, speed: 1 };
const UNKNOWN: Sense = Object.fromEntries([...DIMENSIONS, 'line'].map((dimension) => [dimension, 0]));

/** A sense, then the comparatives and superlatives that have it, and then those of the opposite one. */
const SENSES: [Sense, string, string][] = [
  [MORE, 'more most greater greatest larger largest bigger biggest', 'less least fewer fewest smaller smallest'],
  [
    SIZE,
    'longer longest farther further farthest furthest taller tallest heavier heaviest wider widest deeper deepest louder loudest hotter hottest warmer warmest thicker',
    'short shorter shortest lighter lightest narrower shallower quieter quietest colder coldest cooler thinner',
  ],
  [{ money: 1 }, 'dearer pricier costlier richer richest', 'cheaper cheapest poorer poorest'],
  [{ ...MORE, rank: 0, depth: 0 }, 'higher highest', 'lower lowest'],
  [
    { time: 1, rank: 1, line: 1 },
    'after later latest follows followed',
    'before earlier earliest sooner precedes preceded',
  ],
  [{ age: 1, time: -1 }, 'older oldest elder eldest', 'younger youngest newer newest'],
  [{ ...UNKNOWN, rank: -1, tally: 1 }, 'better best ahead front beat beats defeated', 'worse worst behind'],
  [{ ...UNKNOWN, rank: -1, speed: 1 }, 'faster fastest quicker quickest', 'slower slowest'],
  [{ ...UNKNOWN, height: 1, depth: -1, money: 1, tally: 1 }, 'above up top', 'below down bottom'],
  [UNKNOWN, 'beyond', 'closer closest nearer nearest'],
  [UNKNOWN, 'north', 'south'],
  [UNKNOWN, 'east', 'west'],
];

/** `family` is the same for a word and its opposite, whose `sign` is -1. */
export const COMPARATIVES = new Map(
  SENSES.flatMap(([sense, ...sides], row) =>
    sides.flatMap((words, side) =>
      words.split(' ').map((word) => [word, { sense, sign: side ? -1 : 1, family: `${row}` }] as const),
    ),
  ),
);

interface Comparison {
  readonly word: string;
  /** The words that may name what is compared: a unit, the noun in "more votes than", the verb before. */
  readonly cues: readonly Word[];
  readonly by?: number;
  readonly unit?: string;
  /** The category, if the clue ends with "in" and its name. */
  readonly named?: number;
}

const MONEY =
  /^(\p{Sc}|dollar|cent|euro|cost|pay|paid|spen[dt]|charge[ds]?|price|expensive|sold|sell|worth|earn(ed)?)$/u;
const STEPS = /^(place|spot|position|house|seat|rank|step|slot|door)$/;

const isSize = (sense: Sense): boolean => sense.amount === 1 && sense.money === undefined;

function preferring<Option>(options: readonly Option[], test: (option: Option) => boolean): readonly Option[] {
  return options.some(test) ? options.filter(test) : options;
}

/** The unit to measure a difference in, if the category knows the one given. */
function unitIn({ categories, keywords }: Vocabulary, category: number, unit = ''): string | undefined {
  if (Object.hasOwn(categories[category].units ?? {}, unit)) return unit;
  return STEPS.test(unit) && !keywords[category].has(unit) ? 'place' : undefined;
}

function admitsDifference(vocabulary: Vocabulary, category: number, { by, unit }: Comparison): boolean {
  if (by === undefined) return true;
  const { amounts = [], units } = vocabulary.categories[category];
  const known = unitIn(vocabulary, category, unit);
  // Days cannot be measured in a scale of months.
  const isForeign = known === undefined && isMeasure(unit) && Object.keys(units ?? {}).some(isMeasure);
  if (isForeign && !vocabulary.keywords[category].has(unit ?? '')) return false;
  const measured = units?.[known ?? ''] ?? amounts;
  return measured.some((a) => measured.some((b) => Math.abs(a - b - by) < 1e-6));
}

/** Whether a word of this sense means more of a category (1), less (-1) or either (0). */
function directionIn(vocabulary: Vocabulary, category: number, sense: Sense, { cues, unit }: Comparison): number {
  const dimension = vocabulary.dimensions[category] ?? 'line';
  const isTimed = vocabulary.categories[category]?.units?.minute !== undefined;
  const isRace = sense.speed === 1 || cues.some(({ text }) => /^(finish|arriv)e[ds]$/.test(text));
  if (isTimed && sense.rank === -1 && isRace) return -1;
  const suited = sense[dimension];
  if (suited !== undefined) return suited;
  // Who was born later has a lower age, and who has stayed longer came in an earlier year.
  if (dimension === 'age' && sense.time === 1) return cues.some(({ text }) => text === 'born') ? -1 : 0;
  const isSpan = isSize(sense) || (/^(year|month)$/.test(unit ?? '') && cues.some(({ text }) => text === 'of'));
  if (dimension === 'time' && !isTimed && isSpan) return 0;
  // Of any other scale that it does not suit, as "before" of minutes, a word still has its plain sense.
  return sense.age === 1 && sense.time === -1 ? 0 : (sense.amount ?? sense.time ?? sense.money ?? 0);
}

/** The category compared, or POSITION for the line, and whether the first row has more of it. */
function resolve({ vocabulary, choose }: Sentence, comparison: Comparison): { category: number; isMore: boolean } {
  const { word, cues, unit, named } = comparison;
  const { sense, sign, family } = COMPARATIVES.get(word) ?? { sense: UNKNOWN, sign: 1, family: word };
  const dimension = (category: number): keyof Sense => vocabulary.dimensions[category] ?? 'line';
  const isCued = (category: number, cue: Word): boolean =>
    vocabulary.keywords[category]?.has(unitOf(cue)) ||
    vocabulary.keywords[category]?.has(cue.keyword.replace(/^weigh(ed)?$/, 'weight')) ||
    (dimension(category) === 'money' && MONEY.test(cue.keyword));
  const isMeasuredIn = (category: number, unit: string): boolean =>
    unitIn(vocabulary, category, unit) === unit || vocabulary.keywords[category].has(unit);

  let scales: readonly number[] = named === undefined ? vocabulary.scales : [named];
  scales = preferring(scales, (category) => admitsDifference(vocabulary, category, comparison));
  // "2 days longer" speaks of a length of stay sooner than of a date.
  const isDate = ({ units }: Category): boolean => units?.day !== undefined && units.month !== undefined;
  if (isSize(sense)) scales = preferring(scales, (category) => !isDate(vocabulary.categories[category]));
  if (unit !== undefined) scales = preferring(scales, (category) => isMeasuredIn(category, unit));
  scales = preferring(scales, (category) => sense[dimension(category)] !== undefined);
  for (const cue of cues) scales = preferring(scales, (category) => isCued(category, cue));
  const suited = scales.some((category) => sense[dimension(category)] || cues.some((cue) => isCued(category, cue)));
  const mayBeLine =
    sense.line !== undefined && named === undefined && !suited && (unit === undefined || STEPS.test(unit));
  const options = mayBeLine ? [...scales, POSITION] : scales;
  if (options.length === 0)
    throw new NotUnderstood(`"${word}" compares, but no category holds numbers, dates or times`);

  if (isSize(sense) && options.every((option) => dimension(option) === 'rank'))
    throw new NotUnderstood(`no category says what is "${word}"`);

  const category = choose(`shared scale of ${options}`, options);
  const direction =
    directionIn(vocabulary, category, sense, comparison) ||
    choose(`shared direction ${family} in ${category}`, [1, -1]);
  return { category, isMore: direction * sign > 0 };
}

function compare(sentence: Sentence, comparison: Comparison): (a: Item, b: Item) => Clue {
  const { vocabulary } = sentence;
  const { category, isMore } = resolve(sentence, comparison);
  const { by, unit: said = '' } = comparison;
  const unit = category === POSITION || by === undefined ? undefined : unitIn(vocabulary, category, said);
  const isRatio = said === 'time' || (said === 'percent' && vocabulary.dimensions[category] === 'money');
  if (isRatio && !vocabulary.keywords[category]?.has(said))
    throw new NotUnderstood('a ratio is not understood, only a difference');
  if (category !== POSITION && !admitsDifference(vocabulary, category, comparison)) {
    throw new NotUnderstood(`no two values of ${vocabulary.categories[category].name} differ by ${by}`);
  }
  return (first, second) => {
    const [a, b] = isMore ? [second, first] : [first, second];
    return category === POSITION ? { kind: 'left', a, b, by } : { kind: 'less', a, b, category, by, unit };
  };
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
