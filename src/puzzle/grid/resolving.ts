// Checks the clues of a typed grid, and resolves the values and categories that they name.

import { describe } from '../../language/checks.js';
import { plural } from '../../language/plural.js';
import { isRecord } from '../../language/values.js';
import { describeValue, indexOfValue } from './categories.js';
import { type Clue, either, type GridPuzzle, type Item, MOST_CLUES, MOST_ROWS, POSITION, same } from './model.js';
import type { Categories } from './types.js';

const DEEPEST_CLUE = 50;
/** Counts the clues inside `not`, `and`, `or` and `if` as well. */
const MOST_PARTS = 10 * MOST_CLUES;
const MOST_ITEMS = MOST_ROWS * MOST_PARTS;

interface Form {
  readonly takes: readonly [least: number, most: number];
  readonly needsOrder?: true;
  readonly make: (resolver: Resolver, args: readonly unknown[]) => Clue;
}

/** A form whose arguments are all items. */
function ofItems(count: number, make: (...items: Item[]) => Clue): Form {
  return { takes: [count, count], make: (resolver, args) => make(...resolver.items(args)) };
}

function ofClues(takes: Form['takes'], make: (clues: Clue[]) => Clue): Form {
  return { takes, make: (resolver, args) => make(args.map((arg) => resolver.clue(arg))) };
}

const ordered = (form: Form): Form => ({ ...form, needsOrder: true });

const FORMS: Readonly<Record<string, Form>> = {
  same: ofItems(2, same),
  different: { takes: [2, Infinity], make: (resolver, args) => ({ kind: 'different', items: resolver.items(args) }) },
  either: ofItems(3, either),
  pairing: ofItems(4, (a, b, c, d) => ({ kind: 'pairing', a, b, c, d })),
  position: ordered({ takes: [2, 2], make: (resolver, [a, at]) => same(resolver.item(a), resolver.position(at)) }),
  end: ordered(ofItems(1, (a) => ({ kind: 'end', a }))),
  directlyLeft: ordered(ofItems(2, (a, b) => ({ kind: 'left', a, b, by: 1 }))),
  directlyRight: ordered(ofItems(2, (b, a) => ({ kind: 'left', a, b, by: 1 }))),
  somewhereLeft: ordered(ofItems(2, (a, b) => ({ kind: 'left', a, b }))),
  somewhereRight: ordered(ofItems(2, (b, a) => ({ kind: 'left', a, b }))),
  nextTo: ordered(ofItems(2, (a, b) => ({ kind: 'distance', a, b, by: 1 }))),
  distance: ordered({ takes: [3, 3], make: (resolver, args) => resolver.distance(args) }),
  between: ordered(ofItems(3, (a, b, c) => ({ kind: 'between', a, b, c }))),
  less: { takes: [3, 5], make: (resolver, args) => resolver.less(args) },
  more: { takes: [3, 5], make: (resolver, [a, b, ...rest]) => resolver.less([b, a, ...rest]) },
  not: ofClues([1, 1], ([clue]) => ({ kind: 'not', clue })),
  and: ofClues([0, Infinity], (clues) => ({ kind: 'and', clues })),
  or: ofClues([0, Infinity], (clues) => ({ kind: 'or', clues })),
  if: ofClues([2, 2], ([clue, consequence]) => ({ kind: 'if', clue, consequence })),
};

export function toClues(clues: readonly unknown[], written: Categories, frame: Omit<GridPuzzle, 'clues'>): Clue[] {
  if (!Array.isArray(clues)) throw new TypeError(`a grid's clues must be an array, but are ${describe(clues)}`);
  if (clues.length > MOST_CLUES) {
    throw new RangeError(`a grid can have ${MOST_CLUES} clues at most, but has ${clues.length}`);
  }
  const resolver = new Resolver(written, frame);
  return Array.from(clues, (clue, at) => {
    resolver.clueNumber = at + 1;
    return resolver.clue(clue);
  });
}

class Resolver {
  clueNumber = 0;
  private depth = 0;
  private partCount = 0;
  private itemCount = 0;
  private readonly resolved = new Map<unknown, Item>();

  constructor(
    private readonly written: Categories,
    private readonly frame: Omit<GridPuzzle, 'clues'>,
  ) {}

