// Writes a clue in a plain, exact wording that the reader accepts.
import { plural } from '../../language/plural.js';
import { isAboutOrder } from '../grid/meaning.js';
import { type Category, type Clue, type Item, POSITION } from '../grid/model.js';
import { groupBy } from '../groups.js';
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

function counted(count: number, unit: string): string {
  if (/^\p{Sc}$/u.test(unit)) return `${unit}${count}`;
  const units = unit === 'foot' ? 'feet' : `${unit.replace(/ch$/, 'che').replace(/([nr])y$/, '$1ie')}s`;
  return `${count} ${plural(count, unit, units)}`;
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
    case 'either':
      return `${name(clue.a)} goes with either ${name(clue.b)} or ${name(clue.c)}`;
    case 'pairing':
      return `Of ${name(clue.a)} and ${name(clue.b)}, one goes with ${name(clue.c)} and the other with ${name(clue.d)}`;
    case 'different':
      return `${clue.items.slice(0, -1).map(name).join(', ')} and ${name(clue.items[clue.items.length - 1])} are ${clue.items.length > 2 ? 'all ' : ''}different`;
    case 'not':
      return isAboutOrder(clue.clue) || ['same', 'less'].includes(clue.clue.kind)
        ? statement(clue.clue, categories, true)
        : `It is not true that ${bracketed(clue.clue)}`;
    case 'if':
      return `If ${bracketed(clue.clue)} then ${bracketed(clue.consequence)}`;
    default:
      if (clue.clues.length === 0) return `There are ${categories[0].values.length} rows`;
      return clue.clues.map(bracketed).join(` ${clue.kind} `);
  }
}

export function wordClue(clue: Clue, categories: readonly Category[]): string {
  return `${statement(clue, categories)}.`;
}
