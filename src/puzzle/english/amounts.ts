// The phrases that do arithmetic on a scale or on positions: "over 12", "twice", "total 40", "odd", "10 years apart".
import { isWithin } from '../grid/meaning.js';
import { amountsIn, type Bound, type Clue, type Item, type Measure, not, oneOf, POSITION } from '../grid/model.js';
import { comparison } from './comparisons.js';
import { isAmountAt, takeAmount } from './differences.js';
import { distance } from './places.js';
import { admitsDifference, amountsOf, COMPARATIVES, type Comparison, resolve, scaleFor, unitIn } from './senses.js';
import { assumed, type Found, type Meaning, NotUnderstood, type Sentence } from './sentence.js';
import type { Word } from './words.js';

/** Any word of the clue but a value may name the scale. */
const cuesIn = ({ words, taken }: Sentence): Word[] => words.filter((_word, at) => taken[at]?.kind !== 'value');

function scaleOfClue(sentence: Sentence, said: Partial<Comparison> = {}): number {
  return scaleFor(sentence, { word: '', cues: cuesIn(sentence), named: sentence.namedScale, ...said });
}

function measuring(measure: Omit<Measure, 'bound'> & { bound?: Bound }): (...items: Item[]) => Clue {
  return (...items) => ({
    kind: 'measure',
    ...measure,
    bound: measure.bound ?? 'exactly',
    items: items.filter(Boolean),
  });
}

function among(found: Found, category: number, amounts: readonly number[], test: (amount: number) => boolean): Meaning {
  const items = found.sentence.vocabulary.itemsOf(category).filter(({ value }) => test(amounts[value]));
  if (items.length === 0) throw new NotUnderstood('no listed value fits it');
  // A bound that every position meets was meant for something else.
  if (category === POSITION && items.length === amounts.length) throw new NotUnderstood();
  return { kind: 'property', of: (a) => oneOf(a, items) };
}

/** "Over 12", and "older than 15" where 15 is not listed. Undefined if no amount starts at `start`. */
function threshold(found: Found, start: number, word: string, isStrict: boolean): Meaning | undefined {
  const { sentence } = found;
  const { vocabulary } = sentence;
  const amount = takeAmount(sentence, start);
  if (amount === undefined) return undefined;
  const { by, unit, listed } = amount;
  const about = { unit, cues: cuesIn(sentence), named: listed?.category ?? sentence.namedScale };
  const { category, isMore } = /^(over|under)$/.test(word)
    ? { category: scaleFor(sentence, { ...about, word: '' }), isMore: word === 'over' }
    : resolve(sentence, { ...about, word });
  const amounts = listed ? amountsIn(vocabulary.categories[category]) : amountsOf(vocabulary, category, unit);
  const bound = isMore ? (isStrict ? 'more than' : 'at least') : isStrict ? 'less than' : 'at most';
  return among(found, category, amounts, (each) => isWithin(each, bound, listed ? amounts[listed.value] : by));
}

const boundOf = ({ sentence, from, to }: Found): Bound =>
  sentence
    .text(from, to)
    .replace('over', 'more than')
    .replace(/under|fewer than/, 'less than') as Bound;
export const bound = (found: Found): Meaning => ({ kind: 'bound', bound: boundOf(found) });

/** "Flew over Rome" sets no bound. */
export function overOrUnder(found: Found): Meaning {
  const { sentence, from, to } = found;
  const said = sentence.text(from, to);
  const limit = boundOf(found);
  const meaning = threshold(found, to, /more|least/.test(limit) ? 'over' : 'under', limit.endsWith('than'));
  if (meaning) return meaning;
  if (/^at | than$/.test(said) || sentence.vocabulary.dimensions.includes('height')) sentence.refuse(from, to);
  return assumed(found);
}

/** "Older than 15" compares with a number, if it is not listed. */
export function compared(found: Found): Meaning {
  const { sentence, groups, to } = found;
  const number = sentence.words[to + Number(/^\p{Sc}$/u.test(sentence.free(to) ?? ''))];
  const isUnlisted =
    sentence.isFree(to) &&
    /^\d/.test(number?.written ?? '') &&
    !number.isOrdinal &&
    !sentence.vocabulary.byNumber.has(number.number ?? 0);
  return (isUnlisted && threshold(found, to, groups.word ?? '', true)) || comparison(found);
}

/** "20 or older". */
export function orMore(found: Found): Meaning {
  const { sentence, groups, from, to } = found;
  const start = sentence.words.findLastIndex((_word, at) => at < from && isAmountAt(sentence, at));
  return (start >= 0 && threshold(found, start, groups.word ?? '', false)) || sentence.refuse(from, to);
}

