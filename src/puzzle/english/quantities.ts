// Rewrites an amount that takes several words as one number and its unit. Values and clues are treated alike.

export const CARDINALS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty';
export const ORDINALS =
  'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth';
const TENS = 'thirty forty fifty sixty seventy eighty ninety';

export const NUMBER_WORDS = new Map<string, { number: number; isOrdinal?: boolean }>([
  ...CARDINALS.split(' ').map((word, number) => [word, { number }] as const),
  ...TENS.split(' ').map((word, at) => [word, { number: 30 + 10 * at }] as const),
  ...ORDINALS.split(' ').map((word, number) => [word, { number, isOrdinal: true }] as const),
]);

const WHOLE = `\\b(\\d+|an?|${`${CARDINALS} ${TENS}`.replaceAll(' ', '|')})`;

function whole(written = '0'): number {
  return /^an?$/i.test(written) ? 1 : (NUMBER_WORDS.get(written.toLowerCase())?.number ?? Number(written));
}

type Rewrite = [pattern: string, replace: (...groups: string[]) => string | number];

/** As in "1 hour and 30 minutes". */
function twoUnits(large: string, small: string, ratio: number): Rewrite {
  return [
    `${WHOLE} ?(?:${large})\\.?(?: and)? ?${WHOLE} ?(${small})\\b`,
    (first, second, unit) => `${whole(first) * ratio + whole(second)} ${unit}`,
  ];
}

const REWRITES: Rewrite[] = [
  ['(\\d?) ?([¼-¾⅓-⅞])', (digit, sign) => `${digit} ${sign.normalize('NFKD').replace('⁄', '/')}`],
  // Only the usual fractions, as `3/15` and `2/4` are dates.
  [
    '(?<![\\d/])(?:(\\d+)[ -])?(1/2|[12]/3|[13]/4|[1357]/8|(?:1?[135]|[79])/16)(?![\\d/])',
    (units, fraction) => whole(units) + Number(fraction.split('/')[0]) / Number(fraction.split('/')[1]),
  ],
  [`${WHOLE}[ -]and[ -]a[ -]half\\b`, (units) => whole(units) + 0.5],
  [`${WHOLE} (\\w+) and a half\\b`, (units, unit) => `${whole(units) + 0.5} ${unit}`],
  ['\\bhalf an?\\b|\\ba half(?=[ -]\\w+ (?:\\w+er|more|less|before)\\b)', () => 0.5],
  [`${WHOLE}[ -]quarters? of an?\\b`, (count) => whole(count) / 4],
  [`${WHOLE} dozen\\b`, (count) => whole(count) * 12],
  ['\\ba single\\b(?= \\w+ (?:\\w+er|more|less|before)\\b)', () => 1],
  ['\\ba couple(?: of)?(?= \\w+s (?:\\w+er|more|less|before)\\b)', () => 2],
  [`${WHOLE} o['’ ]?clock\\b`, (hour) => `${whole(hour)}:00`],
  ['\\bminus (?=\\d)', () => '-'],
  ['\\b(\\d+)((?: degrees?|°[CF]?)?) below zero\\b', (count, unit) => `-${count}${unit}`],
  [`\\b(\\d)['’′] ?(\\d\\d?)(?:["”″]|'')`, (feet, inches) => `${whole(feet) * 12 + whole(inches)} inches`],
  twoUnits('hours?|hrs?|h', 'minutes?|mins?', 60),
  twoUnits('minutes?|mins?', 'seconds?|secs?', 60),
  twoUnits('pounds?|lbs?', 'ounces?|oz', 16),
  twoUnits('feet|foot|ft', 'inches|inch|in', 12),
  twoUnits('years?', 'months?', 12),
];

const PATTERNS = REWRITES.map(([pattern, replace]) => [new RegExp(pattern, 'gi'), replace] as const);

/** A text needs no rewriting unless one of its words fits this. */
export const MAY_BE_IN_AMOUNT =
  /half|quarter|dozen|single|couple|clock|zero|[¼-¾⅓-⅞]|\d[/'’′]|(?<![a-z])(min|sec(?!ond\b)|ounce|oz|inch|months|ft|feet|foot\b)/i;

export function withPlainAmounts(text: string): string {
  return PATTERNS.reduce(
    (rewritten, [pattern, replace]) => rewritten.replace(pattern, (_all, ...groups) => String(replace(...groups))),
    text,
  );
}
