// Finds by how much a comparison says that two rows differ.
import type { Bound, Item } from '../grid/model.js';
import { isMeasure, MULTIPLIERS, unitOf } from './scales.js';
import { NOTHING, type Sentence } from './sentence.js';
import type { Vocabulary } from './vocabulary.js';
import type { Word } from './words.js';

export interface Difference {
  readonly by: number;
  readonly unit: string | undefined;
  /** Its first word. */
  readonly from: number;
}

/** Not the names of categories, as "a price above" and "a time before" give no amount. */
const COMMON_UNIT =
  /^(second|minute|hour|day|night|week|month|year|decade|century|place|spot|seat|floor|grade|size|point|vote|degree|dollar|cent|euro|pound|ounce|kilo(gram)?|inch|foot|yard|mile|met(er|re))$/;
const BOUNDARY = /^(is|was|are|were|be|has|had|who|that|and|or|not|,)$/;
const ROUGHLY = /^(over|under|about|around|nearly|almost|roughly|approximately)$/;

/** Whether a scale is measured in this word, or converts to it. */
export function isUnit({ scales, categories, keywords }: Vocabulary, word: Word): boolean {
  const unit = unitOf(word);
  return scales.some((scale) => keywords[scale].has(unit) || Object.hasOwn(categories[scale].units ?? {}, unit));
}

/** The number at a word, with its sign of money, its multiplier, and its unit if that comes before `end`. */
function differenceAt({ words }: Sentence, at: number, end: number): Difference & { unitAt: number } {
  const from = /^\p{Sc}$/u.test(words[at - 1]?.text ?? '') ? at - 1 : at;
  const multiplier = MULTIPLIERS.get(words[at + 1]?.text ?? '');
  const unitAt = at + (multiplier ? 2 : 1);
  const unit = from < at ? unitOf(words[from]) : unitAt < end ? unitOf(words[unitAt]) : undefined;
  return { by: (words[at].number ?? 1) * (multiplier ?? 1), unit, from, unitAt };
}

const isFreeOrAmount = (sentence: Sentence, at: number): boolean =>
  sentence.taken[at] === undefined || sentence.scaleAt(at) !== undefined;

/** Takes the "at least" or the like that ends just before a word. */
export function takeBound(sentence: Sentence, at: number): Bound | undefined {
  const mark = sentence.taken[at - 1];
  if (mark?.kind !== 'bound') return undefined;
  sentence.mark(mark.from, mark.to, NOTHING);
  return mark.bound;
}

/** Whether an amount starts at a word. "One" is a pronoun unless it counts a unit. */
export function isAmountAt(sentence: Sentence, at: number): boolean {
  const { words, vocabulary } = sentence;
  if (!sentence.isFree(at)) return sentence.scaleAt(at) !== undefined && sentence.taken[at]?.from === at;
  const counts =
    words[at + 1] !== undefined && (isUnit(vocabulary, words[at + 1]) || COMMON_UNIT.test(words[at + 1].text));
  return /^(one|an?)$/i.test(words[at].written) ? counts : words[at].number !== undefined && !words[at].isOrdinal;
}

/** Takes the amount that starts at a word, with its unit and bound. `listed` is its item, if it is spelled as a value. */
export function takeAmount(
  sentence: Sentence,
  start: number,
): (Difference & { bound?: Bound; listed?: Item }) | undefined {
  const at = start + Number(/^\p{Sc}$/u.test(sentence.free(start) ?? ''));
  if (!isAmountAt(sentence, at)) return undefined;
  const { words, taken, vocabulary } = sentence;
  const mark = taken[at];
  const { unitAt, ...amount } = differenceAt(sentence, at + Number(/^\p{Sc}$/u.test(words[at].text)), words.length);
  const next = words[unitAt];
  const hasUnit =
    next !== undefined && (isUnit(vocabulary, next) || isMeasure(unitOf(next)) || COMMON_UNIT.test(next.keyword));
  const unit = hasUnit || words[amount.from].number === undefined ? amount.unit : undefined;
  const bound = takeBound(sentence, amount.from);
  sentence.mark(amount.from, mark?.to ?? unitAt + Number(hasUnit && sentence.isFree(unitAt)), NOTHING);
  return { ...amount, unit, bound, listed: mark?.kind === 'value' ? mark.item : undefined };
}

