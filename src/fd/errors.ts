import type { Term } from '../kernel/terms.js';
import { describe } from '../language/checks.js';
import { counted } from '../language/plural.js';

export function pastSafeIntegers(what: string): RangeError {
  return new RangeError(`${what} is past the safe integers: finite domains reach ±${Number.MAX_SAFE_INTEGER}`);
}

export function isSafeInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** An integer that arithmetic on numbers would round. Scheme holds these as bigints. */
export function isUnsafeInteger(value: unknown): value is number | bigint {
  return (typeof value === 'bigint' || Number.isInteger(value)) && !isSafeInteger(Number(value));
}

export function checkInteger(what: string, value: Term | undefined): number {
  if (isSafeInteger(value)) return value + 0;
  if (isUnsafeInteger(value)) throw pastSafeIntegers(`${what}, ${value},`);
  const found = typeof value === 'bigint' ? `the bigint ${value}n` : describe(value);
  throw new RangeError(`${what} must be a finite integer, but is ${found}`);
}

export function checkOneForEach(name: string, items: Term[], item: string, others: Term[], other: string): void {
  if (others.length === items.length) return;
  throw new TypeError(
    `${name} needs a ${other} for each ${item}, but has ${counted(items.length, item)} and ${counted(others.length, other)}`,
  );
}
