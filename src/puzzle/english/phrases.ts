// Third stage: a table of the phrases that carry a clue's logic. The words between them and the values are only glue.

import { type Clue, either, type Item, POSITION, same } from '../grid/model.js';
import { remembering } from '../remembering.js';
import { COMPARATIVES, checkPosition, comparison, superlative } from './comparisons.js';
import { differenceBefore } from './differences.js';
import { isPartOfName } from './mentions.js';
import { isMeasure } from './scales.js';
import { type Found, type Meaning, NotUnderstood, type Sentence } from './sentence.js';
import { textOf, wordsOf } from './words.js';

// The patterns see words with one space between them, an ordinal as `3th`, a value as `§`, and other marks as `¤`.
const PLACE = '(?:house|place|position|seat|spot|door|chair|step|person|people|home|space|slot)s?';
const COUNT = '(?<count>\\d+)';
const DIRECTLY = '(?<directly>directly|immediately|exactly|just|right|straight|next door)';
const SIDE = '(?:(?:to|on|at) the )?(?<immediate>immediate |direct )?(?<side>left|right)(?: hand)?(?: side)?';
const COMPARATIVE = [...COMPARATIVES.keys()]
  .filter((word) => /(er|more|less|worse)$/.test(word) && word !== 'after')
  .join('|');
const SUPERLATIVE = [...COMPARATIVES.keys()]
  .filter((word) => word.endsWith('st') && !/^(east|west)$/.test(word))
  .join('|');

function position({ sentence }: Found, number: number): Meaning {
  checkPosition(number, sentence.vocabulary);
  return { symbol: 'M', item: { category: POSITION, value: number - 1 } };
}

/** "Seat 12" is a value if a category numbers the seats, and otherwise a position. */
function numberedPlace(found: Found): Meaning {
  const { byNumber, keywords } = found.sentence.vocabulary;
  const number = Number(found.groups.count);
  const item = byNumber.get(number)?.find(({ category }) => keywords[category].has(found.groups.noun ?? ''));
  return item ? { symbol: 'M', item } : position(found, number);
}

/** "There are five houses" is a numbered clue of the best-known puzzle. It always holds. */
function rowCount({ sentence, groups }: Found): Meaning {
  const { rows } = sentence.vocabulary;
  if (Number(groups.count) !== rows) throw new NotUnderstood(`each category has ${rows} values`);
  return { symbol: 'K', clue: { kind: 'and', clues: [] } };
}

function fromSide(found: Found, number: number): Meaning {
  found.sentence.speaksOfLine = true;
  return (found.groups.side === 'right' ? fromEnd : position)(found, number);
}

function fromEnd(found: Found, number: number): Meaning {
  return position(found, found.sentence.vocabulary.rows + 1 - number);
}

function middle(found: Found): Meaning {
  const { rows } = found.sentence.vocabulary;
  if (isPartOfName(found.sentence, found.from)) return { symbol: '' };
  if (rows % 2 === 1) return position(found, (rows + 1) / 2);
  const [a, b] = [rows / 2 - 1, rows / 2].map((value) => ({ category: POSITION, value }));
  return { symbol: 'U', of: (item) => either(item, a, b) };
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
  return takeCount(found) ?? sentence.choose('shared sense of a bare left or right', [undefined, 1]);
}

function sideways(found: Found): Meaning {
  const { sentence, groups } = found;
  sentence.speaksOfLine = true;
  const by = placesAside(found);
  const left = (a: Item, b: Item): Clue => ({ kind: 'left', a, b, by });
  return { symbol: 'R', of: groups.side === 'left' ? left : (a, b) => left(b, a) };
}

/** "To Ann's left is Bo" says that Ann is right of Bo. In "who went to Rome left early" the word is a verb. */
function ownSide({ sentence, groups, from, to }: Found): Meaning {
  const { words, taken } = sentence;
  if (!words[from - 1].isPossessive) return { symbol: '' };
  const lead = textOf(words.slice(0, taken[from - 1]?.from));
  const [phrase, directly, somewhere] =
    /(?:(directly|immediately|just)|(somewhere))? ?\b(?:to|on|at)(?: the)?$/.exec(lead) ?? [];
  if (!phrase && !groups.neighbour) return { symbol: '' };
  const side = groups.side === 'left' ? 'right' : 'left';
  const said = { side, somewhere, directly: directly ?? groups.immediate ?? groups.neighbour };
  return sideways({ sentence, groups: said, from, to });
}

