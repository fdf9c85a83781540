// Third stage: a table of the phrases that carry a clue's logic. The words between them and the values are only glue.
import { type Clue, type Item, POSITION } from '../grid/model.js';
import { COMPARATIVES, compare, extreme } from './comparisons.js';
import { remembering } from './remembering.js';
import { MULTIPLIERS, unitOf } from './scales.js';
import { type Meaning, NotUnderstood, type Sentence } from './sentence.js';
import { wordsOf } from './words.js';

/** A phrase that has been found. A row of the table may move `from` back, to take more words. */
interface Found {
  readonly sentence: Sentence;
  readonly groups: Record<string, string | undefined>;
  from: number;
  readonly to: number;
}

// The patterns see words with one space between them, an ordinal as `3th`, a value as `§`, and other marks as `¤`.
const PLACE = '(?:house|place|position|seat|spot|door|chair|step|person|people|home|space|slot)s?';
const COUNT = '(?<count>\\d+)';
const DIRECTLY = '(?<directly>directly|immediately|exactly|just|right|straight|next door)';
const SIDE = '(?:(?:to|on|at) the )?(?<immediate>immediate |direct )?(?<side>left|right)(?: hand)?(?: side)?';
const COMPARATIVE = [...COMPARATIVES.keys()]
  .filter((word) => /(er|more|less|worse)$/.test(word) && word !== 'after')
  .join('|');
const SUPERLATIVE = [...COMPARATIVES.keys()].filter((word) => word.endsWith('st')).join('|');

function position({ sentence }: Found, number: number): Meaning {
  const { rows } = sentence.vocabulary;
  if (!(number >= 1 && number <= rows)) throw new NotUnderstood(`there is no position ${number} among ${rows} rows`);
  return { symbol: 'M', item: { category: POSITION, value: number - 1 } };
}

function fromSide(found: Found, number: number): Meaning {
  found.sentence.speaksOfLine = true;
  return position(found, found.groups.side === 'right' ? found.sentence.vocabulary.rows + 1 - number : number);
}

function middle(found: Found): Meaning {
  const { rows } = found.sentence.vocabulary;
  if (rows % 2 === 1) return position(found, (rows + 1) / 2);
  const [a, b] = [rows / 2 - 1, rows / 2].map((value) => ({ category: POSITION, value }));
  return { symbol: 'U', of: (item) => ({ kind: 'either', a: item, b: a, c: b }) };
}

function sideways({ sentence, groups }: Found): Meaning {
  sentence.speaksOfLine = true;
  const exact =
    groups.count !== undefined ? Number(groups.count) : (groups.directly ?? groups.immediate) ? 1 : undefined;
  const by =
    exact ?? (groups.somewhere ? undefined : sentence.choose('shared sense of a bare left or right', [undefined, 1]));
  return {
    symbol: 'R',
    of: (a, b) => (groups.side === 'left' ? { kind: 'left', a, b, by } : { kind: 'left', a: b, b: a, by }),
  };
}

function apart(by: number): Meaning {
  return { symbol: 'S', of: (a, b): Clue => ({ kind: 'distance', a, b, by }) };
}