  clue(clue: unknown): Clue {
    if (!Array.isArray(clue)) this.refuse(`a clue must be an array like ['same', a, b], but is ${describe(clue)}`);
    const [kind, ...args] = clue;
    if (typeof kind !== 'string' || !Object.hasOwn(FORMS, kind)) {
      this.refuse(`there is no kind of clue ${describe(kind)}; the kinds are ${Object.keys(FORMS).join(', ')}`);
    }
    const { takes, needsOrder, make } = FORMS[kind];
    const [least, most] = takes;
    if (args.length < least || args.length > most) {
      const count = least === most ? least : most === Infinity ? `${least} or more` : `${least} to ${most}`;
      this.refuse(`${kind} takes ${count} ${plural(most, 'argument')}, but was given ${args.length}`);
    }
    if (needsOrder && this.frame.order === 'none') this.refuse(`${kind} needs rows in order, but the order is 'none'`);
    if (++this.depth > DEEPEST_CLUE) this.refuse(`clues can be nested ${DEEPEST_CLUE} deep at most`);
    if (++this.partCount > MOST_PARTS) this.refuse(`the clues can have ${MOST_PARTS} parts in all at most`);
    const resolved = make(this, args);
    this.depth--;
    return resolved;
  }

  items(items: readonly unknown[]): Item[] {
    return items.map((item) => this.item(item));
  }

  item(item: unknown): Item {
    if (++this.itemCount > MOST_ITEMS) this.refuse(`the clues can name ${MOST_ITEMS} values in all at most`);
    if (isRecord(item)) return this.qualifiedItem(item);
    if (!this.resolved.has(item)) this.resolved.set(item, this.plainItem(item));
    return this.resolved.get(item) as Item;
  }

  private plainItem(item: unknown): Item {
    const found = Object.values(this.written)
      .map((values, category) => ({ category, value: indexOfValue(values, item) }))
      .filter(({ value }) => value >= 0);
    if (found.length === 1) return found[0];
    const value = describeValue(item);
    if (found.length === 0) this.refuse(`no category has the value ${value}`);
    const choices = found.map(({ category }) => `{ ${describe(this.frame.categories[category].name)}: ${value} }`);
    return this.refuse(`${value} is in more than one category: write ${choices.join(' or ')}`);
  }

  private qualifiedItem(item: Record<string, unknown>): Item {
    const [name, ...others] = Object.keys(item);
    if (name === undefined || others.length > 0) this.refuse("an object must name one value, as { pet: 'cat' } does");
    const category = this.category(name);
    const value = indexOfValue(this.written[name], item[name]);
    if (value < 0) this.refuse(`the category ${describe(name)} has no value ${describeValue(item[name])}`);
    return { category, value };
  }

  private category(name: unknown): number {
    const names = Object.keys(this.written);
    const category = names.indexOf(name as string);
    if (category < 0)
      this.refuse(`there is no category ${describe(name)}; there are ${names.map(describe).join(', ')}`);
    return category;
  }

  position(position: unknown): Item {
    const count = this.frame.categories[0].values.length;
    if (!isWhole(position) || position === 0 || Math.abs(position) > count) {
      this.refuse(`a position must be 1 to ${count}, or -1 to -${count} from the right, but is ${describe(position)}`);
    }
    return { category: POSITION, value: position > 0 ? position - 1 : count + position };
  }

  distance([a, b, by]: readonly unknown[]): Clue {
    const clue = { kind: 'distance', a: this.item(a), b: this.item(b) } as const;
    if (!isWhole(by) || by < 1) this.refuse(`a distance must be a whole number, 1 or more, but is ${describe(by)}`);
    return { ...clue, by };
  }

  less([a, b, name, by, unit]: readonly unknown[]): Clue {
    const clue = { kind: 'less', a: this.item(a), b: this.item(b), category: this.category(name) } as const;
    const { amounts, units } = this.frame.categories[clue.category];
    if (amounts === undefined)
      this.refuse(`the category ${describe(name)} must be all numbers or all dates to compare`);
    if (by === undefined && unit === undefined) return clue;
    if (typeof by !== 'number' || !(by > 0 && by < Infinity)) {
      this.refuse(`an offset must be a number above 0, but is ${describe(by)}`);
    }
    if (units === undefined) {
      if (unit !== undefined) this.refuse(`only dates take a unit, but the category ${describe(name)} holds numbers`);
      return { ...clue, by };
    }
    const singular = Object.keys(units).find((each) => `${each}s` === unit);
    if (singular !== undefined) return { ...clue, by, unit: singular };
    return this.refuse(
      `an offset in dates needs a unit (${Object.keys(units).join('s, ')}s), but has ${describe(unit)}`,
    );
  }

  private refuse(reason: string): never {
    throw new TypeError(`clue ${this.clueNumber}: ${reason}`);
  }
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}
