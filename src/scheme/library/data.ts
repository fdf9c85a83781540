import { hasFields } from '../../constraints/partial.js';
import { FactStore, loadTable } from '../../data/fact-store.js';
import type { FactTable } from '../../data/fact-table.js';
import { factsIn, type UntypedFacts } from '../../data/facts.js';
import { itemsOf, NIL, Pair, Struct, UNDEFINED } from '../../kernel/terms.js';
import { toTerm } from '../../language/values.js';
import { brief } from '../printer.js';
import { Builtin, type BuiltinSpec, type Value } from '../procedures.js';
import { acts, asList, builds, isSymbol, refuse } from './arguments.js';
import { relation } from './minikanren.js';

function asKey(key: Value): string {
  if (typeof key === 'string') return key;
  return isSymbol(key) ? (key.description ?? '') : refuse('a symbol or a string as a key', key);
}

function toRecord(keysAndValues: Value[]): Struct {
  const fields = new Map<string, Value>();
  for (let at = 0; at < keysAndValues.length; at += 2) {
    const written = keysAndValues[at];
    const key = asKey(written);
    if (at + 1 === keysAndValues.length) throw new Error(`the key ${brief(written)} has no value after it`);
    if (fields.has(key)) throw new Error(`the key ${brief(written)} is given twice`);
    fields.set(key, keysAndValues[at + 1]);
  }
  return toTerm(Object.fromEntries(fields)) as Struct;
}

function toRow(row: Value): object {
  if (row instanceof Pair || row === NIL) return asList(row);
  if (!(row instanceof Struct)) return refuse('a list or a record as a row', row);
  const values = itemsOf(row.fields);
  return Object.fromEntries(row.keys.map((key) => [key, values[row.sortedKeys.indexOf(key)]]));
}

/** A relation made by `facts`, in either language. */
export class FactsProcedure extends Builtin {
  constructor(
    readonly facts: UntypedFacts,
    name = 'facts',
  ) {
    super(relation(`(${name} term …)`, 'Holds for each of its rows.', facts));
  }
}

function asFacts(value: Value): UntypedFacts {
  return value instanceof FactsProcedure ? value.facts : refuse('a relation made by facts', value);
}

// Each call of `facts` gives a relation of its own, so a plan cannot hold the result. A relation's body may make the
// call again and again, and then the results share one table until they change.
const tableByList = new WeakMap<Pair, FactTable>();

function storeOf(rows: Value): FactStore {
  if (!(rows instanceof Pair)) return new FactStore(loadTable(asList(rows)));
  const table = tableByList.get(rows) ?? loadTable(asList(rows).map(toRow));
  tableByList.set(rows, table);
  return new FactStore(table, true);
}

export const dataProcedures: BuiltinSpec[] = [
  builds('(record key-and-value …)', "A record, as in (record 'name 'ada 'age 36).", toRecord),
  builds(
    '(featureo record key-and-value …)',
    "record has at least these keys, with these values, as in (featureo r 'age 36).",
    ([record, ...fields]) => hasFields(record, toRecord(fields)),
  ),
  acts(
    '(facts rows)',
    'A relation that holds for each row of a list of lists, or of records.',
    ([rows]) => new FactsProcedure(factsIn(storeOf(rows))),
  ),
  acts('(add-facts! relation row …)', 'Adds rows to a relation made by facts, for later runs.', ([target, ...rows]) => {
    asFacts(target).add(...rows.map(toRow));
    return UNDEFINED;
  }),
  acts('(remove-facts! relation row …)', 'Removes every row that equals one of these.', ([target, ...rows]) => {
    asFacts(target).remove(...rows.map(toRow));
    return UNDEFINED;
  }),
];
