import { Cons, isRecord } from '../language/values.js';

const ELLIPSIS = Symbol.for('…');
const LONGEST_STRING = 60;

/** The first `cells` parts of a value. With shared parts, the whole may be astronomically long as text. */
export function abridged(whole: unknown, cells: number): unknown {
  let left = cells;
  const shorten = (value: unknown): unknown => {
    if (left-- <= 0) return ELLIPSIS;
    if (value instanceof Cons) return new Cons(shorten(value.head), shorten(value.tail));
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shorten(field)]));
    if (typeof value === 'string' && value.length > LONGEST_STRING + cells)
      return `${value.slice(0, LONGEST_STRING + cells)}…`;
    if (!Array.isArray(value)) return value;
    const items: unknown[] = [];
    for (const item of value) {
      if (left <= 0) return [...items, ELLIPSIS];
      items.push(shorten(item));
    }
    return items;
  };
  return shorten(whole);
}