/** Whether an article counts, as in "a point more" and "the day after", but not "$5 a day more" or "on a day before". */
function meansOne({ words }: Sentence, at: number): boolean {
  if (!/^(an?|the)$/.test(words[at].text) || !COMMON_UNIT.test(words[at + 1].text)) return false;
  if (words[at].text === 'the' || at < 2) return true;
  const isRate = /^\p{Sc}$/u.test(words[at - 2].text) || isMeasure(unitOf(words[at - 1]));
  return !isRate && !/^(in|on)$/.test(words[at - 1].text);
}

/** The difference before the comparison that starts at `end`, as in "14 years older". It frees a value taken for it. */
export function differenceBefore(sentence: Sentence, end: number): Difference | undefined {
  const { words, taken, vocabulary } = sentence;
  for (let at = end - 1; at >= Math.max(0, end - 4); at--) {
    const { text, number, isOrdinal } = words[at];
    if (BOUNDARY.test(text) || !isFreeOrAmount(sentence, at)) return undefined;
    if (number === undefined) {
      if (at === end - 2 && meansOne(sentence, at)) return differenceAt(sentence, at, end);
      continue;
    }
    const mark = taken[at];
    const difference = differenceAt(sentence, at, end);
    const from = Math.min(mark?.from ?? at, difference.from);
    const previous = words[from - 1]?.text ?? '';
    if (isOrdinal || previous === 'the') return undefined;
    if (vocabulary.byNumber.has(number)) {
      // With nothing before it, the number is itself what is compared.
      const hasSubject = words
        .slice(0, from)
        .some((word, before) => taken[before] !== undefined || (word.number !== undefined && word.text !== '1'));
      const gap = end - difference.unitAt;
      const mayBeValue =
        gap > 1 || (gap === 1 && /^(in|at|on|from|of)$/.test(previous) && !isUnit(vocabulary, words[end - 1]));
      if (!hasSubject || (mayBeValue && !sentence.choose(`difference at ${at}`, [true, false]))) return undefined;
    }
    if (ROUGHLY.test(previous) && sentence.isFree(from - 1)) sentence.refuse(from - 1);
    if (mark !== undefined) sentence.release(mark);
    return { ...difference, from };
  }
  return undefined;
}

/** Takes the difference that ends a comparison, as in "older than Bo by 2 years". `start` is after its "than". */
export function takeDifferenceAfter(sentence: Sentence, start: number): Difference | undefined {
  const { words, taken } = sentence;
  let end = start;
  while (end < words.length && !(sentence.isFree(end) && /^(and|but|,|;)$/.test(words[end].text))) end++;
  const by = words.findLastIndex(({ text }, at) => text === 'by' && at > start && at < end && sentence.isFree(at));
  if (by < 0 || !words.slice(start, by).some(({ number }, at) => number !== undefined || taken[start + at]))
    return undefined;
  const at = by + (/^(\p{Sc}|exactly|just)$/u.test(words[by + 1]?.text ?? '') ? 2 : 1);
  if (at >= end || !isFreeOrAmount(sentence, at)) return undefined;
  const isOne = /^an?$/.test(words[at].text) && at + 2 === end && isUnit(sentence.vocabulary, words[at + 1]);
  const difference = differenceAt(sentence, at, end);
  if ((words[at].number === undefined && !isOne) || end - difference.unitAt > 1) return undefined;
  if (taken[at] !== undefined) sentence.release(taken[at]);
  sentence.mark(by, end, NOTHING);
  return difference;
}
