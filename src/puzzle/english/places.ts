// What the phrases about places in the line mean.
import { all, any, type Clue, either, type Item, not, oneOf, POSITION, same } from '../grid/model.js';
import { checkPosition, gapOf } from './comparisons.js';
import { differenceBefore, takeBound } from './differences.js';
import { isPartOfName } from './mentions.js';
import { isMeasure } from './scales.js';
import { assumed, type Found, type Meaning, NOTHING, NotUnderstood } from './sentence.js';

export function position({ sentence }: Found, number: number): Meaning {
  checkPosition(number, sentence.vocabulary);
  return { kind: 'value', item: { category: POSITION, value: number - 1 } };
}

/** "Seat 12" is a value if a category numbers the seats, and otherwise a position. */
export function numberedPlace(found: Found): Meaning {
  const { byNumber, keywords } = found.sentence.vocabulary;
  const number = Number(found.groups.count);
  const item = byNumber.get(number)?.find(({ category }) => keywords[category].has(found.groups.noun ?? ''));
  return item ? { kind: 'value', item } : position(found, number);
}

export function fromSide(found: Found): Meaning {
  found.sentence.speaksOfLine = true;
  return (found.groups.side === 'right' ? fromEnd : position)(found, Number(found.groups.count ?? 1));
}

export function fromEnd(found: Found, number: number): Meaning {
  return position(found, found.sentence.vocabulary.rows + 1 - number);
}

export function middle(found: Found): Meaning {
  const { rows } = found.sentence.vocabulary;
  if (isPartOfName(found.sentence, found.from)) return NOTHING;
  if (rows % 2 === 1) return position(found, (rows + 1) / 2);
  const [a, b] = [rows / 2 - 1, rows / 2].map((value) => ({ category: POSITION, value }));
  return { kind: 'property', of: (item) => either(item, a, b) };
}

/** The count in "two lanes to the left of". It moves `found.from` back over it. */
function takeCount(found: Found): number | undefined {
  const difference = differenceBefore(found.sentence, found.from);
  if (difference === undefined || /^(is|was|sit|live|stand)$/.test(difference.unit ?? '')) return undefined;
  if (isMeasure(difference.unit) || !Number.isInteger(difference.by))
    throw new NotUnderstood('a distance in the line must be a number of places');
  found.from = difference.from;
  return difference.by;
}

/** How many places to the side, or undefined for any number. */
function placesAside(found: Found): number | undefined {
  const { sentence, groups } = found;
  const count = groups.count ?? groups.nth;
  if (count !== undefined) return Number(count);
  if (groups.directly ?? groups.immediate) return 1;
  if (groups.somewhere) return undefined;
  return (
    takeCount(found) ?? (groups.otherSide ? 1 : sentence.choose('shared sense of a bare left or right', [undefined, 1]))
  );
}

export function sideways(found: Found): Meaning {
  const { sentence, groups } = found;
  sentence.speaksOfLine = true;
  const by = placesAside(found);
  if (groups.otherSide) return by ? distance(found, by) : { kind: 'mutual', of: (a, b) => not(same(a, b)) };
  const left = gapOf(sentence, { category: POSITION, by, bound: takeBound(sentence, found.from) });
  return { kind: 'relation', of: (a, b) => (groups.side === 'left' ? left(a, b) : left(b, a)) };
}

/** "To Ann's left is Bo" says that Ann is right of Bo. In "who went to Rome left early" the word is a verb. */
export function ownSide({ sentence, groups, from, to }: Found): Meaning {
  const { words, taken } = sentence;
  if (!words[from - 1].isPossessive)
    return /^(the|an?|his|her)$/.test(sentence.free(to) ?? '') ? assumed({ sentence, groups, from, to }) : NOTHING;
  const [phrase, directly, somewhere] =
    /(?:(directly|immediately|just)|(somewhere))? ?\b(?:to|on|at)(?: the)?$/.exec(
      sentence.text(0, taken[from - 1]?.from),
    ) ?? [];
  if (!phrase && !groups.neighbour) return sentence.refuse(from, to);
  const adverb = words.findLastIndex(({ text }, at) => at < from && text === directly);
  if (adverb >= 0) sentence.mark(adverb, adverb + 1, NOTHING);
  const side = groups.side === 'left' ? 'right' : 'left';
  const said = { side, somewhere, directly: directly ?? groups.immediate ?? groups.neighbour };
  return sideways({ sentence, groups: said, from, to });
}

/** Round a table, the two ends of the line meet. */
export function distance({ sentence, from }: Found, by: number): Meaning {
  const { rows, isCircle } = sentence.vocabulary;
  const bound = takeBound(sentence, from);
  const apart = (a: Item, b: Item, by: number): Clue =>
    bound
      ? { kind: 'measure', rule: 'apart', items: [a, b], category: POSITION, bound, by }
      : { kind: 'distance', a, b, by };
  const hasOtherWay = isCircle && 2 * by !== rows && by < rows;
  return {
    kind: 'mutual',
    of: (a, b) => (hasOtherWay ? any([apart(a, b, by), apart(a, b, rows - by)]) : apart(a, b, by)),
  };
}

export const atOneEnd = (): Meaning => ({ kind: 'property', of: (a) => ({ kind: 'end', a }) });

export const atNeitherEnd = (): Meaning => ({ kind: 'property', of: (a) => not({ kind: 'end', a }) });

/** "Second from the end" may count from either end. */
export function fromAnEnd(found: Found): Meaning {
  const count = Number(found.groups.count);
  checkPosition(count, found.sentence.vocabulary);
  const items = [found.sentence.vocabulary.rows - count, count - 1].map((value) => ({ category: POSITION, value }));
  const isLast =
    items[0].value === items[1].value || (found.groups.the && found.sentence.prefer('shared end', [false, true]));
  return { kind: 'property', of: (a) => oneOf(a, items.slice(0, isLast ? 1 : 2)) };
}

export function onlyNeighbour(): Meaning {
  return {
    kind: 'relation',
    of: (a, b) =>
      all([
        { kind: 'distance', a, b, by: 1 },
        { kind: 'end', a },
      ]),
  };
}

export function opposite(found: Found): Meaning {
  const { rows, isCircle } = found.sentence.vocabulary;
  return isCircle && rows % 2 === 0 ? distance(found, rows / 2) : found.sentence.refuse(found.from, found.to);
}

/** Some setters write a bare "between" for three in a row. */
export function between({ sentence, groups }: Found): Meaning {
  const isBare = !(groups.directly ?? groups.somewhere ?? groups.order);
  const by = groups.directly || (isBare && sentence.prefer('shared sense of between', [false, true])) ? 1 : undefined;
  function of(a: Item, b: Item, c: Item): Clue {
    if (groups.order)
      return all([
        { kind: 'left', a: b, b: a, by },
        { kind: 'left', a, b: c, by },
      ]);
    const somewhere: Clue = { kind: 'between', a, b, c };
    return by ? all([somewhere, { kind: 'distance', a: b, b: c, by: 2 }]) : somewhere;
  }
  return { kind: 'between', of };
}
