import { isPair, list, MIXED, NIL, Pair, pair, Struct, type Term, UNDEFINED, Variable, walk } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { PAIRS_ON_THE_STACK, partsOf, type Rebuilder, rebuild } from '../plan/rebuild.js';
import { markAsOwn, refuseOtherCopy } from './copies.js';

/** A list whose tail is a variable or no list. `cons` makes one, and an answer may hold one. */
export class Cons<Head = unknown, Tail = unknown> {
  // Makes the type nominal: a record with these two keys is not a pair.
  declare private readonly nominal: never;

  constructor(
    readonly head: Head,
    readonly tail: Tail,
  ) {}

  static {
    markAsOwn(Cons);
  }
}

/** Gives what an `Unbound` knows of its answer, after setting it if `origin` is given. */
export let originOf: (unbound: Unbound, origin?: object) => object | undefined;

/** A part of an answer that may be anything, within the answer's constraints. It prints as `_.0`, `_.1`, … */
export class Unbound {
  declare private readonly nominal: never;

  // No comparison or copy sees this, so answers stay plain data. A `WeakMap` would slow every collection.
  #origin: object | undefined;

  constructor(readonly index: number) {}

  static {
    markAsOwn(Unbound);
    originOf = (unbound, origin) => {
      if (origin !== undefined) unbound.#origin = origin;
      return #origin in unbound ? unbound.#origin : undefined;
    };
  }

  toString(): string {
    return `_.${this.index}`;
  }

  toJSON(): string {
    return this.toString();
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  // A plain object from another realm, such as an iframe or a test sandbox.
  return Object.getPrototypeOf(prototype) === null && prototype.constructor?.name === 'Object';
}

/** The children of a JavaScript value that unification looks into, or null. */
export function childrenOf(value: unknown): unknown[] | null {
  if (typeof value !== 'object') return null;
  if (value instanceof Cons) return [value.head, value.tail];
  if (Array.isArray(value)) return [...value];
  return isRecord(value) ? Object.values(value) : null;
}

// An `Unbound` that is passed back in stands for a variable again.
const revived = new WeakMap<Unbound, Variable>();

const importing: Rebuilder<unknown, Term> = {
  open: childrenOf,
  leaf(value) {
    refuseOtherCopy(value);
    if (!(value instanceof Unbound)) return value === undefined ? UNDEFINED : value;
    if (!revived.has(value)) revived.set(value, new Variable(0, MIXED));
    return revived.get(value) as Variable;
  },
  close(value, parts) {
    if (value instanceof Cons) return pair(parts[0], parts[1]);
    return Array.isArray(value) ? list(parts) : toStruct(value as object, parts);
  },
  cycle(path) {
    const seen = new Set<unknown>();
    const loop = path.findIndex(([value]) => !isNewTo(seen, value));
    const steps = path.slice(0, loop < 0 ? undefined : loop).map(([value, position]) => {
      return Array.isArray(value) ? `[${position}]` : `.${Object.keys(value as object)[position]}`;
    });
    throw new TypeError(`cyclic data cannot be a term: value${steps.slice(0, 20).join('')} leads back into itself`);
  },
};

function toStruct(record: object, values: Term[]): Struct {
  const [symbol] = Object.getOwnPropertySymbols({ ...record });
  if (symbol !== undefined) throw new TypeError(`a record's keys must be strings, but one is ${String(symbol)}`);
  const keys = Object.keys(record);
  const order = keys.map((_key, at) => at).sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
  const sortedKeys = order.map((at) => keys[at]);
  return new Struct(keys, sortedKeys, list(order.map((at) => values[at])));
}

function isOwnTerm(value: unknown): value is Term {
  return typeof value === 'object' ? value instanceof Variable || value instanceof Pair : value !== undefined;
}

export function toTerm(value: unknown): Term {
  if (isOwnTerm(value as Term)) return value as Term;
  // Goals are built from small flat patterns far more often than from data.
  if (value instanceof Cons && isOwnTerm(value.head) && isOwnTerm(value.tail)) return pair(value.head, value.tail);
  if (Array.isArray(value) && value.findIndex((item) => !isOwnTerm(item)) < 0) return list(value);
  return rebuild(value, importing);
}

/** An answer as a term to print: its `Unbound`s stay as they are. */
export function answerToTerm(answer: unknown): Term {
  return rebuild(answer, { ...importing, leaf: (value) => (value instanceof Unbound ? value : importing.leaf(value)) });
}

const exporting: Rebuilder<Term, unknown> = {
  open: (term) => partsOf(term)?.map(walk) ?? null,
  leaf: (term) => (term === NIL ? [] : term === UNDEFINED ? undefined : term),
  close(term, parts) {
    if (term instanceof Struct) {
      const fields = new Map(term.sortedKeys.map((key, at) => [key, parts[at]]));
      return Object.fromEntries(term.keys.map((key) => [key, fields.get(key)]));
    }
    const end = parts.pop();
    return Array.isArray(end) ? parts : parts.reduceRight((tail, head) => new Cons(head, tail), end);
  },
};

let pairsLeft = 0;
const NOT_PLAIN = Symbol();

/** Most answers are a list of atoms and of a few such lists, which needs none of `rebuild`. */
function fromPlainTerm(whole: Term, isInner = true): unknown {
  const term = walk(whole);
  if (!isPair(term)) return term instanceof Struct ? NOT_PLAIN : exporting.leaf(term);
  let length = 0;
  let rest: Term = term;
  for (; isPair(rest); rest = rest.tail) length++;
  if (isInner) pairsLeft -= length;
  if (rest !== NIL || pairsLeft < 0) return NOT_PLAIN;
  // Pushing would leave spare room, several times the size of a short answer.
  const items = new Array<unknown>(length);
  for (let at = 0, cell = term; at < length; at++, cell = cell.tail as Pair) {
    items[at] = fromPlainTerm(cell.head);
    if (items[at] === NOT_PLAIN) return NOT_PLAIN;
  }
  return items;
}

/** The JavaScript value of a term under the current bindings. */
export function fromTerm(term: Term): unknown {
  pairsLeft = PAIRS_ON_THE_STACK;
  const value = fromPlainTerm(term, false);
  return value === NOT_PLAIN ? rebuild(walk(term), exporting) : value;
}
