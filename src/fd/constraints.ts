// The constraints that users write.
import type { Goal } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { checkArity, toArgument } from '../language/checks.js';
import type { Term as Argument, Var, Wildcard } from '../language/types.js';
import { toTerm } from '../language/values.js';
import { here } from '../plan/trace.js';
import { Condition } from './conditions.js';
import { rangeTerm, readDomain } from './domain-terms.js';
import {
  type Expression,
  flattened,
  isOpenList,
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
} from './expressions.js';
import { tableGoal, withinGoal } from './goals/comparisons.js';
import { circuitGoal, cumulativeGoal, distinctGoal, distinctShiftedGoal, noOverlapGoal } from './goals/globals.js';
import { Statement } from './normalise.js';
import type { Comparison } from './propagators/linear.js';
import type { Word } from './words.js';

declare const bounds: unique symbol;

/** The integers between two bounds, as `range` makes them. */
export interface Range {
  readonly [bounds]: true;
}

export type Nested<Item> = Item | readonly Nested<Item>[];

/** `range(1, 9)`: the domain from 1 to 9, both included. It costs the same however wide it is. */
export function range(low: number | Var<number>, high: number | Var<number>): Range;
export function range(...args: unknown[]): Range {
  checkArity('range', 2, args);
  return rangeTerm(args[0] as Term, args[1] as Term) as unknown as Range;
}

/** `within([x, y], range(1, 9))`, `within(x, [2, 3, 5])`: each operand is an integer of the domain. */
export function within(operands: Nested<Operand>, domain: Range | Argument<number[]>): Goal;
/** `within(colour, ['red', 'blue'])`: each operand is one of the words, which are tried in that order. */
export function within<W extends Word>(operands: Nested<WordOperand<W>>, words: Argument<readonly NoInfer<W>[]>): Goal;
export function within(...args: unknown[]): Goal {
  checkArity('within', 2, args);
  const [operands, values] = args;
  const parts = Array.isArray(operands)
    ? toItems('within', flattened(operands), toPartOrWord)
    : [toPartOrWord('argument 1 of within', operands)];
  const domain = toTerm(values);
  // A faulty list is refused here, where the stack shows who wrote it.
  if (Array.isArray(values) && !values.some(isOpenList)) readDomain(domain);
  return here(new Condition(parts, (normaliser, each) => withinGoal(normaliser.terms(each), domain)), 'within', args);
}

/** `distinct([x, y, plus(z, 1)])`: no two items are equal. They may be words. The list may be bound later. */
export function distinct(items: Operands): Goal;
export function distinct<W extends Word>(items: WordOperands<W>): Goal;
export function distinct(...args: unknown[]): Goal {
  checkArity('distinct', 1, args);
  if (isOpenList(args[0])) return here(distinctGoal(toTerm(args[0])), 'distinct', args);
  const goal = new Statement(toItems('distinct', args[0], toPartOrWord), (normaliser, parts) => {
    const items = parts.map((part) => normaliser.shifted(part));
    return distinctShiftedGoal(
      items.map(([term]) => term),
      items.map(([, offset]) => offset),
    );
  });
  return here(goal, 'distinct', args);
}

type Compare = (left: Operand, right: Operand) => Goal;

interface CompareAny extends Compare {
  <W extends Word>(left: WordOperand<W>, right: WordOperand<W>): Goal;
  // Last, so that it is the one that a callback or `Parameters` takes.
  (left: Operand, right: Operand): Goal;
}

function comparing(name: string, comparison: Comparison, { offset = 0, swapped = false } = {}): CompareAny {
  return (...args: unknown[]) => {
    const parts = toParts(name, args, 2, comparison === '<=' ? toPart : toPartOrWord);
    if (swapped) parts.reverse();
    return here(
      new Condition(parts, (normaliser, [left, right]) => normaliser.compare(comparison, left, right, offset)),
      name,
      args,
    );
  };
}

/** `equal(plus(x, y), 10)`: the two sides are the same integer, or the same word. */
export const equal = /* @__PURE__ */ comparing('equal', '=');

