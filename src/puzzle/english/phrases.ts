// Third stage: a table of the phrases that carry a clue's logic.

import { remembering } from '../remembering.js';
import * as amounts from './amounts.js';
import { superlative } from './comparisons.js';
import { ofCategory, onlyOne, otherOnly, rowCount, SAME_ROW, summed, together } from './links.js';
import { isPartOfName } from './mentions.js';
import * as places from './places.js';
import { COMPARATIVES } from './senses.js';
import { assumed, type Connective, type Found, type Meaning, NOTHING, refused, type Sentence } from './sentence.js';

// The patterns see words as `Sentence.shown` writes them, with one space between them.
const PLACE = '(?:house|place|position|seat|spot|door|chair|step|person|people|home|space|slot)s?';
const COUNT = '(?<count>\\d+)';
const AMOUNT = '(?:[$£€] )?(?:[\\d.]+|¶(?: ¶)*)';
const DIRECTLY = '(?<directly>directly|immediately|exactly|just|right|straight|next door)';
const SIDE = '(?:(?:to|on|at) the )?(?<immediate>immediate |direct )?(?<side>left|right)(?: hand)?(?: side)?';
const OTHER_SIDE =
  '(?<otherSide> or (?:(?:directly|immediately) )?(?:(?:to|on|at) )?(?:the )?(?:immediate )?(?:left|right))';
const HOW_FAR = `(?:exactly )?${COUNT} ${PLACE} |(?<nth>\\d+)th (?:${PLACE} )?(?=to |on )|${DIRECTLY} |(?<somewhere>somewhere|anywhere|further|farther) `;
const BOUND = 'at least|at most|more than|less than|fewer than|over|under';
const RELATING = 'before|after|ahead|behind|above|below|between|apart|away|from|left|right';
const SUM = '(?<word>total(?:s|l?ed)?|sums?(?: up)?|add(?:s|ed)? up|combined|(?:al)?together|between them|in all)';
const TWO_ROWS = '[§¶\\d][^¤]* and [^§¶¤]*[§¶\\d]';
const wordsLike = (test: RegExp): string => [...COMPARATIVES.keys()].filter((word) => test.test(word)).join('|');
const COMPARATIVE = wordsLike(/^(?!after).*er$|more|less|worse/);
const SUPERLATIVE = wordsLike(/^(?!east|west).*st$/);

const apartBy = (more: number) => (found: Found) => places.distance(found, Number(found.groups.count ?? 0) + more);

