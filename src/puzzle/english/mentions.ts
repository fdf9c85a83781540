// Second stage: spots the values that a clue mentions.

import { type Item, POSITION } from '../grid/model.js';
import { remembering } from '../remembering.js';
import { choiceKey, narrowByContext } from './context.js';
import { PEOPLE } from './lexicon.js';
import { MULTIPLIERS, minutesOf, STEPS, unitOf } from './scales.js';
import { isForeign } from './senses.js';
import { assumed, NOTHING, NotUnderstood, type Sentence, type ValueMark } from './sentence.js';
import { keyOf, looseKeyOf } from './spellings.js';
import { rootsOf, singular, textOf, type Word, wordsOf } from './words.js';

const wordsInBrackets = /* @__PURE__ */ remembering((name): readonly Word[] => wordsOf(`(${name})`));

/** The category named in round brackets at this word, as in `red (Hair)`, and where the brackets end. */
function qualifierAt({ words, vocabulary }: Sentence, at: number): { category: number; end: number } | undefined {
  if (words[at]?.text !== '(') return undefined;
  for (const [category, { name }] of vocabulary.categories.entries()) {
    const named = wordsInBrackets(name);
    if (named.every(({ text }, offset) => words[at + offset]?.text === text))
      return { category, end: at + named.length };
  }
  return undefined;
}

/** Each mention gets an item of its own, by which the clue's parts can be traced back to it. */
function mention(sentence: Sentence, from: number, to: number, items: readonly Item[]): void {
  const qualifier = qualifierAt(sentence, to);
  const possible = qualifier
    ? items.filter(({ category }) => category === qualifier.category)
    : items.length > 1
      ? narrowByContext(sentence, from, to, items)
      : items;
  if (possible.length === 0)
    throw new NotUnderstood(`"${sentence.written(from, to)}" is not in the category named after it`);
  const item = possible.length === 1 ? possible[0] : sentence.choose(choiceKey(sentence, from, to, possible), possible);
  sentence.mark(from, qualifier?.end ?? to, { kind: 'value', item: { ...item } });
}

/** Calls `visit` for each run of free words, the longest first, so that `very short` is not taken for `short`. */
function eachSpan(sentence: Sentence, visit: (span: Word[], from: number, to: number) => void): void {
  const { words, vocabulary } = sentence;
  const starts: { from: number; end: number }[] = [];
  let longest = 0;
  for (let from = 0; from < words.length; from++) {
    let letters = sentence.isFree(from) ? vocabulary.reachOf(words[from]) : 0;
    let end = from;
    while (letters > 0 && end - from < vocabulary.longestValue && sentence.isFree(end))
      letters -= words[end++].text.length;
    if (end > from) starts.push({ from, end });
    longest = Math.max(longest, end - from);
  }
  for (let length = longest; length > 0; length--) {
    for (const { from, end } of starts) {
      const to = from + length;
      if (to > end || !sentence.isFree(from, to)) continue;
      vocabulary.meter.count(length);
      visit(words.slice(from, to), from, to);
    }
  }
}

/** Words that are values in some puzzles, but are more often something else. */
function isLookalike({ words }: Sentence, at: number): boolean {
  const { text, written, isPossessive } = words[at];
  if (isPossessive) return false;
  const next = words[at + 1]?.text;
  if (/^(a|i)$/.test(text)) {
    const caseTellsNothing = written === text || at === 0 || /^\p{Lu}{2}/u.test(words[at + 1]?.written ?? '');
    return caseTellsNothing && next !== undefined && !/^(and|or|nor|in|will|not|did|had|\w+s|\P{L})$/u.test(next);
  }
  if (/^(will|may)$/.test(text)) return written === text && /^(be|not|have)$/.test(next ?? '');
  return next === 'than' || (next === 'of' && /^(left|right|north|south|east|west)$/.test(text));
}

/** A name such as `Day` or `The Who` is probably not meant by "day" or "who". */
function isPlainWord(sentence: Sentence, at: number, to: number, items: readonly Item[]): boolean {
  const { words, vocabulary } = sentence;
  const { text, written, number } = words[to - 1];
  const isLowerCase = number === undefined ? written === text : to - at === 1 && written === written.toLowerCase();
  if (!isLowerCase || !items.every((item) => vocabulary.needsCapital(item))) return false;
  if (to - at > 1 && words[at].written !== words[at].text) return false;
  const isUnit = words[at - 1]?.number !== undefined && sentence.isFree(at - 1) && vocabulary.isKeyword(words[at]);
  return isUnit || sentence.choose(`plain word at ${at}`, [true, false]);
}

/** A number that is written just as a value of no scale is, such as the film `Seven`. */
function namedByNumber({ words, vocabulary }: Sentence, at: number): Item[] {
  const { text, written, isCapitalised } = words[at];
  const items = isCapitalised ? (vocabulary.exact.get(text) ?? []) : [];
  return items.filter((item) => !vocabulary.dimensions[item.category] && vocabulary.listed(item) === written);
}