/** The difference before a comparison, as in "14 years older". It moves `found.from` back over it. */
function takeDifference(found: Found): { by?: number; unit?: string } {
  const { sentence } = found;
  const { words, taken, vocabulary } = sentence;
  const isBoundary = (at: number): boolean =>
    /^(is|was|are|were|be|has|had|who|that|and|or|not|,)$/.test(words[at].text);
  for (let at = found.from - 1; at >= Math.max(0, found.from - 4) && !isBoundary(at); at--) {
    const mark = taken[at];
    if (mark !== undefined && !(mark.symbol === 'M' && vocabulary.dimensions[mark.item.category] !== undefined)) break;
    const { text, isOrdinal } = words[at];
    const isArticle =
      /^(a|an|the)$/.test(text) &&
      at === found.from - 2 &&
      /^(minute|hour|day|week|month|year|place|spot|dollar|inch|foot)$/.test(words[at + 1].text);
    const number = isArticle ? 1 : words[at].number;
    if (number === undefined) continue;
    const start = Math.min(mark?.from ?? at, /^\p{Sc}$/u.test(words[at - 1]?.text ?? '') ? at - 1 : at);
    const multiplier = MULTIPLIERS.get(words[at + 1].text);
    const unitAt = at + (multiplier ? 2 : 1);
    // With nothing before it, the number is itself what is compared.
    const hasSubject = words
      .slice(0, start)
      .some((word, before) => taken[before] !== undefined || (word.number !== undefined && word.text !== '1'));
    const mayBeValue = vocabulary.byNumber.has(number) && !isArticle;
    if (isOrdinal || (mayBeValue && !hasSubject) || words[at - 1]?.text === 'the') break;
    if (mayBeValue && found.from - unitAt > 1 && !sentence.choose(`difference at ${at}`, [true, false])) break;
    if (mark !== undefined) sentence.release(mark);
    const unit = unitAt < found.from ? unitOf(words[unitAt]) : start < at ? unitOf(words[start]) : undefined;
    found.from = start;
    return { by: number * (multiplier ?? 1), unit };
  }
  return {};
}

/** The scale that the clue names at its end, as in "… less than Bo in Age". */
export function takeNamedScale(sentence: Sentence): void {
  const { words, vocabulary } = sentence;
  if (!words.some(({ text }) => text === 'than')) return;
  for (const category of vocabulary.scales) {
    const ending = wordsOf(`in ${vocabulary.categories[category].name}`);
    const from = words.length - ending.length;
    if (!ending.every(({ text }, at) => words[from + at]?.text === text)) continue;
    sentence.mark(from, words.length, { symbol: '' });
    sentence.namedScale = category;
  }
}

function comparison(found: Found): Meaning {
  const { sentence, groups } = found;
  const said = groups.word ?? '';
  // "More slowly" and "higher up" turn the plain word in a way that only the puzzle can settle.
  const turned =
    /(?:^| )(?!recently|costly)(\w+ly|up|down|north|south|east|west|young|cheap|slow|short|small|light)$/.exec(
      groups.gap ?? '',
    );
  const word = turned
    ? /^(up|down|north|south|east|west)$/.test(turned[1]) && said !== 'less'
      ? turned[1]
      : `${said} ${turned[1]}`
    : /recent/.test(groups.gap ?? '')
      ? said === 'more'
        ? 'later'
        : 'earlier'
      : said;
  const inside = sentence.words.slice(found.from, found.to);
  const difference = groups.directly ? { by: 1, unit: 'place' } : takeDifference(found);
  const before = [1, 2]
    .filter((back) => sentence.isFree(found.from - back, found.from))
    .map((back) => sentence.words[found.from - back]);
  return {
    symbol: 'R',
    of: compare(sentence, { word, cues: [...inside, ...before], ...difference, named: sentence.namedScale }),
  };
}

function superlative({ sentence, groups, from, to }: Found): Meaning {
  return {
    symbol: 'M',
    item: extreme(sentence, groups.word ?? '', [
      ...sentence.words.slice(to, to + 2),
      ...sentence.words.slice(Math.max(0, from - 2), from),
    ]),
  };
}

const same = (a: Item, b: Item): Clue => ({ kind: 'same', a, b });