/** In order of priority. */
const PHRASES: [string, Connective | ((found: Found) => Meaning)][] = [
  [`^there (?:are|were) ${COUNT} [a-z]+(?: in a (?:row|line))?$`, rowCount],
  ['it is (?:not true|false|not the case) that', 'untrue'],
  [
    `^the ${COUNT}(?: [^ §¶¤]+){1,4}? (?:are|were|will be|include)(?!.* (?:respectively|in \\w+ order))`,
    ({ groups }) => ({ kind: 'counted', count: Number(groups.count) }),
  ],
  [
    'or (?:possibly |maybe |perhaps )?both|but not both$|and(?= or)|either(?= (?:(?:to|on) the |directly |immediately )*(?:immediate )?(?:left|right) or)',
    'nothing',
  ],
  ['not (?:[a-z]+ ){0,2}both', 'notBoth'],
  ['(?:nothing|not (?:have )?anything) (?:at all |whatsoever |whatever )?to do with|anything but|other than', 'not'],
  [`(?<!the )only(?= [$£€\\d]| ${AMOUNT} (?:${COMPARATIVE}))|(?<=the only )1`, 'nothing'],
  ['(?<=§ )only neighbou?r', places.onlyNeighbour],
  ['when(?= (?:is|was|are|were|do|does|did|will))|(?<=(?:these|the following) )\\d', 'nothing'],
  ['(?<!the |in )last (?:year|month|week|spring|summer|autumn|fall|winter|time)', assumed],
  ['need not|(?<!did )not (?:have|need) to|not (?:always|necessarily(?! in)|usually|often|yet)', refused],
  ['(?<=prefer\\w* (?:\\w+ )?(?:§ )+)(?:to|over)', refused],
  ['^at least(?= 1 of)', 'nothing'],
  ['respectively', 'respectively'],
  [
    'in (?:some|any|either|no particular) order|in 1 order or (?:the other|another)|(?:but |(?:al)?though )?not necessarily in (?:that|this) order',
    'inAnyOrder',
  ],

  // Arithmetic
  [`1 or more(?= [^ ]+ (?:${COMPARATIVE}|before|after))`, 'nothing'],
  [`(?:${BOUND})(?= ${AMOUNT}(?: [a-z]+){0,3} (?:${COMPARATIVE}|${RELATING})\\b)`, amounts.bound],
  [`(?<=(?:total\\w*(?: of)?|up to|differs? by) )(?:${BOUND})(?<=and .*)`, amounts.bound],
  [
    `(?:equals?(?: to)?|the same as|as \\w+(?: \\w+)? as)(?=.* and .* (?:combined|together)|.* sum)|(?<=(?:sum|plus) .*)(?:equals?(?: to)?)`,
    'nothing',
  ],
  [`(?<=${TWO_ROWS}.*)${SUM}`, summed],
  [`${SUM}(?=.*${TWO_ROWS})`, summed],
  ['(?<=§.*)plus(?=.*§.*[¶\\d])', amounts.totalOrGap],
  ['(?:directly|immediately|just) (?:above or below|before or after|after or before)', amounts.consecutive],
  [
    `(?<gap>(?:${COMPARATIVE}) or (?:${COMPARATIVE}) than|before or after|after or before|above or below)`,
    amounts.totalOrGap,
  ],
  [
    `(?<=${AMOUNT}(?: [a-z]+){0,2} )or (?<word>${COMPARATIVE}|over|under|above|below)(?=$| ,| and| but)`,
    amounts.orMore,
  ],
  [
    '(?:the )?(?<word>same|different|opposite) parit(?:y|ies)(?: positions?)?(?: as| from| than| to)?|differs? in parity',
    amounts.sharedParity,
  ],
  [
    `(?<=(?:the|is|was|are|be|not|in) )(?:odd|even)(?= number|$| ${PLACE}| ¤| ,| and| but)|(?<=an )(?:odd|even)|(?<=(?:on|in|have) )(?:odd|even)(?= (?!less)[a-z]+s)`,
    amounts.parity,
  ],
  [
    `(?:exactly )?(?:(?<ratio>half|twice|double|thrice|triple)|(?<count>[\\d.]+) times)(?: as (?<word>\\w+)(?: [a-z]+){0,2}? as|(?= the| that| what| [§¶]))`,
    amounts.ratio,
  ],
  ['(?:at least |(?<=not (?:\\w+ )?))(?:as|so) (?<word>\\w+)(?: [a-z]+)? as', amounts.atLeastAs],
  ['consecutive(?:ly)?|back to back|1 after (?:the other|another)', amounts.consecutive],

  // Places
  ['(?<count>\\d+)th (?:\\w+ )?from (?:(?<the>the)|1|an|either) end', places.fromAnEnd],
  [`${COUNT}th(?= (?:,|n?or|and) (?:the )?\\d+th (?:\\w+ )?from the (?<side>left|right))`, places.fromSide],
  [`(?<nth>\\d+)th(?= (?:,|n?or|and) (?:the )?\\d+th (?<word>${SUPERLATIVE}))`, superlative],
  ['(?<nth>\\d+)th (?:\\w+ )?from the (?<word>top|bottom)', superlative],
  [`(?<=the )(?<word>top|bottom|1th|last) ${COUNT}(?! [a-z]+ (?:${COMPARATIVE}|${RELATING}))`, superlative],
  ['(?<=born )(?<word>1th|last)', superlative],
  [`neither end|1 of the (?:\\d )?middle ${PLACE}`, places.atNeitherEnd],
  [`(?<=(?:lives?|sits?|stands?) )by(?= the (?:§ )+${PLACE})`, apartBy(1)],
  ['(?:(?:1|either) of the|either|an?|1) (?:2 )?(?:far )?ends?(?: of the \\w+)?', places.atOneEnd],
  [
    `(?:exactly )?${COUNT} (?:other )?\\w+ (?:(?:is|are|stands?|sits?|lives?|finished|came) )?(?:in )?between(?: them)?`,
    apartBy(1),
  ],
  [`(?:an?|a single) ${PLACE} (?:in )?between(?: them)?`, apartBy(2)],
  [`(?:no (?:${PLACE}|1)|nobody) (?:is )?(?:in )?between(?: them)?`, apartBy(1)],
  [`separated by (?:exactly )?${COUNT} ${PLACE}`, apartBy(1)],
  [`(?:${HOW_FAR})?${SIDE}${OTHER_SIDE}?(?: \\( your \\w+ \\))? (?:of|from|than)`, places.sideways],
  [
    '(?<=[§¶] )(?<immediate>immediate |direct )?(?<side>left|right)(?: hand)?(?: side)?(?<neighbour> neighbou?r)?(?! end| most)',
    places.ownSide,
  ],
  [
    `${COUNT} ${PLACE} (?:(?:away|down|along|apart) from|apart(?! in|(?: ¤)+$)|away|from)(?! the (?:left|right))`,
    apartBy(0),
  ],
  ['(?<gap>apart(?: from)?|differ(?:s|ed)?(?= by)|(?:difference|gap) (?:[a-z]+ ){0,2}between)', amounts.totalOrGap],
  [
    '(?:(?:directly|immediately|right) )?(?:next (?:door )?to|next door|beside|adjoin(?:s|ing)|adjacent(?: to)?|side by side|(?:next door )?neighbou?r(?:s|ing)?|shares? a (?:wall|fence))(?: each other| 1 another)?',
    apartBy(1),
  ],
  ['(?:directly )?(?:opposite(?! ends)(?: to)?|across from)(?: each other)?', places.opposite],
  ['(?<!¤ (?:\\w+ )*§ (?:\\w+ )?)(?:at|on) (?:the|opposite) ends?(?: of the \\w+)?', places.atOneEnd],
  ['^between(?=.* the other)', 'nothing'],
  [
    '(?:(?<directly>directly|immediately|right) |(?<somewhere>somewhere|anywhere) )?(?:in )?between(?=(?<order>.* in (?:that|this) order)?)',
    places.between,
  ],
  ['(?<=¤ .*)in (?:that|this) order', 'nothing'],
  ['in (?:that|this) order', 'respectively'],
  [`${COUNT}(?:th)? (?:\\w+ )?from the (?<side>left|right)`, places.fromSide],
  [`(?:${COUNT}th|last) (?:\\w+ )?(?:on|to) the (?<side>left|right)`, places.fromSide],
  ['(?:(?:far|extreme|very) )?(?<side>left|right) (?:hand )?(?:end|most)', places.fromSide],
  ['(?:far|extreme|very) (?<side>left|right)', places.fromSide],
  ['(?<side>left|right)most', places.fromSide],
  [
    `(?:${COUNT}th|next) (?:to |from )?(?:the )?last|penultimate|last but 1`,
    (found) => places.fromEnd(found, Number(found.groups.count ?? 2)),
  ],
  [
    `(?<!(?:will|would|to|that|which|did|does|not) )last(?! name)|last(?= ¤| ,|$)|final(?= ${PLACE})`,
    (found) => (isPartOfName(found.sentence, found.from) ? NOTHING : places.fromEnd(found, 1)),
  ],
  [
    '(?:(?:right|exactly) in the )?(?:middle|central|(?<=(?:^|the |very |in |at |dead ))cent(?:er|re))(?! name)',
    places.middle,
  ],
  [`${COUNT}th (?:house|position|seat|chair)`, (found) => places.position(found, Number(found.groups.count))],
  [
    `(?<noun>house|position|seat) (?:number |no |# )?${COUNT}(?! [^ ]+ (?:${COMPARATIVE}|before|after))`,
    places.numberedPlace,
  ],
  ['runner up', (found) => places.position(found, 2)],

  // Comparisons
  ['different (?<noun>[a-z]+) (?:from|than)', ofCategory({ kind: 'not' })],
  [
    `(?<word>${COMPARATIVE})(?<gap>(?: (?!${COMPARATIVE} )[^ ¤,]+){0,3}?|(?: (?!(?:${COMPARATIVE}|not) )[a-z]+){4,5}?) than`,
    amounts.compared,
  ],
  ['(?<word>(?!rather)\\w+er) than', amounts.compared],
  ['(?:looks?|looked|looking|named) after', 'nothing'],
  [
    `(?:${DIRECTLY} )?(?<word>prior to|in advance of|subsequent to|(?<=(?:\\d \\w+|ly|day|week|month|year) )following|(?<=(?:is|was|be|ly|¤) )(?:followed|preceded|beaten) by|lost to|out(?:weigh|score)\\w*)`,
    amounts.compared,
  ],
  [`(?:${DIRECTLY} )?(?:in|on) (?<word>front|(?<=on )top) of`, amounts.compared],
  ['(?<=\\d [a-z]+ )(?<word>up|down) from', amounts.compared],
  [
    `(?:${DIRECTLY} )?(?<word>before|beyond|after|behind|above|below|follows|followed|precedes|preceded|beats?|defeated)(?! by)`,
    amounts.compared,
  ],
  [`(?:${DIRECTLY} )?(?<word>ahead|short|north|south|east|west) of`, amounts.compared],
  [`(?:${DIRECTLY} |(?<=(?:lives?|lies) ))(?<word>over|under|underneath|beneath)(?! [¶\\d$£€])`, amounts.compared],
  [BOUND, amounts.overOrUnder],
  ['(?<=§ )(?:the )?(?:most|best)$', assumed],
  ['(?<=§ )(?:the )?(?:least|worst)$', refused],
  [
    `(?:(?<nth>\\d+)th )?(?<word>${SUPERLATIVE}|(?:top|bottom|ground)(?=(?: n?or (?:on )?(?:the )?\\w+)? (?:floor|storey|shelf))|(?<!the )(?:top|bottom)$)`,
    superlative,
  ],

  // Connectives
  ['(?:all )?(?:\\d+ )?(?:different|distinct|separate)(?! from| to| than)', 'different'],
  ['(?:different|distinct) (?:from|to|than)', 'not'],
  [`(?:the )?same (?:${PLACE}|row|1)(?: as)?|(?:the )?same(?: as|(?= ,| ¤| or|$))`, () => SAME_ROW],
  ['together', together],
  ['(?:the )?same (?<noun>[a-z]+)(?: as)?', ofCategory(SAME_ROW)],
  ['the other', 'theOther'],
  ['if and only if', 'ifAndOnlyIf'],
  ['only (?:if|when)', 'onlyIf'],
  ['unless', 'unless'],
  ['(?<=only .*)if', 'onlyIf'],
  ['if', 'if'],
  ['(?<=^¤ .*)(?:, )?then', 'then'],
  ['neither', 'neither'],
  ['nor', 'nor'],
  ['either(?! ?$)', 'either'],
  ['or', 'or'],
  ['not all', refused],
  ['not(?! only)|never|no(?! 1)', 'not'],
  ['and|but|while|whereas|;', 'and'],
  ['not only|either|(?<!¤ (?!the)(?:\\w+ )?|^|(?:is|was) the )only(?=(?: [a-z]+)* [§¶])', 'nothing'],
  ['^only|(?<=^[^¤]*(?:is|was) )the only', onlyOne],
  ['only', otherOnly],
];

/** The words that the patterns spell out, with the endings that they may add. */
export const WORDS_IN_PHRASES = new Set(
  PHRASES.flatMap(([source]) => source.replaceAll('ou?r', 'or').match(/[a-z]+/g) ?? []).flatMap((word) =>
    ['', ...(word.length > 3 ? ['ing', 'ed', 'led', 'ly', 'y', 'ies', 're'] : [])].map((ending) => word + ending),
  ),
);

const PATTERNS = PHRASES.map(([source, meaning]) => [new RegExp(`(?<![^ ])(?:${source})(?![^ ])`), meaning] as const);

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
    const phrase = firstPhraseIn(sentence.words.map((_word, at) => sentence.shown(at)).join(' '));
    if (phrase === null) return;
    const { meaning, groups, from, to } = phrase;
    const found = { sentence, groups, from, to };
    const meant = typeof meaning === 'function' ? meaning(found) : { kind: meaning };
    sentence.mark(found.from, to, meant);
  }
}
