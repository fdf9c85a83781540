// Finds the order of a category whose values are numbers, ordinals, dates or times.
import type { Category } from '../grid/model.js';
import { keywordsOf, singular, textOf, type Word, wordsOf } from './words.js';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
/** By each short form of three letters or more. */
const CALENDAR_NAMES = new Map(
  [...MONTHS, ...WEEKDAYS].flatMap((name) => Array.from(name.slice(2), (_letter, at) => [name.slice(0, at + 3), name])),
);
const DAY_MS = 86_400_000;

export const MULTIPLIERS = new Map(Object.entries({ hundred: 100, k: 1e3, thousand: 1e3, million: 1e6, billion: 1e9 }));

/** Units that count places in an order. */
export const STEPS =
  /^(place|spot|position|house|seat|rank|step|slot|door|hut|cabin|cottage|chair|stall|lane|desk|tent)$/;

/** Units that convert into each other, with their sizes. */
const UNIT_FAMILIES: Record<string, number>[] = [
  { second: 1, minute: 60, hour: 3600, day: 86_400, night: 86_400, week: 604_800 },
  { month: 1, year: 12, decade: 120, century: 1200 },
  { inch: 1, foot: 12, yard: 36, mile: 63_360 },
  { millimeter: 1, centimeter: 10, meter: 1000, kilometer: 1e6 },
  { ounce: 1, pound: 16 },
  { gram: 1, kilogram: 1000 },
  { cent: 1, dollar: 100 },
  { cent: 1, '€': 100, euro: 100 },
  { penny: 1, '£': 100, pound: 100 },
  { milliliter: 1, liter: 1000 },
];
const SHORT_UNITS = new Map(
  Object.entries({
    feet: 'foot',
    ft: 'foot',
    mm: 'millimeter',
    cm: 'centimeter',
    m: 'meter',
    km: 'kilometer',
    oz: 'ounce',
    lb: 'pound',
    lbs: 'pound',
    g: 'gram',
    kg: 'kilogram',
    ml: 'milliliter',
    sec: 'second',
    min: 'minute',
    hr: 'hour',
    hrs: 'hour',
    yr: 'year',
    yrs: 'year',
    yd: 'yard',
    yds: 'yard',
    mi: 'mile',
    p: 'penny',
    pence: 'penny',
    '¢': 'cent',
    $: 'dollar',
    '%': 'percent',
  }),
);

export function unitOf({ text }: Word): string {
  const unit = singular(text);
  return SHORT_UNITS.get(unit) ?? unit.replace(/(met|lit)re$/, '$1er');
}

/** The whole name of a month or weekday that a word is short for. */
export const calendarName = (word: string): string | undefined => CALENDAR_NAMES.get(word);

function familyOf(...units: string[]): Record<string, number> | undefined {
  return UNIT_FAMILIES.find((family) => units.every((unit) => Object.hasOwn(family, unit)));
}

export const isMeasure = (unit = ''): boolean => familyOf(unit) !== undefined;

type Scale = Required<Pick<Category, 'amounts' | 'units'>>;

/** The amounts, also in every unit that theirs converts into. */
function scaleIn(unit: string, amounts: readonly number[], family = familyOf(unit) ?? {}): Scale {
  const converted = (size: number): number[] => amounts.map((amount) => (amount * family[unit]) / size);
  return { amounts, units: Object.fromEntries(Object.entries(family).map(([name, size]) => [name, converted(size)])) };
}

/**
 * Values that are listed across the end of a cycle, such as November to February, go on rising. Unless they are evenly
 * spaced they must span less than `widest`, as they may just be out of order.
 */
function unwrap(amounts: number[], cycle: number, widest = cycle / 2): number[] {
  const steps = amounts.slice(1).map((amount, at) => (amount - amounts[at] + cycle) % cycle);
  const rising = [amounts[0]];
  for (const [at, step] of steps.entries()) rising.push(rising[at] + step);
  const isEven = steps.every((step) => step === steps[0]) && 2 * steps[0] < cycle;
  return rising[steps.length] - rising[0] < (isEven ? cycle : widest) ? rising : amounts;
}

/** What `read` gives for every value, or undefined if it fails for one. */
function readEach<From, To>(values: readonly From[], read: (value: From) => To | undefined): To[] | undefined {
  if (read(values[0]) === undefined) return undefined;
  const results = values.map(read);
  return results.includes(undefined) ? undefined : (results as To[]);
}

