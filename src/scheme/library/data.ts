import { hasFields } from '../../constraints/partial.js';
import { facts } from '../../data/facts.js';
import { itemsOf, NIL, Pair, Struct } from '../../kernel/terms.js';
import { toTerm } from '../../language/values.js';
import { brief } from '../printer.js';
import { Builtin, type BuiltinSpec, type Value } from '../procedures.js';
import { asList, builds, isSymbol, reads, refuse } from './arguments.js';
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

export const dataProcedures: BuiltinSpec[] = [
  builds('(record key-and-value …)', "A record, as in (record 'name 'ada 'age 36).", toRecord),
  builds(
    '(featureo record key-and-value …)',
    "record has at least these keys, with these values, as in (featureo r 'age 36).",
    ([record, ...fields]) => hasFields(record, toRecord(fields)),
  ),
  reads('(facts rows)', 'A relation that holds for each row of a list of lists, or of records.', ([rows]) => {
    const holds = facts(asList(rows).map(toRow));
    return new Builtin(relation('(facts term …)', 'Holds for each of its rows.', holds));
  }),
];
