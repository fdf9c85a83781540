import type { Goal } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { checkArity } from '../language/checks.js';
import type { Term as Argument, Var } from '../language/types.js';
import { toTerm } from '../language/values.js';
import { here } from '../plan/trace.js';
import { rangeTerm, readDomain } from './domain-terms.js';
import { isOpenList, type Operand, toItems, toPart, toParts } from './expressions.js';
import { distinctGoal, distinctShiftedGoal, withinGoal } from './goals.js';
import { Normaliser } from './normalise.js';
import type { Comparison } from './propagators/linear.js';

declare const bounds: unique symbol;

/** The integers between two bounds, as `range` makes them. */
export interface Range {
  readonly [bounds]: true;
}

type Operands = Operand | readonly Operands[];

/** `range(1, 9)`: the domain from 1 to 9, both included. It costs the same however wide it is. */
export function range(low: number | Var<number>, high: number | Var<number>): Range;
export function range(...args: unknown[]): Range {
  checkArity('range', 2, args);
  return rangeTerm(args[0] as Term, args[1] as Term) as unknown as Range;
}

/** `within([x, y], range(1, 9))`, `within(x, [2, 3, 5])`: each operand is an integer of the domain. */
export function within(operands: Operands, domain: Range | Argument<number[]>): Goal;
export function within(...args: unknown[]): Goal {
  checkArity('within', 2, args);
  const [operands, values] = args;
  const parts = Array.isArray(operands)
    ? toItems('within', operands.flat(Infinity))
    : [toPart('argument 1 of within', operands)];
  const domain = toTerm(values);
  // A faulty list is refused here, where the stack shows who wrote it.
  if (Array.isArray(values) && !values.some(isOpenList)) readDomain(domain);
  const termsBy = (normaliser: Normaliser): Term[] => parts.map((part) => normaliser.term(part));
  return here(Normaliser.goal((normaliser) => withinGoal(termsBy(normaliser), domain)));
}

/** `distinct([x, y, plus(z, 1)])`: no two items are equal. The list may be bound later. */
export function distinct(items: readonly Operand[] | Argument<number[]>): Goal;
export function distinct(...args: unknown[]): Goal {
  checkArity('distinct', 1, args);
  if (isOpenList(args[0])) return here(distinctGoal(toTerm(args[0])));
  const parts = toItems('distinct', args[0]);
  const goal = Normaliser.goal((normaliser) => {
    const items = parts.map((part) => normaliser.shifted(part));
    return distinctShiftedGoal(
      items.map(([term]) => term),
      items.map(([, offset]) => offset),
    );
  });
  return here(goal);
}

type Compare = (left: Operand, right: Operand) => Goal;

function comparing(name: string, comparison: Comparison, { offset = 0, swapped = false } = {}): Compare {
  return (...args) => {
    const parts = toParts(name, args, 2);
    const [left, right] = swapped ? parts.reverse() : parts;
    return here(Normaliser.goal((normaliser) => normaliser.compare(comparison, left, right, offset)));
  };
}

/** `equal(plus(x, y), 10)`: the two sides are the same integer. */
export const equal = /* @__PURE__ */ comparing('equal', '=');

/** `notEqual(x, plus(y, 1))`: the two sides are different integers. */
export const notEqual = /* @__PURE__ */ comparing('notEqual', '!=');

/** `less(x, y)`: x < y. */
export const less = /* @__PURE__ */ comparing('less', '<=', { offset: 1 });

/** `atMost(x, y)`: x ≤ y. */
export const atMost = /* @__PURE__ */ comparing('atMost', '<=');

/** `greater(x, y)`: x > y. */
export const greater = /* @__PURE__ */ comparing('greater', '<=', { offset: 1, swapped: true });

/** `atLeast(x, y)`: x ≥ y. */
export const atLeast = /* @__PURE__ */ comparing('atLeast', '<=', { swapped: true });