/** `notEqual(x, plus(y, 1))`: the two sides are different integers, or different words. */
export const notEqual = /* @__PURE__ */ comparing('notEqual', '!=');

/** `less(x, y)`: x < y. */
export const less: Compare = /* @__PURE__ */ comparing('less', '<=', { offset: 1 });

/** `atMost(x, y)`: x ≤ y. */
export const atMost: Compare = /* @__PURE__ */ comparing('atMost', '<=');

/** `greater(x, y)`: x > y. */
export const greater: Compare = /* @__PURE__ */ comparing('greater', '<=', { offset: 1, swapped: true });

/** `atLeast(x, y)`: x ≥ y. */
export const atLeast: Compare = /* @__PURE__ */ comparing('atLeast', '<=', { swapped: true });

type Column = Var<number | Word> | Expression<number | Word> | Wildcard | number | Word;
type ValueOf<C> = C extends Var<infer T> | Expression<infer T>
  ? T
  : C extends number
    ? number
    : C extends Word
      ? Word
      : number | Word;
type RowOf<Columns> = { readonly [At in keyof Columns]: ValueOf<Columns[At]> };
/** Rows from a file are plain arrays, whose length and words only the run can check. */
type Checked<Row, Columns> = Row extends readonly (infer Cell)[]
  ? number extends Row['length']
    ? readonly (Cell & (number | Word))[]
    : RowOf<Columns>
  : never;

/** `table([size, price], [['small', 3], ['large', 5]])`: the values are one of the rows. */
export function table<const Columns extends readonly Column[], const Row extends readonly unknown[]>(
  variables: Columns | Var<(number | Word)[]>,
  rows: readonly (Row & Checked<Row, Columns>)[] | Var<readonly (readonly (number | Word)[])[]>,
): Goal;
export function table(...args: unknown[]): Goal {
  checkArity('table', 2, args);
  const listed = toListed('table', args[0], toPartOrWord);
  const rows = toArgument('table', args[1], 1);
  return here(
    new Condition(listed.parts, (normaliser, parts) => tableGoal(listed.take(normaliser.terms(parts)), rows)),
    'table',
    args,
  );
}

/** The first arguments are the lists that `names` has, and any after those are integers. */
function onLists(
  name: string,
  names: string[],
  args: unknown[],
  goalOf: (lists: Term[], others: Term[]) => Goal,
): Goal {
  const lists = names.map((each, at) => toListed(`${name}${each}`, args[at]));
  const others = args.slice(names.length).map((arg, at) => toPart(`argument ${names.length + at + 1} of ${name}`, arg));
  const all: Part[] = [...lists.flatMap(({ parts }) => parts), ...others];
  return new Statement(all, (normaliser, parts) => {
    const terms = normaliser.terms(parts);
    return goalOf(
      lists.map(({ take }) => take(terms)),
      terms,
    );
  });
}

/** `circuit(next)`: going from each stop i, which counts from 0, to `next[i]` makes one round trip through them all. */
export function circuit(next: Operands): Goal;
export function circuit(...args: unknown[]): Goal {
  checkArity('circuit', 1, args);
  return here(onLists('circuit', [''], args, circuitGoal), 'circuit', args);
}

/** `noOverlap([a, b], [3, 2])`: of any two tasks, one ends no later than the other starts. */
export function noOverlap(starts: Operands, lengths: Operands): Goal;
export function noOverlap(...args: unknown[]): Goal {
  checkArity('noOverlap', 2, args);
  return here(onLists('noOverlap', [' (starts)', ' (lengths)'], args, noOverlapGoal), 'noOverlap', args);
}

/** `cumulative([a, b], [3, 2], [1, 2], 2)`: at no time do the tasks that are running use more than the capacity. */
export function cumulative(starts: Operands, lengths: Operands, uses: Operands, capacity: Operand): Goal;
export function cumulative(...args: unknown[]): Goal {
  checkArity('cumulative', 4, args);
  return here(onLists('cumulative', [' (starts)', ' (lengths)', ' (uses)'], args, cumulativeGoal), 'cumulative', args);
}
