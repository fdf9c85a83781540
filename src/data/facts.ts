import { FAIL } from '../kernel/goals.js';
import type { Frame, Goal, State, Stream } from '../kernel/streams.js';
import { isVariable, itemsOf, Struct, type Term, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { checkArity, describe } from '../language/checks.js';
import { relationOf } from '../language/forms.js';
import type { FieldOf, KeyOfAny } from '../language/shapes.js';
import type { Term as Argument, Relation, Untyped, Var, Wildcard } from '../language/types.js';
import { fromTerm, toTerm } from '../language/values.js';
import { CustomGoal } from '../search/custom-goal.js';
import type { Column } from './column-index.js';
import { readRecords, readTuples } from './fact-rows.js';

const MOST_KEYS_LISTED = 20;

/** One tuple type for a union of them, such as `as const` gives. */
type Columns<Row extends readonly unknown[], All = Row> = { [At in keyof Row]: FieldOf<All, At> };

/** A relation over objects: it takes any of their keys, or a variable for a whole row. */
export type RecordRelation<Row> = (
  fields: { readonly [Key in KeyOfAny<Row>]?: Argument<FieldOf<Row, Key>> } | Var<Row> | Wildcard,
) => Goal;

type Select = (state: State, args: readonly Term[], next: Frame) => Stream;

function lookUp(arity: number, select: Select): Relation {
  const body = (args: Term[]): Goal => new CustomGoal((state, next) => select(state, args, next));
  return relationOf({ name: 'facts', arity, body });
}

function tupleRelation(rows: readonly unknown[]): Relation {
  const table = readTuples(rows);
  return lookUp(table.columns.length, (state, args, next) => table.select(state, table.columns, args, next));
}

function recordRelation(rows: readonly unknown[]): Relation {
  const { keys, table } = readRecords(rows);
  const columnByKey = new Map(keys.map((key, column) => [key, table.columns[column]]));

  function columnOf(key: string): Column {
    const column = columnByKey.get(key);
    if (column !== undefined) return column;
    const known = keys.slice(0, MOST_KEYS_LISTED).map(describe).join(', ');
    const more = keys.length > MOST_KEYS_LISTED ? ', …' : '';
    throw new TypeError(`no fact has the key ${describe(key)}; the keys are ${known}${more}`);
  }

  function wholeRow(row: number): Term {
    const fields = keys.map((key, column) => [key, table.columns[column][row]]);
    return toTerm(Object.fromEntries(fields.filter(([, cell]) => cell !== undefined)));
  }

  const relation = lookUp(1, (state, args, next) => {
    const query = walk(args[0]);
    if (query instanceof Struct)
      return table.select(state, query.sortedKeys.map(columnOf), itemsOf(query.fields), next);
    if (isVariable(query)) return table.scan(state, (current, row) => unify(current, query, wholeRow(row)), next);
    throw new TypeError(`these facts are queried with a record, not ${describe(fromTerm(query))}`);
  });
  // A misspelt key is refused where it is written, even in a clause that the search never reaches.
  return (fields, ...extra) => {
    const query = toTerm(fields);
    if (query instanceof Struct) query.keys.forEach(columnOf);
    return relation(query, ...extra);
  };
}

/** `facts([])` holds of nothing, whatever it is asked. Rows of type `any` also give an untyped relation. */
export function facts(rows: readonly never[]): Relation;
/** `facts([[1, 2], [2, 3]])`: a relation, here of two arguments, that holds for each row. */
export function facts<Row extends readonly unknown[] | []>(rows: Iterable<Row>): Relation<Columns<Row>>;
/** `facts([{ name: 'Ada', age: 36 }])`: a relation that is called with any of the keys, as in `person({ name })`. */
export function facts<Row extends object>(rows: Iterable<Row>): RecordRelation<Row>;
export function facts(...args: Untyped[]): Relation {
  checkArity('facts', 1, args);
  const [source] = args;
  if (typeof source !== 'object' || typeof source?.[Symbol.iterator] !== 'function') {
    throw new TypeError(`facts takes an array of tuples or of objects, but was given ${describe(source)}`);
  }
  const rows: unknown[] = Array.isArray(source) ? source : Array.from(source);
  if (rows.length === 0) return () => FAIL;
  return Array.isArray(rows[0]) ? tupleRelation(rows) : recordRelation(rows);
}
