import { Call } from '../kernel/goals.js';
import { type Definition, type Frame, type Goal, SOLVED, type Stream } from '../kernel/streams.js';
import { isVariable, type Pair, Struct, type Term, type Variable, walk } from '../kernel/terms.js';
import { checkArity, describe, describeTerm, toTerms } from '../language/checks.js';
import type { FieldOf, KeyOfAny } from '../language/shapes.js';
import type { Term as Argument, Relation, Untyped, Var, Wildcard } from '../language/types.js';
import { here } from '../plan/trace.js';
import type { FactsDefinition } from '../search/reorder/traits.js';
import type { RunState } from '../search/state.js';
import { directDefinition } from './direct-definition.js';
import { countRows, firstRow, recordAt, select, selectWhole } from './fact-cursor.js';
import type { Snapshot } from './fact-snapshot.js';
import { FactStore, loadTable } from './fact-store.js';
import type { Column } from './fact-table.js';

const MOST_KEYS_LISTED = 20;

/** One tuple type for a union of them, such as `as const` gives. */
type Columns<Row extends readonly unknown[], All = Row> = { [At in keyof Row]: FieldOf<All, At> };

/** A relation over objects: it takes any of their keys, or a variable for a whole row. */
export type RecordRelation<Row> = (
  fields: { readonly [Key in KeyOfAny<Row>]?: Argument<FieldOf<Row, Key>> } | Var<Row> | Wildcard,
) => Goal;

// An alias, as a user's declaration file could not name an interface that the package does not export.
/** The next run sees a change. A query that is under way keeps the rows that it started with. */
type Changes<Row> = {
  /** `parent.add(['Ada', 'Bo'])`: puts the rows after the others, even if equal ones are there. */
  add(...rows: Row[]): void;
  /** `parent.remove(['Ada', 'Bo'])`: takes out every row that equals one of these, and says how many there were. */
  remove(...rows: Row[]): number;
};

/** What `facts` makes of tuples. */
export type Facts<Row extends readonly unknown[] = Untyped[]> = Relation<Row> & Changes<Readonly<Row>>;

/** What `facts` makes of objects. */
export type RecordFacts<Row> = RecordRelation<Row> & Changes<Row>;

export type UntypedFacts = Relation & Changes<Untyped>;

/** A key that no row has ever had is taken to be misspelt, unless there were no rows to begin with. */
function checkKeys({ table, wasLoaded }: FactStore, query: Struct): void {
  const stranger = wasLoaded ? query.keys.find((key) => !table.columnByKey.has(key)) : undefined;
  if (stranger === undefined) return;
  const keys = [...table.columnByKey.keys()];
  const known = keys.slice(0, MOST_KEYS_LISTED).map(describe).join(', ');
  const more = keys.length > MOST_KEYS_LISTED ? ', …' : '';
  throw new TypeError(`no fact has the key ${describe(stranger)}; the keys are ${known}${more}`);
}

/** What to make of a look-up: its answers, their number, or the record that it finds. */
interface Reading<Result> {
  none(state: RunState): Result;
  whole(state: RunState, snapshot: Snapshot, query: Variable, next: Frame): Result;
  some(state: RunState, snapshot: Snapshot, columns: readonly Column[], values: readonly Term[], next: Frame): Result;
}

const ANSWERS: Reading<Stream> = { none: (state) => state.proceed(null), whole: selectWhole, some: select };
const COUNT: Reading<number> = { none: () => 0, whole: (_state, { size }) => size, some: countRows };
const RECORD: Reading<Term | undefined> = {
  none: () => undefined,
  whole: () => undefined,
  some(state, snapshot, columns, values) {
    const row = snapshot.table.shape === 'record' ? firstRow(state, snapshot, columns, values) : undefined;
    return row === undefined ? undefined : recordAt(snapshot, row);
  },
};

