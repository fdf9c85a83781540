/** A `Variable`, `Pair` or `Struct`. Every other value is an atom; `undefined` is stored as `UNDEFINED`. */
export type Term = NonNullable<unknown> | null;

export const NIL = Symbol('()');
export const UNDEFINED = Symbol('undefined');

// A term's `owner` is the number of the store that made all its variables, or one of these, or a mark below `MIXED`.
export const GROUND = 0;
export const MIXED = -1;

export class Variable {
  /** The binding in the branch that is running now; `Store` rewrites it when the search moves to another. */
  value: Term | undefined = undefined;
  attached: Attachment | null = null;

  /** Ids rise with time, and of two variables the younger is bound to the older. */
  constructor(
    readonly id: number,
    readonly owner: number,
  ) {}

  valueOf(): never {
    throw new TypeError('a logic variable has no value to compute with: bind it first, and read it with project');
  }

  toString(): never {
    return this.valueOf();
  }

  [Symbol.iterator](): never {
    throw new TypeError('a logic variable cannot be spread or taken apart: match it with eq and cons');
  }
}

/** One cell of a variable's immutable list of constraints. */
export interface Attachment<Data = unknown, Owner = object> {
  readonly constraint: Owner;
  readonly data: Data;
  readonly next: Attachment<Data> | null;
}

export class Pair {
  constructor(
    readonly head: Term,
    readonly tail: Term,
    readonly owner: number,
  ) {}
}

/** A record: `fields` is the list of its values in the order of `sortedKeys`; `keys` is the order it was written in. */
export class Struct {
  readonly owner: number;

  constructor(
    readonly keys: readonly string[],
    readonly sortedKeys: readonly string[],
    readonly fields: Term,
  ) {
    this.owner = ownerOf(fields);
  }
}

// On the hot paths these beat `instanceof`, which walks the prototype chain.
export function isVariable(term: Term): term is Variable {
  return typeof term === 'object' && term?.constructor === Variable;
}

export function isPair(term: Term): term is Pair {
  return typeof term === 'object' && term?.constructor === Pair;
}

export function ownerOf(term: Term): number {
  const kind = typeof term === 'object' ? term?.constructor : null;
  return kind === Pair || kind === Variable || kind === Struct ? (term as Pair).owner : GROUND;
}

/** Parts with different owners give `MIXED`, unless one has a lower mark, which the pair then inherits. */
export function pair(head: Term, tail: Term): Pair {
  const a = ownerOf(head);
  const b = ownerOf(tail);
  return new Pair(head, tail, a === b || b === GROUND ? a : a === GROUND ? b : Math.min(a, b, MIXED));
}

export function list(items: readonly Term[], tail: Term = NIL): Term {
  let result = tail;
  for (let index = items.length - 1; index >= 0; index--) result = pair(items[index], result);
  return result;
}

/** The items of a list followed by whatever ends it: `NIL` if it is proper. */
export function spine(term: Term): Term[] {
  const parts: Term[] = [];
  let rest = walk(term);
  for (; rest instanceof Pair; rest = walk(rest.tail)) parts.push(rest.head);
  parts.push(rest);
  return parts;
}

export function itemsOf(term: Term): Term[] {
  const parts = spine(term);
  parts.pop();
  return parts;
}

// In a longer chain of aliases, about one variable in this many gets a shortcut. A prime, as ids may come in strides.
const LONG_CHAIN = 61;
let shortcuts: WeakMap<Variable, Term> | undefined;

/** Follows bindings to a term that is not a bound variable. */
export function walk(term: Term): Term {
  let current = term;
  for (let hops = 0; isVariable(current); hops++) {
    const value = current.value;
    if (value === undefined) break;
    if (hops === LONG_CHAIN) return walkByShortcuts(current);
    current = value;
  }
  return current;
}

function walkByShortcuts(start: Variable): Term {
  shortcuts ??= new WeakMap();
  const passed: Variable[] = [];
  let current: Term = start;
  while (isVariable(current) && current.value !== undefined) {
    if (current.id % LONG_CHAIN !== 0) current = current.value;
    else {
      passed.push(current);
      current = shortcuts.has(current) ? (shortcuts.get(current) as Term) : current.value;
    }
  }
  for (const variable of passed) shortcuts.set(variable, current);
  return current;
}

/** Must be called before a binding is undone. */
export function forgetShortcuts(): void {
  shortcuts = undefined;
}

export function isCompound(term: Term): term is Pair | Struct {
  const kind = typeof term === 'object' ? term?.constructor : null;
  return kind === Pair || kind === Struct;
}

export function sameAtom(a: Term, b: Term): boolean {
  return a === b || (Number.isNaN(a) && Number.isNaN(b));
}

export function sameKeys(a: Struct, b: Struct): boolean {
  return a.sortedKeys.length === b.sortedKeys.length && a.sortedKeys.every((key, at) => key === b.sortedKeys[at]);
}
