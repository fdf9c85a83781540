import type { Limits } from '../kernel/limits.js';
import { checkCount, describe } from '../language/checks.js';

export interface Options extends Limits {
  /**
   * `'interleave'`, the default, gives every branch its turn. `'depth-first'` is Prolog's order: faster, and safe
   * whenever `runAll` would end, but an endless branch hides all that follow it.
   */
  readonly search?: 'interleave' | 'depth-first';
  /** Throw on an answer with an unbound part, and type answers as plain values. */
  readonly ground?: boolean;
}

const OPTION_NAMES = ['search', 'maxSteps', 'timeoutMs', 'signal', 'ground'];

export function checkOptions(options: Options): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`the options must be an object, but are ${describe(options)}`);
  }
  const unknown = Object.keys(options).find((key) => !OPTION_NAMES.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option ${describe(unknown)}; the options are ${OPTION_NAMES.join(', ')}`);
  }
  const { search = 'interleave', maxSteps = 0, timeoutMs = 0, signal, ground = false } = options;
  if (search !== 'interleave' && search !== 'depth-first') {
    throw new TypeError(`search must be 'interleave' or 'depth-first', but is ${describe(search)}`);
  }
  checkCount('maxSteps', maxSteps);
  if (typeof timeoutMs !== 'number' || !(timeoutMs >= 0)) {
    throw new RangeError(`timeoutMs must be a number, 0 or more, but is ${describe(timeoutMs)}`);
  }
  if (signal !== undefined && typeof signal?.aborted !== 'boolean') {
    throw new TypeError(`signal must be an AbortSignal, but is ${describe(signal)}`);
  }
  if (typeof ground !== 'boolean') throw new TypeError(`ground must be true or false, but is ${describe(ground)}`);
}