export function parity(found: Found): Meaning {
  const { sentence, from } = found;
  const category = scaleOfClue(sentence);
  const remainder = sentence.words[from].text === 'odd' ? 1 : 0;
  return among(
    found,
    category,
    amountsOf(sentence.vocabulary, category),
    (amount) => Math.abs(amount) % 2 === remainder,
  );
}

export function sharedParity({ sentence, groups }: Found): Meaning {
  const category = scaleOfClue(sentence);
  amountsOf(sentence.vocabulary, category);
  return { kind: 'mutual', of: measuring({ rule: 'parity', category, by: groups.word === 'same' ? 0 : 1 }) };
}

/** "As old as" compares as "older" does. */
function comparativeOf(adjective = ''): string {
  const forms = ['er', 'r', `${adjective.at(-1)}er`].map((ending) => adjective.replace(/y$/, 'i') + ending);
  return (
    forms.find((form) => COMPARATIVES.has(form)) ??
    (/^(much|many|expensive|costly)?$/.test(adjective) ? 'more' : adjective)
  );
}

function resolveAdjective({ sentence, groups }: Found): ReturnType<typeof resolve> {
  return resolve(sentence, { word: comparativeOf(groups.word), cues: cuesIn(sentence), named: sentence.namedScale });
}

const RATIOS: Record<string, number> = { half: 0.5, twice: 2, double: 2, thrice: 3, triple: 3 };

export function ratio(found: Found): Meaning {
  const { sentence, groups, from, to } = found;
  const { category, isMore } = resolveAdjective(found);
  if (!isMore) sentence.refuse(from, to);
  amountsOf(sentence.vocabulary, category);
  const by = RATIOS[groups.ratio ?? ''] ?? Number(groups.count);
  return { kind: 'relation', of: measuring({ rule: 'times', category, by }) };
}

/** "At least as old as". Its denial, "not as old as", keeps its own "not". */
export function atLeastAs(found: Found): Meaning {
  const { category, isMore } = resolveAdjective(found);
  if (category === POSITION) found.sentence.refuse(found.from, found.to);
  return { kind: 'relation', of: (a, b) => not({ kind: 'less', a: isMore ? a : b, b: isMore ? b : a, category }) };
}

/** Amounts follow each other by one if any two do, and otherwise by their order. */
export function consecutive(found: Found): Meaning {
  const { sentence } = found;
  const category = scaleOfClue(sentence);
  if (category === POSITION) return distance(found, 1);
  const noun = sentence.words[found.to]?.keyword;
  const isByOne = admitsDifference(sentence.vocabulary, category, { word: '', cues: [], by: 1, unit: noun });
  const unit = isByOne ? unitIn(sentence.vocabulary, category, noun) : 'place';
  return { kind: 'mutual', of: measuring({ rule: 'apart', category, unit, by: 1 }) };
}

/** The amount of a total or a gap may stand anywhere after the rows, so it is the last that is no description. */
export function totalOrGap(found: Found): Meaning {
  const { sentence, groups } = found;
  const { words, vocabulary } = sentence;
  const rule = groups.gap ? 'apart' : 'total';
  const at = words.findLastIndex(
    (_word, at) => isAmountAt(sentence, at) && !/\bthe( \p{Sc})?$/u.test(sentence.text(at - 2, at)),
  );
  const isOfRow = groups.word === 'sum' && /\bis the$/.test(sentence.text(0, found.from));
  const mayBeOfRow = rule === 'total' && sentence.values().filter(({ from }) => from !== at).length > 2;
  const hasWhole = isOfRow || (mayBeOfRow && sentence.choose('sum of rows', [false, true]));
  const amount = at < 0 || hasWhole ? undefined : takeAmount(sentence, at);
  if (amount === undefined && rule === 'apart') sentence.refuse(found.from, found.to);
  const category = scaleOfClue(sentence, {
    unit: amount?.unit,
    named: amount?.listed?.category ?? sentence.namedScale,
  });
  if (rule === 'total') amountsOf(vocabulary, category, amount?.unit);
  if (amount === undefined) return { kind: 'sumOf', of: measuring({ rule: 'surplus', category, by: 0 }) };
  const { by, bound } = amount;
  if (rule === 'apart' && category === POSITION && !bound) return distance(found, by);
  if (rule === 'apart' && !admitsDifference(vocabulary, category, { word: '', cues: [], ...amount }))
    throw new NotUnderstood(`no two rows are ${by} apart`);
  return {
    kind: 'total',
    of: measuring({ rule, category, unit: unitIn(vocabulary, category, amount.unit), by, bound }),
  };
}