const SMALL_WORD = /^(an?|as|at|be|by|in|is|it|of|on|or|the|to)$/;

/** Running words together must not make a value of two numbers, or `Ora` of "or a". */
function isAccident({ vocabulary }: Sentence, span: readonly Word[], [item]: readonly Item[]): boolean {
  if (span.every(({ number }) => number !== undefined)) return vocabulary.byNumber.has(Number(keyOf(span)));
  const hasSmallWord = span.some(({ written }) => SMALL_WORD.test(written));
  return hasSmallWord && !vocabulary.dimensions[item.category] && /^\p{L}+$/u.test(vocabulary.listed(item));
}

/** The listed times that these words can mean. `2:00` may be in either half of the day. */
function atClock({ words, vocabulary }: Sentence, span: readonly Word[], to: number): Item[] | undefined {
  if (!/^\d|noon|midnight/.test(span[0].text)) return undefined;
  const minutes = minutesOf(textOf(span));
  if (minutes === undefined) return undefined;
  const isBare = span.length === 1 && /^[1-9]\d?:/.test(span[0].text) && !/^[ap]m$/.test(words[to]?.text ?? '');
  const items = (isBare ? [minutes, minutes + 720] : [minutes]).flatMap((time) => vocabulary.byMinutes.get(time) ?? []);
  return items.length > 0 ? items : undefined;
}

function derivedFrom({ vocabulary }: Sentence, span: readonly Word[]): Item[] | undefined {
  const { text } = span[span.length - 1];
  const roots = [...rootsOf(text), ...(text.endsWith('s') ? [singular(text)] : [])];
  const items = roots.flatMap((root) => vocabulary.derived.get(keyOf(span, () => root)) ?? []);
  return items.length > 0 ? [...new Set(items)] : undefined;
}

/** Values as they are listed, or nearly. A lone number waits, as it may be a position or a difference. */
export function spotValues(sentence: Sentence): void {
  const { exact, loose, byNumber, byMinutes } = sentence.vocabulary;
  eachSpan(sentence, (span, from, to) => {
    const [{ number }] = span;
    const qualified = qualifierAt(sentence, to) !== undefined;
    const isLone = span.length === 1 && !qualified;
    if (isLone && number !== undefined && byNumber.has(number)) {
      const named = namedByNumber(sentence, from);
      if (named.length > 0) mention(sentence, from, to, named);
      return;
    }
    if (isLone && isLookalike(sentence, from)) return;
    const items =
      exact.get(keyOf(span)) ??
      loose.get(looseKeyOf(span)) ??
      (byMinutes.size > 0 ? atClock(sentence, span, to) : undefined) ??
      // A value of several words is taken before its first one is, as "first" or "left" would be.
      (span.length > 1 ? derivedFrom(sentence, span) : undefined);
    if (items === undefined || (span.length > 1 && isAccident(sentence, span, items))) return;
    if (!qualified && isPlainWord(sentence, from, to, items)) return;
    mention(sentence, from, to, items);
  });
}

/** A listed value is only a noun in "Ann's flower is the rose" and "the Audi driver", though it may be meant. */
export function releasePlainNouns(sentence: Sentence): void {
  const { words, taken, vocabulary } = sentence;
  for (const mark of sentence.values().filter(({ from, to }) => to - from === 1)) {
    const { keyword } = words[mark.from];
    const isNamed = ({ item }: ValueMark): boolean =>
      item.category !== mark.item.category && vocabulary.nouns[item.category] === keyword;
    const endsCompound =
      taken[mark.from - 1]?.kind === 'value' && PEOPLE.has(keyword) && !words[mark.from - 1].isPossessive;
    const mayBeNoun = endsCompound || (vocabulary.nouns.includes(keyword) && sentence.values().some(isNamed));
    if (mayBeNoun && sentence.prefer(`plain noun at ${mark.from}`, [true, false])) sentence.release(mark);
  }
}

/** "First" in "was first seen by" is no place. */
function isAdverb({ words }: Sentence, at: number): boolean {
  return (
    words[at].written.toLowerCase() === 'first' &&
    words[at - 1]?.text !== 'the' &&
    /(ed|en|wn|found|met|built|sold|held|made)$/.test(words[at + 1]?.text ?? '')
  );
}

const AFTER_A_PLACE =
  /^(house|place|position|seat|spot|chair|one|person|in|on|at|to|of|from|with|and|or|nor|but|is|was|has|had|the|an?|\P{L}.*)$/u;

/** Whether "first", "last" or "middle" is only part of a name, as in "middle school". If it may be, both are tried. */
export function isPartOfName(sentence: Sentence, at: number): boolean {
  const next = sentence.free(at + 1);
  if (next === undefined || AFTER_A_PLACE.test(next)) return false;
  return sentence.choose(`part of a name at ${at}`, [false, true]);
}

