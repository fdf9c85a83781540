import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import {
  isCompound,
  isPair,
  isVariable,
  itemsOf,
  Pair,
  pair,
  Struct,
  sameAtom,
  type Term,
  type Variable,
  walk,
} from '../kernel/terms.js';
import { isNewPair, SUBTERMS_BEFORE_MEMO, unify } from '../kernel/unify.js';
import { describe, toTerms } from '../language/checks.js';
import type { FieldOf, IsDeep, KeyOfAny, LengthOf, Records, Slots } from '../language/shapes.js';
import type { Term as Argument, Untyped, Var, VarBetween } from '../language/types.js';
import type { Cons } from '../language/values.js';
import { cellPartsOf, type Rebuilder, rebuild, withParts } from '../plan/rebuild.js';
import { here } from '../plan/trace.js';
import type { ShapeTest } from '../search/reorder/predicate.js';
import { canBeRecords, fieldOf, requireRecord } from './open-record.js';

// A pattern is a term, so that it compiles. Its loose parts are tagged when it is written, because the value of a
// variable in it must match exactly, whenever that is bound.
/** Tags a `Struct` of patterns. */
const AT_LEAST = Symbol('at least');
/** Tags a `Pair` of patterns. */
const EACH_SIDE = Symbol('each side');

function isLoose(pattern: Term): pattern is Pair {
  return isPair(pattern) && (pattern.head === AT_LEAST || pattern.head === EACH_SIDE);
}

const loosening: Rebuilder<Term, Term> = {
  open: cellPartsOf,
  leaf: (node) => node,
  close(node, parts) {
    if (node instanceof Struct) return pair(AT_LEAST, withParts(node, parts));
    return parts.some(isLoose) ? pair(EACH_SIDE, pair(parts[0], parts[1])) : node;
  },
};

/** The parts of a walked term that those of `shape` must match, or null if it cannot have them. */
function counterparts(state: State, term: Term, shape: Pair | Struct): Term[] | null {
  if (shape instanceof Pair) {
    const cell = isVariable(term) ? pair(state.newVariable(), state.newVariable()) : term;
    return isPair(cell) && unify(state, term, cell) ? [cell.head, cell.tail] : null;
  }
  if (!requireRecord(state, term)) return null;
  const fields = shape.sortedKeys.map((key) => fieldOf(state, term, key));
  return fields.includes(undefined) ? null : (fields as Term[]);
}

function matches(state: State, subject: Term, whole: Term): boolean {
  const pending = [subject, whole];
  const opened: Variable[] = [];
  let done: Map<Term, Set<Term>> | undefined;
  for (let steps = 0; pending.length > 0; steps++) {
    const pattern = pending.pop() as Term;
    const term = walk(pending.pop() as Term);
    if (!isLoose(pattern)) {
      if (!unify(state, term, pattern)) return false;
      continue;
    }
    if (steps >= SUBTERMS_BEFORE_MEMO) {
      state.budget.charge();
      done ??= new Map();
      if (!isNewPair(done, pattern, term)) continue;
    }
    const shape = pattern.tail as Pair | Struct;
    const parts = counterparts(state, term, shape);
    if (parts === null) return false;
    if (shape instanceof Struct && isVariable(term)) opened.push(term);
    const patterns = shape instanceof Pair ? [shape.head, shape.tail] : itemsOf(shape.fields);
    for (let at = parts.length - 1; at >= 0; at--) pending.push(parts[at], patterns[at]);
  }
  return opened.length === 0 || canBeRecords(state, opened);
}

/** Looks only at the outermost record's keys and atoms. */
function mayHold(subject: Term, pattern: Term): boolean {
  if (!(subject instanceof Struct)) return typeof subject === 'object' && subject !== null;
  const shape = (pattern as Pair).tail as Struct;
  const fields = itemsOf(subject.fields);
  return itemsOf(shape.fields).every((wanted, at) => {
    const position = subject.sortedKeys.indexOf(shape.sortedKeys[at]);
    if (position < 0) return false;
    const field = walk(fields[position]);
    return isVariable(wanted) || isCompound(wanted) || isVariable(field) || sameAtom(wanted, field);
  });
}

const matchesShape: ShapeTest = /* @__PURE__ */ Object.assign(matches, { mayHold });

/** The record has at least these keys, with exactly these values. */
export function hasFields(record: Term, fields: Struct): Goal {
  return new Primitive(matchesShape, record, pair(AT_LEAST, fields));
}

/** `hasFields`, but each record inside the pattern is partial too. */
export function resembles(record: Term, pattern: Struct): Goal {
  return new Primitive(matchesShape, record, rebuild(pattern, loosening));
}

/** A term in which a record may leave out keys. */
export type Loose<T> =
  Argument<T> | (unknown extends T ? never : LooseItems<T> | SomeFields<T> | CommonFields<Records<T>>);

/** For a tag that may be any of several, where the members of a union differ in their other keys. */
type CommonFields<T> = [KeyOfAny<T>] extends [keyof T]
  ? never
  : { readonly [Key in KeyOfAny<T>]?: Key extends keyof T ? Argument<T[Key]> : never };

type LooseItems<T> = T extends readonly (infer Item)[]
  ?
      | (Item[] extends T
          ? readonly Loose<Item>[]
          : IsDeep<T> extends true
            ? EachLoose<Slots<T>> & LengthOf<T> & readonly Loose<Item>[]
            : EachLoose<T>)
      | Cons<Loose<Item>, Loose<readonly Item[]>>
  : never;

type EachLoose<T> = { readonly [At in keyof T]: Loose<T[At]> };

/** Some fields of one member of a union, or variables for the keys that all its members have. */
export type SomeFields<T> =
  FieldsOfOne<T> | ([T] extends [object] ? { readonly [Key in keyof T & string]?: Var<T[Key]> } : never);

type FieldsOfOne<T, All = T> = T extends readonly unknown[]
  ? never
  : T extends object
    ? { readonly [Key in keyof T]?: Loose<T[Key]> | VarBetween<T[Key], FieldOf<All, Key>> } & {
        readonly [Key in Exclude<KeyOfAny<All>, keyof T>]?: never;
      }
    : never;

/**
 * `partial(node, { type: 'Call', callee: { name } })`: a record with at least these keys, whenever it is bound.
 * Every object written in the pattern is partial too. core.logic's `featurec`.
 */
export function partial<T = Untyped>(
  record: Argument<T>,
  pattern: NoInfer<unknown extends T ? object : SomeFields<T>>,
): Goal;
export function partial(...args: unknown[]): Goal {
  const [record, pattern] = toTerms('partial', 2, args);
  if (!(pattern instanceof Struct)) {
    throw new TypeError(
      `argument 2 of partial must be a plain object, such as { key: x }, but is ${describe(args[1])}`,
    );
  }
  return here(resembles(record, pattern), 'partial', args);
}