export function minutesOf(text: string): number | undefined {
  const clock = text
    .toLowerCase()
    .replace(/^(12 ?)?noon$/, '12pm')
    .replace(/^(12 ?)?midnight$/, '12am');
  const [, hour, minute, half] = /^(\d\d?)(?:[:.](\d\d))? ?(?:([ap])\.? ?m\.?)?$/.exec(clock) ?? [];
  if (half === undefined && !(minute && clock.includes(':'))) return undefined;
  return (half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour)) * 60 + Number(minute ?? 0);
}

function clockScale(values: readonly string[]): Scale | undefined {
  const minutes = readEach(values, minutesOf);
  if (minutes === undefined) return undefined;
  const hasHalves = values.some((value) => /[apn]/i.test(value));
  const amounts = hasHalves || Math.max(...minutes) >= 780 ? unwrap(minutes, 1440) : unwrap(minutes, 720, 600);
  // A difference in seconds shows that 2:05 is minutes and seconds.
  return { amounts, units: { ...scaleIn('minute', amounts).units, ...(hasHalves ? {} : { second: amounts }) } };
}

function weekdayScale(values: readonly Word[][]): Scale | undefined {
  const days = values.map((words) => WEEKDAYS.indexOf(calendarName(textOf(words)) ?? ''));
  return days.includes(-1) ? undefined : scaleIn('day', unwrap(days, 7));
}

interface CalendarDate {
  readonly year?: number;
  readonly month: number;
  readonly day?: number;
}

const SLASHED_DATE = /^(\d\d?)\/(\d\d?)(?:\/(\d{4}))?$/;

/** Dates such as `3/15`, if a number above 12 shows which part is the day. */
function slashedDates(values: readonly string[]): CalendarDate[] | undefined {
  const parts = readEach(values, (value) => SLASHED_DATE.exec(value)?.slice(1).map(Number));
  const months = [0, 1].filter((at) => parts?.every((part) => part[at] <= 12));
  if (months.length !== 1 || parts?.some((part) => part[1 - months[0]] > 31)) return undefined;
  return parts?.map((part) => ({ year: part[2] || undefined, month: part[months[0]] - 1, day: part[1 - months[0]] }));
}

function dateOf(value: string): CalendarDate | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(value);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]) - 1, day: Number(iso[3]) };
  const monthAndYear = /^(\d\d?)\/(\d{4})$/.exec(value);
  if (monthAndYear) return { year: Number(monthAndYear[2]), month: Number(monthAndYear[1]) - 1 };
  const words = wordsOf(value).filter(
    ({ text }) => !['of', 'the', ',', ...WEEKDAYS].includes(calendarName(text) ?? text),
  );
  const names = words.filter(({ number }) => number === undefined);
  const month = MONTHS.indexOf(calendarName(textOf(names)) ?? '');
  const numbers = words.flatMap(({ number }) => number ?? []);
  return month < 0 ? undefined : { month, day: numbers.find((n) => n <= 31), year: numbers.find((n) => n > 31) };
}

function dateScale(values: readonly string[]): Scale | undefined {
  const dates = readEach(values, dateOf) ?? slashedDates(values);
  if (dates === undefined) return undefined;
  const listed = dates.map(({ year = 0, month }) => 12 * year + month);
  const months = dates[0].year === undefined ? unwrap(listed, 12) : listed;
  if (dates[0].day === undefined) return scaleIn('month', months);
  // With no year given, 2001 stands for one that is no leap year.
  const monthsFrom2001 = dates.map(({ year }, at) => months[at] - (year === undefined ? 0 : 12 * 2001));
  const days = dates.map(({ day = 1 }, at) => Date.UTC(2001, monthsFrom2001[at], day) / DAY_MS);
  return { amounts: days, units: { ...scaleIn('day', days).units, ...scaleIn('month', months).units } };
}

const ERA = /^(?:(b\.?c\.?(?:e\.?)?)|a\.?d\.?|c\.?e\.?)$/i;