/** In order of priority. */
const PHRASES: [string, Meaning | ((found: Found) => Meaning)][] = [
  ['(?:at least 1|1 or more)(?= [^ ]+ (?:\\w+er|more|less|before|after))', { symbol: '' }],
  ['it is (?:not true|false|not the case) that', { symbol: 'X' }],
  [
    `^the ${COUNT}(?: [^ §¤]+){1,4}? (?:are|were|will be|include)`,
    ({ groups }) => ({ symbol: 'T', count: Number(groups.count) }),
  ],
  [
    '(?:1 of the|either|an?|1) (?:2 )?(?:far )?ends?(?: of the \\w+)?',
    { symbol: 'U', of: (a) => ({ kind: 'end', a }) },
  ],
  [
    `(?:exactly )?${COUNT} (?:other )?\\w+ (?:(?:is|are|stands?|sits?|lives?) )?(?:in )?between(?: them)?`,
    ({ groups }) => apart(Number(groups.count) + 1),
  ],
  [
    `(?:(?:exactly )?${COUNT} ${PLACE} |${DIRECTLY} |(?<somewhere>somewhere|anywhere|further|farther) )?${SIDE} (?:of|from|than)`,
    sideways,
  ],
  [`${COUNT} ${PLACE} (?:away from|apart|away|from)`, ({ groups }) => apart(Number(groups.count))],
  [
    '(?:(?:directly|immediately|right) )?(?:next (?:door )?to(?: each other| 1 another)?|next door|beside|adjacent(?: to)?(?: each other)?|side by side|neighbou?r(?:s|ing)?)',
    apart(1),
  ],
  ['between(?=.* in (?:that|this) order)', { symbol: 'B', inOrder: true }],
  ['in (?:that|this) order', { symbol: '' }],
  ['between', { symbol: 'B', inOrder: false }],
  [`${COUNT}(?:th)? (?:\\w+ )?from the (?<side>left|right)`, (found) => fromSide(found, Number(found.groups.count))],
  ['(?:(?:far|extreme|very) )?(?<side>left|right) (?:hand )?(?:end|most)', (found) => fromSide(found, 1)],
  ['(?:far|extreme|very) (?<side>left|right)', (found) => fromSide(found, 1)],
  ['(?<side>left|right)most', (found) => fromSide(found, 1)],
  [
    `(?:${COUNT}th|next) (?:to |from )?last`,
    (found) => position(found, found.sentence.vocabulary.rows + 1 - Number(found.groups.count ?? 2)),
  ],
  ['last(?! name)', (found) => position(found, found.sentence.vocabulary.rows)],
  ['(?:middle|center|centre|central)(?! name)', middle],
  [`${COUNT}th (?:house|position|seat|chair)`, (found) => position(found, Number(found.groups.count))],
  [
    `(?:house|position|seat) (?:number |no |# )?${COUNT}(?! [^ ]+ (?:${COMPARATIVE}|before|after))`,
    (found) => position(found, Number(found.groups.count)),
  ],
  ['other than', { symbol: 'N' }],
  [`(?<word>${COMPARATIVE})(?<gap>(?: (?!${COMPARATIVE} )[^ ¤,]+){0,3}?) than`, comparison],
  ['(?<word>(?!rather)\\w+er) than', comparison],
  [
    `(?:${DIRECTLY} )?(?<word>before|after|behind|above|below|follows|followed|precedes|preceded|beats?|defeated)(?! by)`,
    comparison,
  ],
  [`(?:${DIRECTLY} )?(?<word>ahead|short|north|south|east|west) of`, comparison],
  [`(?<=the )(?<word>${SUPERLATIVE})`, superlative],
  ['(?:all )?(?:\\d+ )?(?:different|distinct|separate)(?! from| to| than)', { symbol: 'D' }],
  ['(?:different|distinct) (?:from|to|than)', { symbol: 'N' }],
  [`(?:the )?same (?:${PLACE}|row|1)(?: as)?|(?:the )?same(?: as|$)|together`, { symbol: 'S', of: same }],
  ['the other', { symbol: 'P' }],
  ['neither', { symbol: 'H' }],
  ['nor', { symbol: 'G' }],
  ['either(?! ?$)', { symbol: 'E' }],
  ['or', { symbol: 'O' }],
  ['not(?! only)|never|no(?! 1)', { symbol: 'N' }],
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
  for (
    let phrase = firstPhraseIn(patternText(sentence));
    phrase !== null;
    phrase = firstPhraseIn(patternText(sentence))
  ) {
    const { meaning, groups, from, to } = phrase;
    const found = { sentence, groups, from, to };
    const meant = typeof meaning === 'function' ? meaning(found) : meaning;
    sentence.mark(found.from, to, meant);
  }
}
