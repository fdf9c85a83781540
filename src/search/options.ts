import { describe, isCount } from '../language/checks.js';
import type { Untyped } from '../language/types.js';
import { SEARCHES } from './engines.js';
import type { Limits } from './limits.js';

export interface Options extends Limits {
  /**
   * `'interleave'`, the default, gives every branch its turn. `'depth-first'` is Prolog's order: faster, and safe
   * whenever `runAll` would end, but an endless branch hides all that follow it. `'reorder'` also picks the order of the
   * goals, so that a relation ends in every direction. `'book'` is the order of The Reasoned Schemer, 2nd edition.
   */
  readonly search?: 'interleave' | 'depth-first' | 'reorder' | 'book';
  /** Throw on an answer with an unbound part, and type answers as plain values. */
  readonly ground?: boolean;
}

/** For each option, what it must be and the test of that. */
const RULES: Record<string, [string, (value: Untyped) => boolean]> = {
  search: ["'interleave', 'depth-first', 'reorder' or 'book'", (value) => SEARCHES.includes(value)],
  maxSteps: ['a whole number, 0 or more', isCount],
  timeoutMs: ['a number, 0 or more', (value) => typeof value === 'number' && value >= 0],
  signal: ['an AbortSignal', (value) => typeof value?.aborted === 'boolean'],
  ground: ['true or false', (value) => typeof value === 'boolean'],
};

export function checkOptions(options: Options): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`the options must be an object, but are ${describe(options)}`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) {
      throw new TypeError(`there is no option ${describe(name)}; the options are ${Object.keys(RULES).join(', ')}`);
    }
    const [expected, isValid] = RULES[name];
    if (value !== undefined && !isValid(value))
      throw new TypeError(`${name} must be ${expected}, but is ${describe(value)}`);
  }
}
