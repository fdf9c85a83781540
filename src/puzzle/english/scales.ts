// Finds the order of a category whose values are numbers, ordinals, dates or times.
import type { Category } from '../grid/model.js';
import { keywordsOf, singular, type Word, wordsOf } from './words.js';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
/** By each short form of three letters or more. */
const CALENDAR_NAMES = new Map(
  [...MONTHS, ...WEEKDAYS].flatMap((name) => Array.from(name.slice(2), (_letter, at) => [name.slice(0, at + 3), name])),
);
const DAY_MS = 86_400_000;

export const MULTIPLIERS = new Map(Object.entries({ hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }));

/** Units that convert into each other, with their sizes. */
const UNIT_FAMILIES: Record<string, number>[] = [
  { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 },
  { month: 1, year: 12, decade: 120, century: 1200 },
  { inch: 1, foot: 12, yard: 36, mile: 63_360 },
  { millimeter: 1, centimeter: 10, meter: 1000, kilometer: 1e6 },
  { ounce: 1, pound: 16 },
  { gram: 1, kilogram: 1000 },
  { cent: 1, dollar: 100 },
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
    min: 'minute',
    $: 'dollar',
    '%': 'percent',
  }),
);

export function unitOf({ text }: Word): string {
  return SHORT_UNITS.get(text) ?? singular(text).replace(/metre$/, 'meter');
}

/** The whole name of a month or weekday that a word is short for. */
export const calendarName = (word: string): string | undefined => CALENDAR_NAMES.get(word);

function inFamily(unit: string, amounts: readonly number[]): Record<string, number[]> {
  const family = UNIT_FAMILIES.find((units) => Object.hasOwn(units, unit)) ?? {};
  return Object.fromEntries(
    Object.entries(family).map(([name, size]) => [name, amounts.map((amount) => (amount * family[unit]) / size)]),
  );
}

/** Evenly spaced values that are listed across the end of a cycle, such as November to February, go on rising. */
function unwrap(amounts: number[], cycle: number): number[] {
  const steps = amounts.slice(1).map((amount, at) => (amount - amounts[at] + cycle) % cycle);
  const isRun = steps.every((step) => step === steps[0]) && steps[0] * steps.length < cycle && 2 * steps[0] < cycle;
  return isRun ? amounts.map((_amount, at) => amounts[0] + at * steps[0]) : amounts;
}

type Scale = Pick<Category, 'amounts' | 'units'>;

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
  const amounts = minutes && unwrap(minutes, /[ap]/i.test(values[0]) || Math.max(...minutes) >= 780 ? 1440 : 720);
  return amounts && { amounts, units: inFamily('minute', amounts) };
}

function weekdayScale(values: readonly Word[][]): Scale | undefined {
  const days = values.map((words) => (words.length === 1 ? WEEKDAYS.indexOf(calendarName(words[0].text) ?? '') : -1));
  return days.includes(-1) ? undefined : { amounts: unwrap(days, 7), units: inFamily('day', unwrap(days, 7)) };
}

function dateOf(value: string): { year?: number; month: number; day?: number } | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(value);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]) - 1, day: Number(iso[3]) };
  const monthAndYear = /^(\d\d?)\/(\d{4})$/.exec(value);
  if (monthAndYear) return { year: Number(monthAndYear[2]), month: Number(monthAndYear[1]) - 1 };
  const words = wordsOf(value).filter(({ text }) => text !== 'of' && text !== ',');
  const names = words.filter(({ number }) => number === undefined);
  const month = names.length === 1 ? MONTHS.indexOf(calendarName(names[0].text) ?? '') : -1;
  const numbers = words.flatMap(({ number }) => number ?? []);
  return month < 0 ? undefined : { month, day: numbers.find((n) => n <= 31), year: numbers.find((n) => n > 31) };
}

function dateScale(values: readonly string[]): Scale | undefined {
  const dates = readEach(values, dateOf);
  if (dates === undefined) return undefined;
  const listed = dates.map(({ year = 0, month }) => 12 * year + month);
  const months = dates[0].year === undefined ? unwrap(listed, 12) : listed;
  if (dates[0].day === undefined) return { amounts: months, units: inFamily('month', months) };
  // With no year given, 2001 stands for one that is no leap year.
  const days = dates.map(
    ({ year, day = 1 }, at) =>
      Date.UTC(year === undefined ? 2001 : 0, months[at] - (year === undefined ? 0 : 12 * 1900), day) / DAY_MS,
  );
  return { amounts: days, units: { ...inFamily('day', days), ...inFamily('month', months) } };
}

/** Each value has one number, and the same words around it. */
function numberScale(name: string, values: readonly Word[][]): Scale | undefined {
  if (values[0].every(({ number }) => number === undefined)) return undefined;
  const around = values.map((words) =>
    words.filter(({ text, number }) => number === undefined && !MULTIPLIERS.has(text)).map(unitOf),
  );
  if (around.some((units) => units.join() !== around[0].join())) return undefined;
  const amounts = readEach(values, (words) => {
    const [number, ...others] = words.flatMap((word) => word.number ?? []);
    return number === undefined || others.length > 0
      ? undefined
      : words.reduce((total, { text }) => total * (MULTIPLIERS.get(text) ?? 1), number);
  });
  const unit =
    around[0][0] ??
    keywordsOf(name)
      .map((word) => (word === 'age' ? 'year' : word))
      .at(-1);
  return amounts && { amounts, units: inFamily(unit ?? '', amounts) };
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
  const words = values.map(wordsOf);
  return clockScale(values) ?? dateScale(values) ?? weekdayScale(words) ?? numberScale(name, words);
}

export function categoryOf(name: string, values: readonly string[]): Category {
  const scale = measuredScale(name, values) ?? spellingScale(name, values);
  const amounts = scale?.amounts;
  if (amounts === undefined || new Set(amounts).size < values.length) return { name, values };
  const place = amounts.map((amount) => amounts.filter((other) => other < amount).length);
  return { name, values, amounts, units: { ...scale?.units, place } };
}

/** What a scale measures, as far as the direction of a comparison depends on it. */
export type Dimension = 'time' | 'rank' | 'age' | 'money' | 'tally' | 'speed' | 'height' | 'depth' | 'amount';

export function dimensionOf({ name, values, amounts = [] }: Category): Dimension {
  const keywords = keywordsOf(name).join(' ');
  const words = wordsOf(values[0]);
  if (minutesOf(values[0]) !== undefined || dateOf(values[0]) || calendarName(words[0]?.text ?? '')) return 'time';
  if (/\bage\b/.test(keywords) || words.some(({ text }) => text === 'old')) return 'age';
  if (/\b(floor|storey)$/.test(keywords)) return 'height';
  if (words.some(({ isOrdinal }) => isOrdinal) || /\b(place|position|rank|ranking|order|finish)$/.test(keywords))
    return 'rank';
  if (/\p{Sc}/u.test(values[0]) || /\b(price|cost|dollar|euro|rent|salary|fee)\b/.test(keywords)) return 'money';
  if (/\b(vote|point|goal|win)$/.test(keywords)) return 'tally';
  if (/\b(height|altitude|elevation)$/.test(keywords)) return 'height';
  if (/\bspeed$/.test(keywords)) return 'speed';
  if (/\bdepth$/.test(keywords)) return 'depth';
  const areYears = words.length === 1 && /^\d{4}$/.test(values[0]) && amounts.every((amount) => amount < 2200);
  return areYears && !/score|room|number/.test(keywords) ? 'time' : 'amount';
}