/** Years with an era, as `450 BC`, and decades, as `1960s`. */
function yearOf(value: string): number | undefined {
  const [, before, digits, after] = /^(\D*?) ?(\d[\d,]*) ?(\D*)$/.exec(value) ?? [];
  const era = ERA.exec(before + after);
  if (era === null) return /^\d{3}0['’]?s$/.test(value) ? Number(digits) : undefined;
  return Number(digits.replaceAll(',', '')) * (era[1] ? -1 : 1);
}

function yearScale(values: readonly string[]): Scale | undefined {
  const amounts = readEach(values, yearOf);
  return amounts && scaleIn('year', amounts);
}

/** Each value has one number, and the same words around it or a unit that converts. */
function numberScale(name: string, values: readonly Word[][]): Scale | undefined {
  const numbers = readEach(values, (words) => {
    const [number, ...others] = words.flatMap((word) => word.number ?? []);
    return number === undefined || others.length > 0
      ? undefined
      : words.reduce((total, { text }) => total * (MULTIPLIERS.get(text) ?? 1), number);
  });
  if (numbers === undefined) return undefined;
  const around = values.map((words) =>
    words.filter(({ text, number }) => number === undefined && !MULTIPLIERS.has(text)).map(unitOf),
  );
  const units = around.map((words) => words.join());
  const keyword = keywordsOf(name).at(-1) ?? '';
  if (new Set(units).size === 1) return scaleIn(around[0][0] ?? (keyword === 'age' ? 'year' : keyword), numbers);
  const family = familyOf(...units);
  if (family === undefined) return undefined;
  const amounts = numbers.map((number, at) => (number * family[units[at]]) / family[units[0]]);
  return scaleIn(units[0], amounts, family);
}

/** Words are measured in letters. */
function spellingScale(name: string, values: readonly string[]): Scale | undefined {
  if (keywordsOf(name).at(-1) !== 'word') return undefined;
  const amounts = values.map((value) => value.match(/\p{L}/gu)?.length ?? 0);
  return { amounts, units: { letter: amounts } };
}

function measuredScale(name: string, values: readonly string[]): Scale | undefined {
  const mayMeasure = ({ text, number }: Word): boolean =>
    number !== undefined || CALENDAR_NAMES.has(text) || /\d|^(noon|midnight)$/.test(text);
  if (!wordsOf(values[0]).some(mayMeasure)) return undefined;
  const words = values.map((value) => wordsOf(value));
  const time = clockScale(values) ?? dateScale(values) ?? weekdayScale(words) ?? yearScale(values);
  return time ?? numberScale(name, words);
}

export function categoryOf(name: string, values: readonly string[]): Category {
  const scale = measuredScale(name, values) ?? spellingScale(name, values);
  if (scale === undefined || new Set(scale.amounts).size < values.length) return { name, values };
  const { amounts, units } = scale;
  const place = amounts.map((amount) => amounts.filter((other) => other < amount).length);
  return { name, values, amounts, units: { ...units, place } };
}

/** What a scale measures, as far as the direction of a comparison depends on it. */
export const DIMENSIONS = ['time', 'rank', 'age', 'money', 'tally', 'speed', 'height', 'depth', 'amount'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export function dimensionOf({ name, values, amounts = [], units = {} }: Category): Dimension {
  const keywords = keywordsOf(name).join(' ');
  const words = wordsOf(values[0]);
  if (minutesOf(values[0]) !== undefined || dateOf(values[0]) || calendarName(words[0]?.text ?? '')) return 'time';
  const isCentury = words.some(({ isOrdinal }) => isOrdinal) && 'century' in units && !/\byear\b/.test(keywords);
  if (isCentury || yearOf(values[0]) !== undefined || (SLASHED_DATE.test(values[0]) && 'month' in units)) return 'time';
  if (/\bage\b/.test(keywords) || words.some(({ text }) => text === 'old' || text === 'ago')) return 'age';
  // To be ahead is to have a higher grade, but a lower rank.
  if (/\b(grade|level)$/.test(keywords) || words.at(-1)?.text === 'grade') return 'amount';
  if (/\b(floor|storey)$/.test(keywords)) return 'height';
  if (words.some(({ isOrdinal }) => isOrdinal) || /\b(place|position|rank|ranking|order|finish)$/.test(keywords))
    return 'rank';
  if (values.some((value) => /\p{Sc}/u.test(value)) || /\b(price|cost|dollar|euro|rent|salary|fee)\b/.test(keywords))
    return 'money';
  if (/\b(vote|point|goal|win)$/.test(keywords)) return 'tally';
  if (/\b(height|altitude|elevation)$/.test(keywords)) return 'height';
  if (/\bspeed$/.test(keywords)) return 'speed';
  if (/\bdepth$/.test(keywords)) return 'depth';
  const areYears = words.length === 1 && /^\d{4}$/.test(values[0]) && amounts.every((amount) => amount < 2200);
  const areRound = amounts.every((amount) => amount % 25 === 0) && !/year|date/.test(keywords);
  return areYears && !areRound && !/score|room|number|length|distance|weight/.test(keywords) ? 'time' : 'amount';
}
