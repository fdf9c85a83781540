import { itemsOf, list, NIL, Pair, type Term } from '../kernel/terms.js';
import type { Budget } from '../search/limits.js';
import { checkLimits } from '../search/nesting.js';
import { type Place, SchemeError, type Source } from './errors.js';
import { Vector } from './objects.js';

/** A name that a macro has put in: see identifiers.ts. */
export interface Alias {
  readonly original: Syntax;
  /** The `Scope` in which the macro was defined. */
  readonly scope: object;
  readonly mark: string;
  readonly key: string;
}

/** A datum with its place. */
export interface Syntax extends Place {
  readonly value: Term;
  /** The items of a list, or null for an atom. */
  readonly items: readonly Syntax[] | null;
  /** What follows the dot of a list. */
  readonly tail: Syntax | null;
  /** Whether there is an unquote in it. Without one, it is a constant under quasiquote. */
  readonly unquotes: boolean;
  /** For a vector, the list of its items. */
  readonly elements?: Syntax;
  readonly alias?: Alias;
}

export const ITEMS_BETWEEN_CHECKS = 4096;
export const MAX_CODE_DEPTH = 500;

const UNQUOTES: Term[] = [Symbol.for('unquote'), Symbol.for('unquote-splicing')];

export function atomAt({ source, offset }: Place, value: Term): Syntax {
  return { source, offset, value, items: null, tail: null, unquotes: UNQUOTES.includes(value) };
}

export function listAt({ source, offset }: Place, items: readonly Syntax[], tail: Syntax | null = null): Syntax {
  const values = items.map((item) => item.value);
  const unquotes = items.some((item) => item.unquotes) || tail?.unquotes === true;
  return { source, offset, value: list(values, tail === null ? NIL : tail.value), items, tail, unquotes };
}

/** A value as code, with every part of it at one place. */
export function syntaxOf(datum: Term, place: Place, budget: Budget, depth = 0): Syntax {
  budget.charge();
  if (depth > MAX_CODE_DEPTH) throw new Error(`code is nested deeper than the limit of ${MAX_CODE_DEPTH}`);
  if (datum !== NIL && !(datum instanceof Pair)) return atomAt(place, datum);
  const items: Syntax[] = [];
  let rest: Term = datum;
  for (; rest instanceof Pair; rest = rest.tail) items.push(syntaxOf(rest.head, place, budget, depth + 1));
  return listAt(place, items, rest === NIL ? null : atomAt(place, rest));
}

export function vectorAt(elements: Syntax, value: Term = new Vector(itemsOf(elements.value))): Syntax {
  return { ...atomAt(elements, value), unquotes: elements.unquotes, elements };
}

/** The parts of any datum, where `(a . (b))` is `(a b)`, and an atom is only a tail. */
export function flattened(syntax: Syntax): { readonly items: readonly Syntax[]; readonly tail: Syntax | null } {
  let items = syntax.items ?? [];
  let tail = syntax.items === null ? syntax : syntax.tail;
  for (; tail?.items; tail = tail.tail) items = items.concat(tail.items);
  return { items, tail };
}

export function expectList(syntax: Syntax, what: string, fewest = 0, most = Infinity): readonly Syntax[] {
  const { items, tail } = flattened(syntax);
  if (tail === null && items.length >= fewest && items.length <= most) return items;
  throw new SchemeError(`expected ${what} here`, syntax);
}

// The numbers that an outline has for each datum.
const OFFSET = 0;
/** The number of the first datum that is not inside it. */
const END = 1;
const FLAGS = 2;
const WIDTH = 3;

const HAS_UNQUOTE = 1;
const FOLLOWS_DOT = 2;

/**
 * Where each datum of a text is, numbered in the order that they start. Quoted data never needs its places, so a
 * `Syntax` is made only for what the expander looks into.
 */
export class Outline {
  private cells = new Int32Array(64 * WIDTH);
  private count = 0;
  private lastUnquote = -1;

  constructor(readonly source: Source) {}

  /** Gives the datum its number. */
  open(offset: number): number {
    if (this.count * WIDTH === this.cells.length) {
      const { cells } = this;
      this.cells = new Int32Array(2 * cells.length);
      this.cells.set(cells);
    }
    this.cells[this.count * WIDTH + OFFSET] = offset;
    return this.count++;
  }

  close(datum: number, value: Term): void {
    if (UNQUOTES.includes(value)) this.lastUnquote = datum;
    this.cells[datum * WIDTH + END] = this.count;
    this.cells[datum * WIDTH + FLAGS] = this.lastUnquote >= datum ? HAS_UNQUOTE : 0;
  }

  markAsTail(datum: number): void {
    this.cells[datum * WIDTH + FLAGS] |= FOLLOWS_DOT;
  }

  /** Forgets the latest datum. One with an unquote in it only costs its list the short cut for constants. */
  drop(datum: number): void {
    this.count = datum;
    this.lastUnquote = Math.min(this.lastUnquote, datum - 1);
  }

  read(datum: number, field: typeof OFFSET | typeof END | typeof FLAGS): number {
    return this.cells[datum * WIDTH + field];
  }

  syntaxOf(datum: number, value: Term): Syntax {
    if (value === NIL || value instanceof Pair) return new ListSyntax(this, datum, value);
    if (value instanceof Vector) return vectorAt(new ListSyntax(this, datum, list(value.items)), value);
    return atomAt({ source: this.source, offset: this.read(datum, OFFSET) }, value);
  }
}

class ListSyntax implements Syntax {
  readonly source: Source;
  readonly offset: number;
  private parts: Pick<Syntax, 'items' | 'tail'> | undefined;

  constructor(
    private readonly outline: Outline,
    private readonly datum: number,
    readonly value: Term,
  ) {
    this.source = outline.source;
    this.offset = outline.read(datum, OFFSET);
  }

  get items(): Syntax['items'] {
    this.parts ??= this.findParts();
    return this.parts.items;
  }

  get tail(): Syntax | null {
    this.parts ??= this.findParts();
    return this.parts.tail;
  }

  get unquotes(): boolean {
    return (this.outline.read(this.datum, FLAGS) & HAS_UNQUOTE) !== 0;
  }

  private findParts(): Pick<Syntax, 'items' | 'tail'> {
    const { outline, datum } = this;
    const items: Syntax[] = [];
    let rest = this.value;
    for (let part = datum + 1; part < outline.read(datum, END); part = outline.read(part, END)) {
      if (outline.read(part, FLAGS) & FOLLOWS_DOT) return { items, tail: outline.syntaxOf(part, rest) };
      if (items.push(outline.syntaxOf(part, (rest as Pair).head)) % ITEMS_BETWEEN_CHECKS === 0) checkLimits();
      rest = (rest as Pair).tail;
    }
    return { items, tail: null };
  }
}
