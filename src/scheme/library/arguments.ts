import type { Goal } from '../../kernel/streams.js';
import { NIL, Pair, UNDEFINED, Variable } from '../../kernel/terms.js';
import { checkLimits } from '../../search/nesting.js';
import { VariableRefused } from '../errors.js';
import { MOST_BITS } from '../numerals.js';
import { brief } from '../printer.js';
import { type BuiltinSpec, Char, goalIn, Procedure, type Run, type Value } from '../procedures.js';

export type Numeric = number | bigint;

const LIMITS = {
  list: { most: 5_000_000, unit: 'items' },
  vector: { most: 5_000_000, unit: 'items' },
  string: { most: 50_000_000, unit: 'characters' },
  number: { most: MOST_BITS, unit: 'bits' },
};

const LARGE = 20_000;

/** A call is one step however large its values are, so one that meets a large value looks at the limits itself. */
export function noteSize(size: number): void {
  if (size > LARGE) checkLimits();
}

/** Refuses a result that would take too much memory or time to make. */
export function checkSize(kind: keyof typeof LIMITS, size: number): void {
  const { most, unit } = LIMITS[kind];
  if (size > most) throw new Error(`the result is too large: a ${kind} can have ${most} ${unit} at most`);
  noteSize(size);
}

type Start = Extract<BuiltinSpec, { calls: unknown }>['calls'];

// Rows of the tables of procedures, named for their conduct.
export const builds = (usage: string, help: string, run: Run): BuiltinSpec => ({ usage, help, run, conduct: 'builds' });
export const reads = (usage: string, help: string, run: Run): BuiltinSpec => ({ usage, help, run });
export const acts = (usage: string, help: string, run: Run): BuiltinSpec => ({ usage, help, run, conduct: 'acts' });
export const calling = (usage: string, help: string, calls: Start): BuiltinSpec => ({ usage, help, calls });

/** `culprit` is the part of `value` that is at fault. */
export function refuse(expected: string, value: Value, culprit: Value = value): never {
  if (!(culprit instanceof Variable)) throw new Error(`expected ${expected}, but got ${brief(value)}`);
  const found = culprit === value ? 'a logic variable' : 'one that ends in a logic variable';
  throw new VariableRefused(`expected ${expected}, but got ${found}; use project to get a variable's value`);
}

export const isNumber = (value: Value): value is Numeric => typeof value === 'number' || typeof value === 'bigint';
export const isInteger = (value: Value): value is Numeric => typeof value === 'bigint' || Number.isInteger(value);
export const isExact = (value: Value): boolean => typeof value === 'bigint' || Number.isSafeInteger(value);
export const isSymbol = (value: Value): value is symbol =>
  typeof value === 'symbol' && value !== NIL && value !== UNDEFINED;
export const isProcedure = (value: Value): boolean => value instanceof Procedure || typeof value === 'function';

export function asNumber(value: Value): Numeric {
  if (typeof value === 'bigint') checkLimits();
  return isNumber(value) ? value : refuse('a number', value);
}

export function asString(value: Value): string {
  if (typeof value !== 'string') refuse('a string', value);
  noteSize(value.length);
  return value;
}

export const asInteger = (value: Value): Numeric => (isInteger(value) ? asNumber(value) : refuse('an integer', value));
export const asPair = (value: Value): Pair => (value instanceof Pair ? value : refuse('a pair', value));
export const asSymbol = (value: Value): symbol => (isSymbol(value) ? value : refuse('a symbol', value));
export const asChar = (value: Value): Char => (value instanceof Char ? value : refuse('a character', value));
export const asGoal = (value: Value): Goal => goalIn(value) ?? refuse('a goal', value);
export const asProcedure = (value: Value): Value => (isProcedure(value) ? value : refuse('a procedure', value));

export function asCount(value: Value): number {
  return isInteger(value) && value >= 0 ? Number(value) : refuse('an integer that is not negative', value);
}

export function asIntegerIn(value: Value, least: number, most: number, what: string): number {
  if (isInteger(value) && value >= least && value <= most) return Number(value);
  return refuse(`${what} from ${least} to ${most}`, value);
}

/** The pairs of a list, one at a time: a list that is not proper is refused only if its end is reached. */
export function* pairsOf(items: Value): Generator<Pair, void> {
  let rest = items;
  for (let count = 1; rest instanceof Pair; rest = rest.tail, count++) {
    if (count % LARGE === 0) checkLimits();
    yield rest;
  }
  if (rest !== NIL) refuse('a list', items, rest);
}

/** The items of a proper list. Unlike the kernel's `itemsOf`, this never looks through a logic variable. */
export function asList(value: Value): Value[] {
  const items: Value[] = [];
  let rest = value;
  for (; rest instanceof Pair; rest = rest.tail) items.push(rest.head);
  noteSize(items.length);
  return rest === NIL ? items : refuse('a list', value, rest);
}

/** The five comparisons of a type, such as `char<?`. `order` is negative, zero or positive, or NaN for no order. */
export function comparisons<T>(
  usage: (operator: string) => string,
  convert: (value: Value) => T,
  order: (a: T, b: T) => number,
): BuiltinSpec[] {
  const comparison = (operator: string, words: string, holds: (sign: number) => boolean): BuiltinSpec =>
    reads(usage(operator), `Whether each argument is ${words} the next.`, (args) =>
      args.map(convert).every((item, at, all) => at === 0 || holds(order(all[at - 1], item))),
    );
  return [
    comparison('=', 'equal to', (sign) => sign === 0),
    comparison('<', 'less than', (sign) => sign < 0),
    comparison('>', 'greater than', (sign) => sign > 0),
    comparison('<=', 'at most', (sign) => sign <= 0),
    comparison('>=', 'at least', (sign) => sign >= 0),
  ];
}
