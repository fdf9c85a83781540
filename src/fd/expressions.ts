import { isVariable, type Term } from '../kernel/terms.js';
import { checkArity, describe } from '../language/checks.js';
import { markAsOwn } from '../language/copies.js';
import type { Term as Argument, Var, Wildcard } from '../language/types.js';
import { Cons, toTerm } from '../language/values.js';
import { checkInteger } from './errors.js';

/** An integer, a variable that stands for one, or arithmetic on those. */
export type Operand = number | Var<number> | Wildcard | Expression;

/** A checked operand: a safe integer, a `Variable` or an `Expression`. */
export type Part = Term;

export type Formula =
  | { readonly kind: 'sum'; readonly parts: readonly Part[]; readonly weights: readonly number[] }
  | { readonly kind: 'product' | 'distance'; readonly left: Part; readonly right: Part }
  | { readonly kind: 'total'; readonly items: Term };

/** Arithmetic that `equal` and the other comparisons can take. It is no term, so `eq` does not work it out. */
export class Expression {
  // Makes the type nominal.
  declare private readonly nominal: never;

  constructor(/** @internal */ readonly formula: Formula) {}

  static {
    markAsOwn(Expression);
  }
}

export function toPart(place: string, operand: unknown): Part {
  if (operand instanceof Expression || isVariable(operand as Term)) return operand as Part;
  if (typeof operand === 'number' || typeof operand === 'bigint') return checkInteger(place, operand);
  throw new TypeError(`${place} must be an integer, a variable or an expression, but is ${describe(operand)}`);
}

export function toParts(name: string, args: readonly unknown[], count = args.length): Part[] {
  checkArity(name, count, args);
  return args.map((arg, at) => toPart(`argument ${at + 1} of ${name}`, arg));
}

export function toItems(name: string, items: unknown): Part[] {
  if (!Array.isArray(items)) throw new TypeError(`${name} takes an array, but was given ${describe(items)}`);
  return Array.from(items, (item, at) => toPart(`item ${at + 1} of ${name}`, item));
}

/** Whether a list is one whose items may be known only when the goal runs. */
export function isOpenList(items: unknown): boolean {
  return items instanceof Cons || isVariable(items as Term);
}

export function weighted(parts: readonly Part[], weights = parts.map(() => 1)): Expression {
  return new Expression({ kind: 'sum', parts, weights });
}

/** `plus(x, y, 1)`: x + y + 1. */
export function plus(...operands: Operand[]): Expression {
  return weighted(toParts('plus', operands));
}

/** `minus(x, y)`: x − y. */
export function minus(left: Operand, right: Operand): Expression;
export function minus(...args: unknown[]): Expression {
  return weighted(toParts('minus', args, 2), [1, -1]);
}

/** `times(x, y)`: x × y. */
export function times(left: Operand, right: Operand): Expression;
export function times(...args: unknown[]): Expression {
  const [left, right] = toParts('times', args, 2);
  if (typeof left === 'number') return weighted([right], [left]);
  if (typeof right === 'number') return weighted([left], [right]);
  return new Expression({ kind: 'product', left, right });
}

/** `distance(x, y)`: |x − y|. */
export function distance(left: Operand, right: Operand): Expression;
export function distance(...args: unknown[]): Expression {
  const [left, right] = toParts('distance', args, 2);
  return new Expression({ kind: 'distance', left, right });
}

/** `sum([x, y], [3, 5])`: 3x + 5y. With no weights, the list may be bound later. */
export function sum(items: readonly Operand[], weights?: readonly number[]): Expression;
export function sum(items: Argument<number[]>): Expression;
export function sum(items: unknown, weights?: readonly number[]): Expression {
  if (weights === undefined && isOpenList(items)) return new Expression({ kind: 'total', items: toTerm(items) });
  const parts = toItems('sum', items);
  if (weights === undefined) return weighted(parts);
  if (!Array.isArray(weights) || weights.length !== parts.length) {
    throw new TypeError(`sum has ${parts.length} items, so its weights must be an array of as many integers`);
  }
  return weighted(
    parts,
    Array.from(weights, (weight, at) => checkInteger(`weight ${at + 1} of sum`, weight)),
  );
}

/** `digits([a, b, c])`: 100a + 10b + c. It gives the digits no domain. */
export function digits(items: readonly Operand[], base = 10): Expression {
  const parts = toItems('digits', items);
  checkInteger('the base of digits', base);
  const weights = [1];
  while (weights.length < parts.length) weights.unshift(checkInteger('a place value of digits', weights[0] * base));
  return weighted(parts, weights);
}
