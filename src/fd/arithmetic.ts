// The expressions that users write.
import { list } from '../kernel/terms.js';
import { checkArity } from '../language/checks.js';
import type { Term as Argument } from '../language/types.js';
import { checkInteger } from './errors.js';
import {
  type Call,
  Expression,
  isOpenList,
  type Listed,
  type Operand,
  type Operands,
  type Part,
  toItems,
  toListed,
  toPart,
  toPartOrWord,
  toParts,
  type WordOperand,
  type WordOperands,
  weighted,
} from './expressions.js';
import { conditionGoal, truthIs } from './goals/conditions.js';
import {
  type Binary,
  distanceGoal,
  elementGoal,
  maximumGoal,
  minimumGoal,
  nearestIndexGoal,
  occurrencesGoal,
  productGoal,
  quotientGoal,
  remainderGoal,
  totalGoal,
} from './goals/functions.js';
import type { Word } from './words.js';

function call(parts: readonly Part[], define: Call['define'], standIn?: Call['standIn']): Expression {
  return new Expression({ kind: 'call', parts, define, standIn });
}

function ofTwo(goal: Binary, parts: readonly Part[], standIn?: Call['standIn']): Expression {
  return call(parts, ([a, b], result) => goal(a, b, result), standIn);
}

function ofListAnd(goal: Binary, listed: Listed, parts: readonly Part[], standIn?: Call['standIn']): Expression {
  return call(parts, (terms, result) => goal(listed.take(terms), terms[0], result), standIn);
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
  return ofTwo(productGoal, [left, right]);
}

/** `distance(x, y)`: |x − y|. */
export function distance(left: Operand, right: Operand): Expression;
export function distance(...args: unknown[]): Expression {
  return ofTwo(distanceGoal, toParts('distance', args, 2));
}

/** The divisor, or 1 in place of 0. */
function nonZero([, divisor]: readonly Part[]): Part {
  const isZero = call([divisor], ([term], bit) => conditionGoal(truthIs(list(['same', term, 0]), bit)));
  return weighted([divisor, isZero]);
}

/** `quotient(-7, 2)` is -3: it rounds towards 0. There is none if the divisor is 0. */
export function quotient(dividend: Operand, divisor: Operand): Expression;
export function quotient(...args: unknown[]): Expression {
  return ofTwo(quotientGoal, toParts('quotient', args, 2), nonZero);
}

/** `remainder(-7, 2)` is -1, as with `%`. There is none if the divisor is 0. */
export function remainder(dividend: Operand, divisor: Operand): Expression;
export function remainder(...args: unknown[]): Expression {
  return ofTwo(remainderGoal, toParts('remainder', args, 2), nonZero);
}

/** `sum([x, y], [3, 5])`: 3x + 5y. With no weights, the list may be bound later. */
export function sum(items: readonly Operand[], weights?: readonly number[]): Expression;
export function sum(items: Argument<number[]>): Expression;
export function sum(items: unknown, weights?: readonly number[]): Expression {
  if (weights === undefined && isOpenList(items)) {
    return call(toListed('sum', items).parts, ([terms], total) => totalGoal(terms, total));
  }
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

function extreme(name: string, goal: typeof minimumGoal, args: readonly unknown[]): Expression {
  checkArity(name, 1, args);
  const listed = toListed(name, args[0]);
  if (listed.parts.length === 0) throw new TypeError(`${name} needs at least one item, but its array is empty`);
  return call(listed.parts, (terms, result) => goal(listed.take(terms), result));
}

/** `minimum([x, y, 3])`: the least item. */
export function minimum(items: Operands): Expression;
export function minimum(...args: unknown[]): Expression {
  return extreme('minimum', minimumGoal, args);
}

/** `maximum([x, y, 3])`: the greatest item. */
export function maximum(items: Operands): Expression;
export function maximum(...args: unknown[]): Expression {
  return extreme('maximum', maximumGoal, args);
}

/** `element([5, x, 7], index)`: the item at an index, which counts from 0. There is none outside the list. */
export function element(items: Operands, index: Operand): Expression;
export function element<const W extends Word>(items: readonly W[], index: Operand): Expression<NoInfer<W>>;
export function element<W extends Word>(items: WordOperands<W>, index: Operand): Expression<NoInfer<W>>;
export function element(...args: unknown[]): Expression<unknown> {
  checkArity('element', 2, args);
  const listed = toListed('element', args[0], toPartOrWord);
  const index = toPart('argument 2 of element', args[1]);
  // Even a stand-in needs an item to point at.
  if (listed.parts.length === 0) return element([0], 1);
  return ofListAnd(elementGoal, listed, [...listed.parts, index], (parts) =>
    ofListAnd(nearestIndexGoal, listed, parts),
  );
}

/** `occurrences([x, y, z], 3)`: how many items are that value. */
export function occurrences(items: Operands, value: Operand): Expression;
export function occurrences<W extends Word>(items: WordOperands<W>, value: WordOperand<W>): Expression;
export function occurrences(...args: unknown[]): Expression {
  checkArity('occurrences', 2, args);
  const listed = toListed('occurrences', args[0], toPartOrWord);
  return ofListAnd(occurrencesGoal, listed, [...listed.parts, toPartOrWord('argument 2 of occurrences', args[1])]);
}
