import type { Goal } from '../kernel/streams.js';
import { isVariable, list, type Term, Variable } from '../kernel/terms.js';
import { checkArity, describe } from '../language/checks.js';
import { markAsOwn } from '../language/copies.js';
import type { Term as Argument, Var, Wildcard } from '../language/types.js';
import { Cons, toTerm } from '../language/values.js';
import { checkInteger } from './errors.js';
import { isWord, type Word } from './words.js';

/** An integer, a variable that stands for one, or arithmetic on those. */
export type Operand = number | Var<number> | Wildcard | Expression;

/** The same for words. `W` comes from the variables, so that a word which is not one of theirs is a type error. */
export type WordOperand<W> = Var<W> | Expression<W> | Wildcard | (NoInfer<W> & Word);

/** A list of operands, or one that may be bound later. */
export type Operands = readonly Operand[] | Argument<number[]>;
export type WordOperands<W> = readonly WordOperand<W>[] | Var<W[]> | Var<readonly W[]> | Cons;

/** A checked operand: a safe integer, a word, a `Variable`, an `Expression`, or a list that holds no expression. */
export type Part = Term;

/** A function of the parts, which a goal defines. */
export interface Call {
  readonly kind: 'call';
  readonly parts: readonly Part[];
  define(terms: Term[], result: Term): Goal;
  /** For one that has no value for some last parts: a stand-in that is that part where it has, and always gives one. */
  standIn?(parts: readonly Part[]): Part;
}

export type Formula =
  { readonly kind: 'sum'; readonly parts: readonly Part[]; readonly weights: readonly number[] } | Call;

declare const gives: unique symbol;

/** Arithmetic that `equal` and the other comparisons can take. It is no term, so `eq` does not work it out. */
export class Expression<T = number> {
  // Makes the type nominal.
  declare readonly [gives]: T;
  /** @internal Whether some values of its variables give it none. */
  readonly isPartial: boolean;

  constructor(/** @internal */ readonly formula: Formula) {
    this.isPartial =
      (formula.kind === 'call' && formula.standIn !== undefined) ||
      formula.parts.some((part) => part instanceof Expression && part.isPartial);
  }

  static {
    markAsOwn(Expression);
  }
}

export type Reader = (place: string, operand: unknown) => Part;

export const toPart: Reader = (place, operand) => {
  if (operand instanceof Expression || isVariable(operand as Term)) return operand as Part;
  if (typeof operand === 'number' || typeof operand === 'bigint') return checkInteger(place, operand);
  throw new TypeError(`${place} must be an integer, a variable or an expression, but is ${describe(operand)}`);
};

export const toPartOrWord: Reader = (place, operand) =>
  isWord(operand as Term) ? (operand as Part) : toPart(place, operand);

export function toParts(name: string, args: readonly unknown[], count = args.length, read = toPart): Part[] {
  checkArity(name, count, args);
  return readEach(args, 'argument', name, read);
}

export function toItems(name: string, items: unknown, read = toPart): Part[] {
  if (!Array.isArray(items)) throw new TypeError(`${name} takes an array, but was given ${describe(items)}`);
  return readEach(items, 'item', name, read);
}

/** Most operands are variables, which need no check, and so no name for their place. */
function readEach(operands: readonly unknown[], noun: string, name: string, read: Reader): Part[] {
  const parts: Part[] = [];
  for (const operand of operands) {
    parts.push(operand instanceof Variable ? operand : read(`${noun} ${parts.length + 1} of ${name}`, operand));
  }
  return parts;
}

/** `flat` is many times slower. */
export function flattened(items: readonly unknown[], flat: unknown[] = []): readonly unknown[] {
  for (const item of items) {
    if (Array.isArray(item)) flattened(item, flat);
    else flat.push(item);
  }
  return flat;
}

/** Whether a list is one whose items may be known only when the goal runs. */
export function isOpenList(items: unknown): boolean {
  return items instanceof Cons || isVariable(items as Term);
}

/** A list argument as parts, and the way back from their terms to one list. */
export interface Listed {
  readonly parts: readonly Part[];
  /** It takes its own from the front of `terms`. */
  take(terms: Term[]): Term;
}

export function toListed(name: string, items: unknown, read = toPart): Listed {
  if (isOpenList(items)) return { parts: [toTerm(items)], take: (terms) => terms.shift() as Term };
  const parts = toItems(name, items, read);
  return { parts, take: (terms) => list(terms.splice(0, parts.length)) };
}

export function weighted(parts: readonly Part[], weights = parts.map(() => 1)): Expression {
  return new Expression({ kind: 'sum', parts, weights });
}