function apart(by: number): Meaning {
  return { symbol: 'S', of: (a, b): Clue => ({ kind: 'distance', a, b, by }) };
}

/** "The same day" is the same row only if a category holds the days. */
function ofCategory(meaning: Meaning): (found: Found) => Meaning {
  return ({ sentence, groups, from, to }) => {
    if (sentence.vocabulary.isKeyword(wordsOf(groups.noun ?? '')[0])) return meaning;
    throw new NotUnderstood(`not understood: "${sentence.written(from, to)}"`);
  };
}

/** In order of priority. */
const PHRASES: [string, Meaning | ((found: Found) => Meaning)][] = [
  ['(?:at least 1|1 or more)(?= [^ ]+ (?:\\w+er|more|less|before|after))', { symbol: '' }],
  [`^there (?:are|were) ${COUNT} [a-z]+(?: in a (?:row|line))?$`, rowCount],
  ['it is (?:not true|false|not the case) that', { symbol: 'X' }],
  [
    `^the ${COUNT}(?: [^ §¤]+){1,4}? (?:are|were|will be|include)`,
    ({ groups }) => ({ symbol: 'T', count: Number(groups.count) }),
  ],
  [
    '(?:(?:1|either) of the|either|an?|1) (?:2 )?(?:far )?ends?(?: of the \\w+)?',
    { symbol: 'U', of: (a) => ({ kind: 'end', a }) },
  ],
  [
    `(?:exactly )?${COUNT} (?:other )?\\w+ (?:(?:is|are|stands?|sits?|lives?) )?(?:in )?between(?: them)?`,
    ({ groups }) => apart(Number(groups.count) + 1),
  ],
  [`(?:an?|a single) ${PLACE} (?:in )?between(?: them)?`, apart(2)],
  [`no ${PLACE} (?:in )?between(?: them)?`, apart(1)],
  [`separated by (?:exactly )?${COUNT} ${PLACE}`, ({ groups }) => apart(Number(groups.count) + 1)],
  [
    `(?:(?:exactly )?${COUNT} ${PLACE} |(?<nth>\\d+)th (?:${PLACE} )?(?=to |on )|${DIRECTLY} |(?<somewhere>somewhere|anywhere|further|farther) )?${SIDE} (?:of|from|than)`,
    sideways,
  ],
  [
    '(?<=§ )(?<immediate>immediate |direct )?(?<side>left|right)(?: hand)?(?: side)?(?<neighbour> neighbou?r)?(?! end| most)',
    ownSide,
  ],
  [`${COUNT} ${PLACE} (?:(?:away|down|along) from|apart|away|from)`, ({ groups }) => apart(Number(groups.count))],
  [
    '(?:(?:directly|immediately|right) )?(?:next (?:door )?to(?: each other| 1 another)?|next door|beside|adjoin(?:s|ing)|adjacent(?: to)?(?: each other)?|side by side|neighbou?r(?:s|ing)?)',
    apart(1),
  ],
  ['^between(?=.* the other)', { symbol: '' }],
  [
    '(?<directly>(?:directly|immediately|right) )?(?:in )?between(?=(?<order>.* in (?:that|this) order)?)',
    ({ groups }) => ({ symbol: 'B', inOrder: groups.order !== undefined, by: groups.directly ? 1 : undefined }),
  ],
  ['in (?:that|this) order', { symbol: '' }],
  [`${COUNT}(?:th)? (?:\\w+ )?from the (?<side>left|right)`, (found) => fromSide(found, Number(found.groups.count))],
  ['(?:(?:far|extreme|very) )?(?<side>left|right) (?:hand )?(?:end|most)', (found) => fromSide(found, 1)],
  ['(?:far|extreme|very) (?<side>left|right)', (found) => fromSide(found, 1)],
  ['(?<side>left|right)most', (found) => fromSide(found, 1)],
  [
    `(?:${COUNT}th|next) (?:to |from )?last|penultimate|last but 1`,
    (found) => fromEnd(found, Number(found.groups.count ?? 2)),
  ],
  [
    `(?<!(?:will|would|to|that|which|did|does|not) )last(?! name)|last(?= ¤| ,|$)|final(?= ${PLACE})`,
    (found) => (isPartOfName(found.sentence, found.from) ? { symbol: '' } : fromEnd(found, 1)),
  ],
  ['(?:middle|central|(?<=(?:^|the |very |in |at |dead ))cent(?:er|re))(?! name)', middle],
  [`${COUNT}th (?:house|position|seat|chair)`, (found) => position(found, Number(found.groups.count))],
  [`(?<noun>house|position|seat) (?:number |no |# )?${COUNT}(?! [^ ]+ (?:${COMPARATIVE}|before|after))`, numberedPlace],
  ['runner up', (found) => position(found, 2)],
  ['other than', { symbol: 'N' }],
  ['different (?<noun>[a-z]+) (?:from|than)', ofCategory({ symbol: 'N' })],
  [
    `(?<word>${COMPARATIVE})(?<gap>(?: (?!${COMPARATIVE} )[^ ¤,]+){0,3}?|(?: (?!(?:${COMPARATIVE}|not) )[a-z]+){4,5}?) than`,
    comparison,
  ],
  ['(?<word>(?!rather)\\w+er) than', comparison],
  ['(?:looks?|looked|looking|named) after', { symbol: '' }],
  [
    `(?:${DIRECTLY} )?(?<word>prior to|in advance of|subsequent to|(?<=(?:\\d \\w+|ly|day|week|month|year) )following|(?<=(?:is|was|be|ly|¤) )(?:followed|preceded|beaten) by|lost to|out(?:weigh|score)\\w*)`,
    comparison,
  ],
  [`(?:${DIRECTLY} )?(?:in|on) (?<word>front|(?<=on )top) of`, comparison],
  ['(?<=\\d [a-z]+ )(?<word>up|down) from', comparison],
  [
    `(?:${DIRECTLY} )?(?<word>before|beyond|after|behind|above|below|follows|followed|precedes|preceded|beats?|defeated)(?! by)`,
    comparison,
  ],
  [`(?:${DIRECTLY} )?(?<word>ahead|short|north|south|east|west) of`, comparison],
  [`(?<=the |§ n?or )(?:(?<nth>\\d+)th )?(?<word>${SUPERLATIVE}|(?:top|bottom)(?= floor| storey| shelf))`, superlative],
  ['(?:all )?(?:\\d+ )?(?:different|distinct|separate)(?! from| to| than)', { symbol: 'D' }],
  ['(?:different|distinct) (?:from|to|than)', { symbol: 'N' }],
  [`(?:the )?same (?:${PLACE}|row|1)(?: as)?|(?:the )?same(?: as|$)|together`, { symbol: 'S', of: same }],
  ['(?:the )?same (?<noun>[a-z]+)(?: as)?', ofCategory({ symbol: 'S', of: same })],
  ['the other', { symbol: 'P' }],
  ['neither', { symbol: 'H' }],
  ['nor', { symbol: 'G' }],
  ['either(?! ?$)', { symbol: 'E' }],
  ['or', { symbol: 'O' }],
  ['not(?! only)|never|no(?! 1)|anything but', { symbol: 'N' }],
  ['and|but|while|whereas|;', { symbol: 'A' }],
  ['^if', { symbol: 'I' }],
  ['(?<=^¤ .*)(?:, )?then', { symbol: 'W' }],
];