/** As in "lane 2" and "huts 1 and 2". */
function isPlaceNumber({ words, vocabulary }: Sentence, at: number): boolean {
  const { number = 0, isOrdinal } = words[at];
  const noun = words.findLast(
    (word, before) => before < at && word.number === undefined && !/^(and|or|,|number|#)$/.test(word.text),
  );
  return (
    !isOrdinal &&
    Number.isInteger(number) &&
    number >= 1 &&
    number <= vocabulary.rows &&
    STEPS.test(noun?.keyword ?? '')
  );
}

/** As in "two runners", "has 2 cats" and, of an age, "for 10 years". */
function countsSomethingElse(sentence: Sentence, at: number, category: number, isOfOrdinals: boolean): boolean {
  const { words, vocabulary } = sentence;
  const [previous, next] = [words[at - 1], words[at + 1]];
  if (isOfOrdinals && /^\p{L}/u.test(words[at].written) && !vocabulary.keywords[category].has(previous?.keyword))
    return true;
  if (previous?.text === 'for' && vocabulary.dimensions[category] === 'age' && !/\bold/.test(sentence.text(at)))
    return true;
  if (next && sentence.isFree(at + 1) && isForeign(vocabulary, category, unitOf(next))) return true;
  if (next === undefined || previous?.text === 'the' || singular(next.text) === next.text) return false;
  const isNoun = sentence.isFree(at + 1)
    ? vocabulary.nouns.includes(next.keyword)
    : sentence.shown(at + 1) === '§' && !next.isCapitalised;
  return isNoun && !vocabulary.keywords[category].has(next.keyword);
}

/** The numbers that no phrase has taken: values of a scale, or positions such as `third`. */
export function spotNumbers(sentence: Sentence): void {
  const { words, vocabulary } = sentence;
  for (let at = 0; at < words.length; at++) {
    const { number, isOrdinal, written } = words[at];
    if (number === undefined || !sentence.isFree(at)) continue;
    const end = MULTIPLIERS.has(sentence.free(at + 1) ?? '') ? at + 2 : at + 1;
    const items = (vocabulary.byNumber.get(number) ?? []).filter(({ category, value }) => {
      vocabulary.meter.count(vocabulary.listed({ category, value }).length);
      const isListedAsOrdinal = wordsOf(vocabulary.listed({ category, value }))[0].isOrdinal;
      if (!isOrdinal) return !countsSomethingElse(sentence, at, category, isListedAsOrdinal);
      return (
        isListedAsOrdinal ||
        ['rank', 'time'].includes(vocabulary.dimensions[category] ?? '') ||
        vocabulary.keywords[category].has((words[at + 1] ?? words[at]).keyword)
      );
    });
    if (/^one$/i.test(written)) {
      // It is a pronoun, unless it counts what a scale counts.
      const isLabel = sentence.isFree(at - 1) && words[at - 1].text === words[at - 1].keyword;
      const counted = items.filter(({ category }) => {
        const keywords = vocabulary.keywords[category];
        const isNumbered = isLabel && (words[at - 1].text === 'number' || keywords.has(words[at - 1].text));
        return isNumbered || (words[end] && keywords.has(unitOf(words[end])));
      });
      if (counted.length > 0) mention(sentence, at, end, counted);
      else sentence.mark(at, end, NOTHING);
    } else if (items.length > 0) mention(sentence, at, end, items);
    else if (isPlaceNumber(sentence, at))
      sentence.mark(at, end, { kind: 'value', item: { category: POSITION, value: number - 1 } });
    else if (isAdverb(sentence, at)) sentence.mark(at, end, NOTHING);
    else if (isOrdinal && number >= 1 && number <= vocabulary.rows && !/^name/.test(words[end]?.text ?? '')) {
      const item = { category: POSITION, value: number - 1 };
      sentence.mark(at, end, isPartOfName(sentence, at) ? NOTHING : { kind: 'value', item });
    }
  }
}

/** Values that are only alluded to, as by `rower` or a surname. That may be chance, so each is also read as nothing. */
export function spotAllusions(sentence: Sentence): void {
  const { vocabulary } = sentence;
  eachSpan(sentence, (span, from, to) => {
    const last = span[span.length - 1];
    if (last.number !== undefined || vocabulary.isKeyword(last) || vocabulary.exact.has(keyOf(span))) return;
    const byName =
      span.length === 1 && /^\p{Lu}/u.test(last.written) ? (vocabulary.partOfName.get(last.text) ?? []) : [];
    const items = derivedFrom(sentence, span) ?? (byName.length > 1 ? [] : byName);
    if (items.length === 0) return;
    if (sentence.choose(`allusion at ${from}`, [true, false])) mention(sentence, from, to, items);
    else assumed({ sentence, groups: {}, from, to });
  });
}
