import { Goal } from '../kernel/streams.js';
import { Pair, Variable } from '../kernel/terms.js';

// A program may load the library twice. Each copy marks its classes under the same key, with a value of its own.
const MADE_BY = Symbol.for('relato.madeBy');
const THIS_COPY = {};

export function markAsOwn({ prototype }: { prototype: object }): void {
  Object.defineProperty(prototype, MADE_BY, { value: THIS_COPY });
}

for (const kind of [Variable, Pair, Goal]) markAsOwn(kind);

export function isOfAnyCopy(value: unknown): value is { [MADE_BY]: object } {
  return typeof value === 'object' && value !== null && MADE_BY in value;
}

/** Another copy's variable would pass for a constant here, and give wrong answers. */
export function refuseOtherCopy(value: unknown): void {
  if (!isOfAnyCopy(value) || value[MADE_BY] === THIS_COPY) return;
  throw new TypeError(
    'two copies of relato are loaded, such as its ESM and CommonJS builds, and a term or goal of one was given to the ' +
      'other: load it in one way throughout, with import or with require',
  );
}
