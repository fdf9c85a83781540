import { isCompound, list, NIL, Pair, pair } from '../../kernel/terms.js';
import { plural } from '../../language/plural.js';
import type { BuiltinSpec, Context, Value } from '../procedures.js';
import { asCount, asList, asNumber, asPair, builds, checkSize, noteSize, reads, refuse } from './arguments.js';
import { add, multiply } from './arithmetic.js';
import { isEqual, isEqv } from './equality.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** Every word of a's and d's with at most this many letters. */
function paths(length: number): string[] {
  return length === 0 ? [] : ['', ...paths(length - 1)].flatMap((path) => [`a${path}`, `d${path}`]);
}

function accessor(path: string): BuiltinSpec {
  const parts = [...path].map((letter) => (letter === 'a' ? 'car' : 'cdr'));
  const expected = path.length === 1 ? 'a pair' : `a pair whose c${path.slice(1)}r is a pair`;
  return reads(`(c${path}r pair)`, `The ${parts.join(' of the ')} of the pair.`, ([value]) => {
    let part = value;
    for (let at = path.length - 1; at >= 0; at--) {
      if (!(part instanceof Pair)) refuse(expected, value, part);
      part = path[at] === 'a' ? part.head : part.tail;
    }
    return part;
  });
}

/** The first `count` items of a list, and what follows them. */
function split(items: Value, count: number): { front: Value[]; rest: Value } {
  const front: Value[] = [];
  let rest = items;
  while (front.length < count) {
    if (!(rest instanceof Pair)) refuse(`a list of at least ${count} ${plural(count, 'item')}`, items, rest);
    front.push(rest.head);
    rest = rest.tail;
  }
  noteSize(count);
  return { front, rest };
}

const itemAt = (items: Value, index: number): Value => split(items, index + 1).front[index];

function lengthOf(items: Value): number {
  let length = 0;
  let rest = items;
  for (; rest instanceof Pair; rest = rest.tail) length++;
  noteSize(length);
  return rest === NIL ? length : refuse('a list', items, rest);
}

function lastPair(first: Pair): Pair {
  let last = first;
  let count = 0;
  for (; last.tail instanceof Pair; count++) last = last.tail;
  noteSize(count);
  return last;
}

/** The lists' items in one list, which goes on into `tail`. */
export function concatenate(lists: Value[], tail: Value = NIL): Value {
  const items: Value[] = [];
  for (const part of lists) {
    for (const item of asList(part)) items.push(item);
    checkSize('list', items.length);
  }
  return list(items, tail);
}

function tabulate(count: number, item: (index: number) => Value, { budget }: Context): Value {
  checkSize('list', count);
  let result: Value = NIL;
  for (let index = count - 1; index >= 0; index--) {
    budget.charge();
    result = pair(item(index), result);
  }
  return result;
}

function flatten([tree]: Value[], { budget }: Context): Value {
  const leaves: Value[] = [];
  for (const pending = [tree]; pending.length > 0; budget.charge()) {
    const part = pending.pop() as Value;
    if (part instanceof Pair) pending.push(part.tail, part.head);
    else if (part !== NIL) checkSize('list', leaves.push(part));
  }
  return list(leaves);
}

function distinct([items]: Value[], { budget }: Context): Value {
  const atoms = new Set<Value>();
  const compounds: Value[] = [];
  const firsts = asList(items).filter((item) => {
    if (!isCompound(item)) return !atoms.has(item) && atoms.add(item);
    for (const earlier of compounds) {
      budget.charge();
      if (isEqual(earlier, item)) return false;
    }
    return compounds.push(item);
  });
  return list(firsts);
}

