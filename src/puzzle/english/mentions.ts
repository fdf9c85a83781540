// Second stage: spots the values that a clue mentions.
import { type Item, POSITION } from '../grid/model.js';
import { MULTIPLIERS, minutesOf, unitOf } from './scales.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { keyOf, looseKeyOf } from './spellings.js';
import { rootsOf, singular, type Word, wordsOf } from './words.js';

/** The category named in round brackets at this word, as in `red (Hair)`, and where the brackets end. */
function qualifierAt({ words, vocabulary }: Sentence, at: number): { category: number; end: number } | undefined {
  if (words[at]?.text !== '(') return undefined;
  for (const [category, { name }] of vocabulary.categories.entries()) {
    const named = wordsOf(`(${name})`);
    if (named.every(({ text }, offset) => words[at + offset]?.text === text))
      return { category, end: at + named.length };
  }
  return undefined;
}

/** Of a value in several categories, those that the words around it point to: `red hair`, `whose child is Alice`. */
function narrowByContext(sentence: Sentence, from: number, to: number, items: readonly Item[]): readonly Item[] {
  const { words, vocabulary } = sentence;
  let start = from;
  while (
    from - start < 5 &&
    sentence.isFree(start - 1) &&
    !/^(who|whose|and|or|nor|than|left|right|,)$/.test(words[start]?.text ?? '')
  )
    start--;
  const pointedTo = (cues: readonly Word[]): readonly Item[] => {
    const scores = items.map(
      ({ category }) =>
        cues.filter((cue) => [cue.keyword, unitOf(cue)].some((key) => vocabulary.keywords[category].has(key))).length,
    );
    return items.filter((_item, at) => scores[at] === Math.max(...scores));
  };
  const byNextWord = pointedTo(words.slice(to, to + 1));
  return byNextWord.length < items.length ? byNextWord : pointedTo(words.slice(start, from));
}

function mention(sentence: Sentence, from: number, to: number, items: readonly Item[]): void {
  const qualifier = qualifierAt(sentence, to);
  const possible = qualifier
    ? items.filter(({ category }) => category === qualifier.category)
    : items.length > 1
      ? narrowByContext(sentence, from, to, items)
      : items;
  if (possible.length === 0)
    throw new NotUnderstood(`"${sentence.written(from, to)}" is not in the category named after it`);
  sentence.mark(from, qualifier?.end ?? to, { symbol: 'M', item: sentence.choose(`value at ${from}`, possible) });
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
      if (to <= end && sentence.isFree(from, to)) visit(words.slice(from, to), from, to);
    }
  }
}

/** Words that are values in some puzzles, but are more often something else. */
function isLookalike({ words }: Sentence, at: number): boolean {
  const { text, written } = words[at];
  const next = words[at + 1]?.text;
  if (/^(a|i)$/.test(text)) {
    const caseTellsNothing = written === text || at === 0 || /^\p{Lu}{2}/u.test(words[at + 1]?.written ?? '');
    return caseTellsNothing && next !== undefined && !/^(and|or|nor|in|\w+s|\P{L})$/u.test(next);
  }
  if (/^(will|may)$/.test(text)) return written === text && /^(be|not|have)$/.test(next ?? '');
  return next === 'than' || (next === 'of' && /^(left|right|north|south|east|west)$/.test(text));
}

/** Values as they are listed, or nearly. A lone number waits, as it may be a position or a difference. */
export function spotValues(sentence: Sentence): void {
  const { exact, loose, byNumber, byMinutes } = sentence.vocabulary;
  eachSpan(sentence, (span, from, to) => {
    const [{ number, text }] = span;
    const qualified = qualifierAt(sentence, to) !== undefined;
    if (
      span.length === 1 &&
      !qualified &&
      ((number !== undefined && byNumber.has(number)) || isLookalike(sentence, from))
    )
      return;
    // Running words together must not make a value of two numbers.
    const isAccident =
      span.length > 1 && span.every((word) => word.number !== undefined) && byNumber.has(Number(keyOf(span)));
    const clock =
      byMinutes.size > 0 && /^\d|noon|midnight/.test(text)
        ? minutesOf(span.map((word) => word.text).join(' '))
        : undefined;
    const items = exact.get(keyOf(span)) ?? loose.get(looseKeyOf(span)) ?? byMinutes.get(clock ?? -1);
    if (items !== undefined && !isAccident) mention(sentence, from, to, items);
  });
}

/** "First" in "was first seen by" is no place. */
function isAdverb({ words }: Sentence, at: number): boolean {
  return (
    words[at].written.toLowerCase() === 'first' &&
    words[at - 1]?.text !== 'the' &&
    /(ed|en|wn|found|met|built|sold|held|made)$/.test(words[at + 1]?.text ?? '')
  );
}

/** The numbers that no phrase has taken: values of a scale, or positions such as `third`. */
export function spotNumbers(sentence: Sentence): void {
  const { words, vocabulary } = sentence;
  for (let at = 0; at < words.length; at++) {
    const { number, isOrdinal, written } = words[at];
    if (number === undefined || !sentence.isFree(at)) continue;
    const end = MULTIPLIERS.has(sentence.free(at + 1) ?? '') ? at + 2 : at + 1;
    const items = (vocabulary.byNumber.get(number) ?? []).filter(({ category }) => {
      return (
        !isOrdinal ||
        ['rank', 'time'].includes(vocabulary.dimensions[category] ?? '') ||
        vocabulary.keywords[category].has((words[at + 1] ?? words[at]).keyword)
      );
    });
    if (/^one$/i.test(written)) {
      // It is a pronoun, unless it counts what a scale counts.
      const counted = items.filter(
        ({ category }) => words[end] && vocabulary.keywords[category].has(unitOf(words[end])),
      );
      if (counted.length > 0) mention(sentence, at, end, counted);
      else sentence.mark(at, end, { symbol: '' });
    } else if (items.length > 0) mention(sentence, at, end, items);
    else if (isAdverb(sentence, at)) sentence.mark(at, end, { symbol: '' });
    else if (isOrdinal && number >= 1 && number <= vocabulary.rows && !/^name/.test(words[end]?.text ?? '')) {
      sentence.mark(at, end, { symbol: 'M', item: { category: POSITION, value: number - 1 } });
    }
  }
}

/** Values that are only alluded to, as by `rower` or a surname. That may be chance, so each is also read as nothing. */
export function spotAllusions(sentence: Sentence): void {
  const { vocabulary } = sentence;
  const { derived, partOfName } = vocabulary;
  eachSpan(sentence, (span, from, to) => {
    const last = span[span.length - 1];
    if (last.number !== undefined || vocabulary.isKeyword(last)) return;
    const roots = [...rootsOf(last.text), ...(last.text.endsWith('s') ? [singular(last.text)] : [])];
    const byRoot = roots.flatMap((root) => derived.get(keyOf(span, () => root)) ?? []);
    const byName = span.length === 1 && /^\p{Lu}/u.test(last.written) ? (partOfName.get(last.text) ?? []) : [];
    const items = [...new Set(byRoot.length > 0 || byName.length > 1 ? byRoot : byName)];
    if (items.length > 0 && sentence.choose(`allusion at ${from}`, [true, false])) mention(sentence, from, to, items);
  });
}
