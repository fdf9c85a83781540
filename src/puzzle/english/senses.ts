// Tells what a word such as "older" compares: in which category, and which way round.

import { preferring } from '../../language/groups.js';
import { type Bound, type Category, POSITION } from '../grid/model.js';
import { DIMENSIONS, type Dimension, isMeasure, STEPS, unitOf } from './scales.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { spellingsOf } from './spellings.js';
import type { Vocabulary } from './vocabulary.js';
import type { Word } from './words.js';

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

export interface Comparison {
  readonly word: string;
  /** The words that may name what is compared: a unit, the noun in "more votes than", the verb before. */
  readonly cues: readonly Word[];
  readonly by?: number;
  readonly unit?: string;
  readonly bound?: Bound;
  /** The category, if the clue ends with "in" and its name. */
  readonly named?: number;
}

const MONEY =
  /^(\p{Sc}|dollar|cent|euro|cost|pay|paid|spen[dt]|charge[ds]?|price|expensive|sold|sell|worth|earn(ed)?)$/u;

const RANKS = /^(finish|rank|place|seed)(e?[ds]|ing)?$/;

const TOP_FIRST = /\b(league|standings|ranking|leaderboard|tournament|from the top|top to bottom)/i;

const isSize = (sense: Sense): boolean => sense.amount === 1 && sense.money === undefined;

/** The unit to measure a difference in, if the category knows the one given. */
export function unitIn({ categories, keywords }: Vocabulary, category: number, unit = ''): string | undefined {
  if (category === POSITION) return undefined;
  if (Object.hasOwn(categories[category].units ?? {}, unit)) return unit;
  return STEPS.test(unit) && !keywords[category].has(unit) ? 'place' : undefined;
}

/** Days cannot be measured in a scale of months. */
export function isForeign(vocabulary: Vocabulary, category: number, unit = ''): boolean {
  const isOwn = unitIn(vocabulary, category, unit) !== undefined || vocabulary.keywords[category].has(unit);
  return !isOwn && isMeasure(unit) && Object.keys(vocabulary.categories[category].units ?? {}).some(isMeasure);
}

/** The amounts that a clue's own numbers can be set against. Those of dates and times mean nothing by themselves. */
export function amountsOf(vocabulary: Vocabulary, category: number, unit?: string): readonly number[] {
  if (category === POSITION) return vocabulary.itemsOf(POSITION).map(({ value }) => value + 1);
  const { name, values, amounts = [], units } = vocabulary.categories[category];
  const isDate = vocabulary.dimensions[category] === 'time' && amounts[0] !== spellingsOf(values[0]).number;
  if (isDate || isForeign(vocabulary, category, unit)) throw new NotUnderstood(`${name} does not hold such amounts`);
  return units?.[unitIn(vocabulary, category, unit) ?? ''] ?? amounts;
}

export function admitsDifference(vocabulary: Vocabulary, category: number, { by, unit, bound }: Comparison): boolean {
  if (by === undefined || category === POSITION) return true;
  if (isForeign(vocabulary, category, unit)) return false;
  const { amounts = [], units } = vocabulary.categories[category];
  const measured = units?.[unitIn(vocabulary, category, unit) ?? ''] ?? amounts;
  return bound !== undefined || measured.some((a) => measured.some((b) => Math.abs(a - b - by) < 1e-6));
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

/** The category compared, or POSITION for the line. */
export function scaleFor(sentence: Sentence, comparison: Comparison): number {
  const { vocabulary } = sentence;
  const { word, cues, unit, named } = comparison;
  if (named !== undefined) return named;
  const sense = COMPARATIVES.get(word)?.sense ?? UNKNOWN;
  const dimension = (category: number): keyof Sense => vocabulary.dimensions[category] ?? 'line';
  const isCued = (category: number, cue: Word): boolean =>
    vocabulary.keywords[category]?.has(unitOf(cue)) ||
    vocabulary.keywords[category]?.has(cue.keyword.replace(/^weigh(ed)?$/, 'weight')) ||
    (dimension(category) === 'money' && MONEY.test(cue.keyword));
  const isMeasuredIn = (category: number, unit: string): boolean =>
    unitIn(vocabulary, category, unit) === unit || vocabulary.keywords[category].has(unit);

  let { scales } = vocabulary;
  scales = preferring(scales, (category) => admitsDifference(vocabulary, category, comparison));
  // "2 days longer" speaks of a length of stay sooner than of a date.
  const isDate = ({ units }: Category): boolean => units?.day !== undefined && units.month !== undefined;
  if (isSize(sense)) scales = preferring(scales, (category) => !isDate(vocabulary.categories[category]));
  if (unit !== undefined) scales = preferring(scales, (category) => isMeasuredIn(category, unit));
  scales = preferring(scales, (category) => sense[dimension(category)] !== undefined);
  for (const cue of cues) scales = preferring(scales, (category) => isCued(category, cue));
  const isRanked = (category: number): boolean =>
    sense.height === 1 && dimension(category) === 'rank' && RANKS.test(vocabulary.nouns[category] ?? '');
  const suited = scales.some(
    (category) => sense[dimension(category)] || isRanked(category) || cues.some((cue) => isCued(category, cue)),
  );
  const mayBeLine = sense.line !== undefined && !suited && (unit === undefined || STEPS.test(unit));
  const isLine = mayBeLine && word === '' && cues.some(({ keyword }) => STEPS.test(keyword));
  sentence.speaksOfLine ||= isLine;
  const options = isLine ? [POSITION] : mayBeLine ? [...scales, POSITION] : scales;
  if (options.length === 0)
    throw new NotUnderstood(`"${word || unit}" compares, but no category holds numbers, dates or times`);

  if (isSize(sense) && options.every((option) => dimension(option) === 'rank'))
    throw new NotUnderstood(`no category says what is "${word}"`);

  return sentence.choose(`shared scale of ${options}`, options);
}

/** In a ranking the best comes first, and in a building the lowest. */
function likelyDirection({ vocabulary }: Sentence, category: number, sense: Sense, { word, cues }: Comparison): number {
  if (/^(better|best|beats?|wors[et])$/.test(word) && vocabulary.categories[category]?.units?.minute) return -1;
  if (category !== POSITION && vocabulary.dimensions[category] !== 'rank') return 0;
  const isRanking = [vocabulary.nouns[category], ...cues.map(({ text }) => text)].some((cue = '') => RANKS.test(cue));
  if (sense.rank === -1 || (sense.height === 1 && (isRanking || vocabulary.tellsOf(TOP_FIRST)))) return -1;
  return sense.height === 1 && category === POSITION && /\b(floor|storey)s?\b/i.test(vocabulary.story) ? 1 : 0;
}

/** The category compared, and whether the first row has more of it. */
export function resolve(sentence: Sentence, comparison: Comparison): { category: number; isMore: boolean } {
  const { sense = UNKNOWN, sign = 1, family = comparison.word } = COMPARATIVES.get(comparison.word) ?? {};
  const category = scaleFor(sentence, comparison);
  const key = `shared direction ${family} in ${category}`;
  const likely = likelyDirection(sentence, category, sense, comparison);
  const direction =
    directionIn(sentence.vocabulary, category, sense, comparison) ||
    (likely ? sentence.prefer(`${key} from ${likely}`, [likely, -likely]) : sentence.choose(key, [1, -1]));
  return { category, isMore: direction * sign > 0 };
}