function lookUp<Result>(store: FactStore, state: RunState, args: Term[], next: Frame, read: Reading<Result>): Result {
  const snapshot = store.at(state.moment);
  const { shape, columns } = snapshot.table;
  if (snapshot.size === 0) return read.none(state);
  if (shape === args.length) return read.some(state, snapshot, columns, args, next);
  // The goal may have been made before there was a shape.
  checkArity('facts', shape === 'record' ? 1 : columns.length, args);
  const [query] = args;
  if (isVariable(query)) return read.whole(state, snapshot, query, next);
  if (!(query instanceof Struct))
    throw new TypeError(`these facts are queried with a record, not ${describeTerm(query)}`);
  const { sortedKeys } = query;
  const named = new Array<Column>(sortedKeys.length);
  const values = new Array<Term>(sortedKeys.length);
  for (let at = 0, field = query.fields as Pair; at < sortedKeys.length; at++, field = field.tail as Pair) {
    const column = snapshot.table.columnByKey.get(sortedKeys[at]);
    if (column === undefined) {
      checkKeys(store, query);
      return read.none(state);
    }
    named[at] = column;
    values[at] = walk(field.head);
  }
  return read.some(state, snapshot, named, values, next);
}

function definitionOf(name: string, store: FactStore, arity: number): FactsDefinition {
  return {
    ...directDefinition(name, arity, (state, args, next) => lookUp(store, state, args, next, ANSWERS)),
    countRows: (state, args) => lookUp(store, state, args.map(walk), SOLVED, COUNT),
    recordFor: (state, args) => lookUp(store, state, args.map(walk), SOLVED, RECORD),
  };
}

const relations = new WeakSet<object>();

export function isFacts(value: unknown): value is UntypedFacts {
  return relations.has(value as object);
}

export function factsIn(store: FactStore, name = 'facts'): UntypedFacts {
  // Until the first row comes, a call may have any number of arguments.
  const byArity: Definition[] = [];
  const arity = (): number | undefined => (store.table.shape === 'record' ? 1 : store.table.shape);
  const relation: Relation = (...args) => {
    const terms = toTerms(name, arity() ?? args.length, args);
    // A misspelt key is refused where it is written, even in a clause that the search never reaches.
    if (store.table.shape === 'record' && terms[0] instanceof Struct) checkKeys(store, terms[0]);
    byArity[args.length] ??= definitionOf(name, store, args.length);
    return here(new Call(byArity[args.length], terms));
  };
  const changes: Changes<unknown> = { add: (...rows) => store.add(rows), remove: (...rows) => store.remove(rows) };
  Object.defineProperties(relation, { name: { value: name }, length: { get: () => arity() ?? 0 } });
  relations.add(relation);
  return Object.assign(relation, changes);
}

/** `facts('parent', rows)`: a name appears in errors and explanations. */
export function facts(name: string, rows: readonly never[]): UntypedFacts;
export function facts<Row extends readonly unknown[] | []>(name: string, rows: Iterable<Row>): Facts<Columns<Row>>;
export function facts<Row extends object>(name: string, rows: Iterable<Row>): RecordFacts<Row>;
/** `facts([])` holds of nothing until a row is added. Rows of type `any` also give an untyped relation. */
export function facts(rows: readonly never[]): UntypedFacts;
/** `facts([[1, 2], [2, 3]])`: a relation, here of two arguments, that holds for each row. */
export function facts<Row extends readonly unknown[] | []>(rows: Iterable<Row>): Facts<Columns<Row>>;
/** `facts([{ name: 'Ada', age: 36 }])`: a relation that is called with any of the keys, as in `person({ name })`. */
export function facts<Row extends object>(rows: Iterable<Row>): RecordFacts<Row>;
export function facts(...args: Untyped[]): UntypedFacts {
  const name = args.length === 2 && typeof args[0] === 'string' ? args.shift() : undefined;
  checkArity('facts', 1, args);
  const [source] = args;
  if (typeof source !== 'object' || typeof source?.[Symbol.iterator] !== 'function') {
    throw new TypeError(`facts takes an array of tuples or of objects, but was given ${describe(source)}`);
  }
  return factsIn(new FactStore(loadTable(Array.isArray(source) ? source : Array.from(source))), name);
}
