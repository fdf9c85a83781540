// Writes a clue in a plain, exact wording that the reader accepts.

import { groupBy } from '../../language/groups.js';
import { plural } from '../../language/plural.js';
import { type Category, type Clue, type Item, itemKey, POSITION } from '../grid/model.js';
import { spellingsOf } from './spellings.js';

const MISLEADING = /^([-\d.]+|a|i|will|may|is|not)$/;

const plainValues = new WeakMap<readonly Category[], boolean[][]>();

/** Which values can stand without their category: those that cannot be taken for another value or a difference. */
function plainValuesOf(categories: readonly Category[]): boolean[][] {
  if (!plainValues.has(categories)) {
    const keys = categories.map(({ values }) => values.map((value) => spellingsOf(value).loose));
    const uses = groupBy(keys.flat(), (key) => key);
    const isPlain = (key: string): boolean => uses.get(key)?.length === 1 && !MISLEADING.test(key);
    const plain = keys.map((row) => row.map(isPlain));
    plainValues.set(categories, plain);
  }
  return plainValues.get(categories) as boolean[][];
}

export function wordItem({ category, value }: Item, categories: readonly Category[]): string {
  if (category === POSITION) return `position ${value + 1}`;
  const { name, values } = categories[category];
  return plainValuesOf(categories)[category][value] ? values[value] : `${values[value]} (${name})`;
}

export const listed = (names: readonly string[], word: string): string =>
  names.length < 2 ? names.join() : `${names.slice(0, -1).join(', ')} ${word} ${names.at(-1)}`;

function counted(count: number, unit: string): string {
  if (/^\p{Sc}$/u.test(unit)) return `${unit}${count}`;
  const units = unit === 'foot' ? 'feet' : `${unit.replace(/ch$/, 'che').replace(/([nr])y$/, '$1ie')}s`;
  return `${count} ${plural(count, unit, units)}`;
}

function measure(
  { rule, items, category, unit, bound, by }: Clue & { kind: 'measure' },
  categories: readonly Category[],
): string {
  const names = items.map((item) => wordItem(item, categories));
  const [a, b] = names;
  const isLine = category === POSITION;
  const scale = `in ${isLine ? 'position' : categories[category].name}`;
  const units = isLine && rule !== 'total' ? 'place' : unit;
  const amount = `${bound === 'exactly' ? '' : `${bound} `}${units === undefined ? by : counted(by, units)}`;
  return {
    below: isLine ? `${a} is ${amount} left of ${b}` : `${a} is ${amount} less than ${b} ${scale}`,
    apart: `${a} and ${b} are ${amount} apart ${scale}`,
    times: `${a} is ${by} times as much as ${b} ${scale}`,
    total: `${listed(names, 'and')} add up to ${amount} ${scale}`,
    surplus: `${a} is the sum of ${listed(names.slice(1), 'and')} ${scale}`,
    parity: `${a} and ${b} have ${by === 0 ? 'the same' : 'different'} parity ${scale}`,
  }[rule];
}

/** The values of one category that an "or" offers for one row, if that is all that it does. */
function offered({ clues }: Clue & { kind: 'or' | 'and' }): Item[] | undefined {
  const pairs = clues.filter((part) => part.kind === 'same');
  const isAlike = pairs.every(({ a, b }) => itemKey(a) === itemKey(pairs[0].a) && b.category === pairs[0].b.category);
  return isAlike && pairs.length > 2 && pairs.length === clues.length
    ? [pairs[0].a, ...pairs.map(({ b }) => b)]
    : undefined;
}

function statement(clue: Clue, categories: readonly Category[], isDenied = false): string {
  const name = (item: Item): string => wordItem(item, categories);
  const bracketed = (part: Clue): string => `[${statement(part, categories)}]`;
  const is = isDenied ? 'is not' : 'is';
  switch (clue.kind) {
    case 'same': {
      const [a, b] = clue.a.category === POSITION ? [clue.b, clue.a] : [clue.a, clue.b];
      return `${name(a)} ${b.category === POSITION ? `${is} in` : isDenied ? 'does not go with' : 'goes with'} ${name(b)}`;
    }
    case 'end':
      return `${name(clue.a)} ${is} at one end`;
    case 'left':
      return `${name(clue.a)} ${is} ${clue.by === undefined ? 'somewhere' : clue.by === 1 ? 'directly' : counted(clue.by, 'place')} left of ${name(clue.b)}`;
    case 'distance':
      return `${name(clue.a)} ${is} ${clue.by === 1 ? 'next to' : `${counted(clue.by, 'place')} from`} ${name(clue.b)}`;
    case 'between':
      return `${name(clue.a)} ${is} somewhere between ${name(clue.b)} and ${name(clue.c)}`;
    case 'less': {
      const by = clue.by === undefined ? '' : `${clue.unit === undefined ? clue.by : counted(clue.by, clue.unit)} `;
      return `${name(clue.a)} ${is} ${by}less than ${name(clue.b)} in ${categories[clue.category].name}`;
    }
    case 'measure':
      return measure(clue, categories);
    case 'either':
      return `${name(clue.a)} goes with either ${name(clue.b)} or ${name(clue.c)}`;
    case 'pairing':
      return `Of ${name(clue.a)} and ${name(clue.b)}, one goes with ${name(clue.c)} and the other with ${name(clue.d)}`;
    case 'different':
      return `${listed(clue.items.map(name), 'and')} are ${clue.items.length > 2 ? 'all ' : ''}different`;
    case 'not':
      return ['same', 'less', 'end', 'left', 'distance', 'between'].includes(clue.clue.kind)
        ? statement(clue.clue, categories, true)
        : `It is not true that ${bracketed(clue.clue)}`;
    case 'if':
      return `If ${bracketed(clue.clue)} then ${bracketed(clue.consequence)}`;
    default: {
      const [subject, ...choices] = (clue.kind === 'or' && offered(clue)) || [];
      if (subject) return `${name(subject)} goes with ${listed(choices.map(name), 'or')}`;
      if (clue.clues.length === 0) return `There are ${categories[0].values.length} rows`;
      return clue.clues.map(bracketed).join(` ${clue.kind} `);
    }
  }
}

export function wordClue(clue: Clue, categories: readonly Category[]): string {
  return `${statement(clue, categories)}.`;
}