/** The procedures that look for a value in a list, by one kind of equality. */
function searches(names: string, test: string, same: (a: Value, b: Value) => boolean): BuiltinSpec[] {
  const [member, assoc, remove] = names.split(' ');
  // A generator would be several times slower, and a miniKanren written in Scheme spends its time here.
  const restFrom = (value: Value, items: Value, byKey: boolean): Pair | false => {
    const isPlain = typeof value === 'symbol' || (same === isEqv && typeof value === 'object');
    let rest = items;
    let count = 0;
    for (; rest instanceof Pair; rest = rest.tail, count++) {
      const item = byKey ? asPair(rest.head).head : rest.head;
      if (isPlain ? item === value : same(value, item)) break;
    }
    noteSize(count);
    return rest instanceof Pair ? rest : rest !== NIL && refuse('a list', items, rest);
  };
  return [
    reads(
      `(${member} value list)`,
      `The list from its first item that is ${test} to the value, or #f.`,
      ([value, items]) => restFrom(value, items, false),
    ),
    reads(`(${assoc} key pairs)`, `The first of the pairs whose car is ${test} to the key, or #f.`, ([key, pairs]) => {
      const rest = restFrom(key, pairs, true);
      return rest instanceof Pair && rest.head;
    }),
    reads(`(${remove} value list)`, `The list without the items that are ${test} to the value.`, ([value, items]) =>
      list(asList(items).filter((item) => !same(value, item))),
    ),
  ];
}

export const listProcedures: BuiltinSpec[] = [
  builds('(cons head tail)', 'A pair of the two values.', ([head, tail]) => pair(head, tail)),
  builds('(list item …)', 'A list of the items.', (items) => list(items)),
  builds('(cons* item … tail)', 'The items in front of the tail.', (args) =>
    list(args.slice(0, -1), args[args.length - 1]),
  ),
  reads('(make-list count [item])', 'A list of that many of the item, or of zeros.', ([count, item = 0], context) =>
    tabulate(asCount(count), () => item, context),
  ),
  reads(
    '(iota count [start] [step])',
    'A list of that many numbers, by default 0, 1, 2 and so on.',
    ([count, start = 0, step = 1], context) =>
      tabulate(asCount(count), (index) => add(asNumber(start), multiply(index, asNumber(step))), context),
  ),

  reads('(pair? value)', 'Whether the value is a pair.', ([value]) => value instanceof Pair),
  reads('(atom? value)', 'Whether the value is not a pair.', ([value]) => !(value instanceof Pair)),
  reads('(null? value)', 'Whether the value is the empty list.', ([value]) => value === NIL),
  reads(
    '(list? value)',
    'Whether the value is a proper list.',
    ([value]) => (value instanceof Pair ? lastPair(value).tail : value) === NIL,
  ),

  ...paths(4).map(accessor),
  ...ORDINALS.map((name, index) =>
    reads(`(${name} list)`, `The ${name} item of the list.`, ([items]) => itemAt(items, index)),
  ),
  reads('(last list)', 'The last item of the list.', ([items]) => itemAt(items, Math.max(lengthOf(items) - 1, 0))),
  reads('(last-pair list)', 'The last pair of the list.', ([items]) => lastPair(asPair(items))),
  reads('(length list)', 'The number of items in the list.', ([items]) => lengthOf(items)),
  reads('(list-ref list index)', 'The item at the index, counting from 0.', ([items, index]) =>
    itemAt(items, asCount(index)),
  ),
  reads('(list-head list count)', 'That many items from the front of the list.', ([items, count]) =>
    list(split(items, asCount(count)).front),
  ),
  reads(
    '(list-tail list count)',
    'The list without that many items at its front.',
    ([items, count]) => split(items, asCount(count)).rest,
  ),

  reads('(append list …)', 'The lists joined into one; the last may be any value.', (lists) =>
    concatenate(lists.slice(0, -1), lists.at(-1)),
  ),
  reads('(reverse list)', 'The list backwards.', ([items]) => list(asList(items).reverse())),
  reads('(list-copy list)', 'A new list of the same items.', ([items]) => list(asList(items))),
  reads('(flatten tree)', 'A list of the leaves of a tree of pairs.', flatten),
  reads('(remove-duplicates list)', 'The list without the items that are equal? to an earlier one.', distinct),
  ...searches('memq assq remq', 'eq?', isEqv),
  ...searches('memv assv remv', 'eqv?', isEqv),
  ...searches('member assoc remove', 'equal?', isEqual),
];
