// Checks the categories of a typed grid, and finds their amounts.
import { describe } from '../../language/checks.js';
import { isRecord } from '../../language/values.js';
import { type Category, MOST_CATEGORIES, MOST_ROWS } from './model.js';
import type { Categories, Value } from './types.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function toCategories(categories: Categories): Category[] {
  if (!isRecord(categories)) {
    throw new TypeError(`a grid's categories must be like { pet: ['cat', 'dog'] }, but are ${describe(categories)}`);
  }
  const entries = Object.entries(categories);
  if (entries.length === 0 || entries.length > MOST_CATEGORIES) {
    throw new RangeError(`a grid must have 1 to ${MOST_CATEGORIES} categories, but has ${entries.length}`);
  }
  const [firstName, firstValues] = entries[0];
  return entries.map(([name, values]) => {
    const place = `the category ${describe(name)}`;
    checkValues(place, values);
    if (values.length === firstValues.length) return toCategory(name, values);
    throw new RangeError(`${place} has ${values.length} values, but ${describe(firstName)} has ${firstValues.length}`);
  });
}

function checkValues(place: string, values: readonly Value[]): void {
  if (!Array.isArray(values)) throw new TypeError(`${place} must be an array of values, but is ${describe(values)}`);
  if (values.length === 0 || values.length > MOST_ROWS) {
    throw new RangeError(`${place} must have 1 to ${MOST_ROWS} values, but has ${values.length}`);
  }
  for (const [at, value] of values.entries()) {
    if (typeof value !== 'string' && !Number.isFinite(value instanceof Date ? value.getTime() : value)) {
      throw new TypeError(`${place} must hold strings, finite numbers or valid dates, but has ${describeValue(value)}`);
    }
    if (indexOfValue(values, value) < at) throw new RangeError(`${place} has ${describeValue(value)} twice`);
  }
}

/** Dates are the same if their times are. */
export function indexOfValue(values: readonly Value[], sought: unknown): number {
  if (!(sought instanceof Date)) return values.indexOf(sought as Value);
  return values.findIndex((value) => value instanceof Date && value.getTime() === sought.getTime());
}

export function describeValue(value: unknown): string {
  return value instanceof Date ? spell(value) : describe(value);
}

function spell(value: Value): string {
  return value instanceof Date ? (value.toJSON()?.replace('T00:00:00.000Z', '') ?? 'an invalid date') : String(value);
}

function toCategory(name: string, values: readonly Value[]): Category {
  const category = { name, values: values.map(spell) };
  if (values.every((value) => typeof value === 'number')) return { ...category, amounts: values };
  if (!values.every((value) => value instanceof Date)) return category;
  return { ...category, amounts: values.map(Number), units: unitsOf(values) };
}

/** Days and longer units follow the calendar: the local one, unless all the dates have one time of day in UTC. */
function unitsOf(dates: readonly Date[]): Category['units'] {
  const times = dates.map(Number);
  const localTimes = dates.map((date) => date.getTime() - date.getTimezoneOffset() * MINUTE);
  const isUtc = times.every((time) => (time - times[0]) % DAY === 0);
  const isLocalMidnight = localTimes.every((time) => time % DAY === 0);
  const calendarTimes = isUtc && !isLocalMidnight ? times : localTimes;
  const months = calendarTimes.map((time) => {
    const date = new Date(time);
    return 12 * date.getUTCFullYear() + date.getUTCMonth() + (date.getUTCDate() - 1) / 31;
  });
  return {
    minute: times.map((time) => time / MINUTE),
    hour: times.map((time) => time / HOUR),
    day: calendarTimes.map((time) => Math.floor(time / DAY)),
    week: calendarTimes.map((time) => Math.floor(time / DAY) / 7),
    month: months,
    year: months.map((month) => month / 12),
  };
}