const PATTERNS = PHRASES.map(([source, meaning]) => [new RegExp(`(?<![^ ])(?:${source})(?![^ ])`), meaning] as const);

function patternText({ words, taken }: Sentence): string {
  return words
    .map(({ text, isOrdinal }, at) =>
      taken[at] ? (taken[at].symbol === 'M' ? '§' : '¤') : isOrdinal ? `${text}th` : text,
    )
    .join(' ');
}

/** The first row of the table that fits, and where. Clues repeat a few frames, so this is mostly remembered. */
const firstPhraseIn = /* @__PURE__ */ remembering((text) => {
  for (const [pattern, meaning] of PATTERNS) {
    const match = pattern.exec(text);
    if (match === null) continue;
    const from = text.slice(0, match.index).split(' ').length - 1;
    return { meaning, groups: match.groups ?? {}, from, to: from + match[0].split(' ').length };
  }
  return null;
});

export function markPhrases(sentence: Sentence): void {
  for (;;) {
    const phrase = firstPhraseIn(patternText(sentence));
    if (phrase === null) return;
    const { meaning, groups, from, to } = phrase;
    const found = { sentence, groups, from, to };
    const meant = typeof meaning === 'function' ? meaning(found) : meaning;
    sentence.mark(found.from, to, meant);
  }
}
