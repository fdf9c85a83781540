import { list, NIL, type Pair, UNDEFINED } from '../../kernel/terms.js';
import type { BuiltinSpec, Calls, Value } from '../procedures.js';
import { asCount, asList, asPair, asProcedure, calling, checkSize, isProcedure, pairsOf } from './arguments.js';
import { spreading } from './control.js';
import { concatenate } from './lists.js';

const truths = (values: Value[]): Value[] => values.filter((value) => value !== false);

/** The first items of the lists, then their second items, and so on. */
function rowsOf(lists: Value[]): Value[][] {
  const columns = lists.map(asList);
  const odd = columns.find((column) => column.length !== columns[0].length);
  if (odd) throw new Error(`expected lists of one length, but got lengths ${columns[0].length} and ${odd.length}`);
  return columns[0].map((_, at) => columns.map((column) => column[at]));
}

/** A procedure that calls another on each row of its lists, and makes its value from the results. */
function mapping(name: string, help: string, finish: (results: Value[]) => Value): BuiltinSpec {
  return calling(`(${name} procedure list list …)`, help, function* ([procedure, ...lists]) {
    asProcedure(procedure);
    const results: Value[] = [];
    for (const row of rowsOf(lists)) results.push(yield [procedure, row]);
    return finish(results);
  });
}

/** Stops at the first result whose truth differs from `goOn`, which is also the value for empty lists. */
function quantifier(name: string, help: string, goOn: boolean): BuiltinSpec {
  return calling(`(${name} predicate list list …)`, help, function* ([predicate, ...lists]) {
    asProcedure(predicate);
    let result: Value = goOn;
    for (const row of rowsOf(lists)) {
      result = yield [predicate, row];
      if ((result !== false) !== goOn) break;
    }
    return result;
  });
}

function sieve(name: string, help: string, finish: (passed: Value[], failed: Value[]) => Value): BuiltinSpec {
  return calling(`(${name} predicate list)`, help, function* ([predicate, items]) {
    asProcedure(predicate);
    const passed: Value[] = [];
    const failed: Value[] = [];
    for (const item of asList(items)) ((yield [predicate, [item]]) === false ? failed : passed).push(item);
    return finish(passed, failed);
  });
}

const head = (value: Value): Value => asPair(value).head;
const itself = (value: Value): Value => value;

function search(name: string, help: string, finish: (rest: Value) => Value, key = itself): BuiltinSpec {
  return calling(`(${name} predicate list)`, help, function* ([predicate, items]) {
    asProcedure(predicate);
    for (const rest of pairsOf(items)) if ((yield [predicate, [key(rest.head)]]) !== false) return finish(rest);
    return false;
  });
}

function* fold(procedure: Value, initial: Value, rows: Value[][], totalGoes: 'first' | 'last'): Calls {
  asProcedure(procedure);
  let total = initial;
  for (const row of rows) total = yield [procedure, totalGoes === 'first' ? [total, ...row] : [...row, total]];
  return total;
}

function folding(name: string, from: 'left' | 'right', totalGoes: 'first' | 'last'): BuiltinSpec {
  const help = `Combines the items from the ${from}; the result so far is the procedure's ${totalGoes} argument.`;
  return calling(`(${name} procedure initial list list …)`, help, ([procedure, initial, ...lists]) =>
    fold(procedure, initial, from === 'left' ? rowsOf(lists) : rowsOf(lists).reverse(), totalGoes),
  );
}

/** A merge sort, as `Array.prototype.sort` cannot wait for the evaluator to make a comparison. */
function* sorted(items: Value[], less: Value): Calls<Value[]> {
  if (items.length < 2) return items;
  const left = yield* sorted(items.slice(0, items.length >> 1), less);
  const right = yield* sorted(items.slice(items.length >> 1), less);
  const merged: Value[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length) {
    merged.push((yield [less, [right[r], left[l]]]) === false ? left[l++] : right[r++]);
  }
  return merged.concat(left.slice(l), right.slice(r));
}

export const higherOrderProcedures: BuiltinSpec[] = [
  mapping('map', "A list of the procedure's results for the items.", list),
  mapping('for-each', 'Calls the procedure on the items in order, for its effect.', () => UNDEFINED),
  mapping('append-map', 'The lists that the procedure gives for the items, joined.', concatenate),
  mapping('filter-map', "The procedure's results for the items, without any #f.", (results) => list(truths(results))),
  mapping('count', 'The number of items that the procedure holds for.', (results) => truths(results).length),
  quantifier('andmap', '#f if the predicate fails for an item, or else its last result.', true),
  quantifier('ormap', "The predicate's first result that is not #f, or #f.", false),
  sieve('filter', 'The items that the predicate holds for.', (passed) => list(passed)),
  sieve('remp', 'The items that the predicate fails for.', (_, failed) => list(failed)),
  sieve(
    'partition',
    'A list of two lists: the items that the predicate holds for, and the others. let-values takes it as two values.',
    (passed, failed) => {
      const both = list([list(passed), list(failed)]) as Pair;
      spreading.add(both);
      return both;
    },
  ),
  search('find', 'The first item that the predicate holds for, or #f.', head),
  search('memp', 'The list from the first item that the predicate holds for, or #f.', itself),
  search('assp', 'The first pair in the list whose car the predicate holds for, or #f.', head, head),
  folding('fold-left', 'left', 'first'),
  folding('fold-right', 'right', 'last'),
  folding('foldl', 'left', 'last'),
  calling(
    '(reduce procedure default list)',
    'Like foldl from the first item; the default if there is none.',
    ([procedure, fallback, items]) => {
      const rows = rowsOf([items]);
      return fold(procedure, items === NIL ? fallback : rows[0][0], rows.slice(1), 'last');
    },
  ),
  calling(
    '(build-list count procedure)',
    "A list of the procedure's results for 0, 1, 2 and so on.",
    function* ([count, procedure]) {
      const length = asCount(count);
      checkSize('list', length);
      asProcedure(procedure);
      const items: Value[] = [];
      while (items.length < length) items.push(yield [procedure, [items.length]]);
      return list(items);
    },
  ),
  calling(
    '(sort less? list)',
    'The list in order, with ties as they were. The list may also come first.',
    function* ([a, b]) {
      const [less, items] = isProcedure(b) ? [b, a] : [a, b];
      return list(yield* sorted(asList(items), asProcedure(less)));
    },
  ),
];
