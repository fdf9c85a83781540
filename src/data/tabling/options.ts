import type { Definition } from '../../kernel/streams.js';
import { describe } from '../../language/checks.js';
import { plural } from '../../language/plural.js';
import { Ranking } from '../../language/ranking.js';
import { isRecord } from '../../language/values.js';

/** Which argument a relation keeps the best value of, counting from 0. */
export interface Best {
  readonly kind: 'min' | 'max';
  readonly position: number;
}

export class ArgumentRanking extends Ranking {
  readonly position: number;

  constructor(name: string, { kind, position }: Best) {
    super(kind, `${name} keeps the ${kind} of its argument at index ${position}`);
    this.position = position;
  }
}

/** The argument to keep the least or the greatest value of, counting from 0. */
export type TabledOptions =
  { readonly min: number; readonly max?: undefined } | { readonly max: number; readonly min?: undefined };

export function readOptions({ name, arity }: Definition, options: unknown = {}): Best | undefined {
  if (!isRecord(options)) {
    throw new TypeError(`the options of tabled must be an object such as { min: 2 }, but are ${describe(options)}`);
  }
  const unknown = Object.keys(options).find((key) => key !== 'min' && key !== 'max');
  if (unknown !== undefined) throw new TypeError(`tabled has no option ${describe(unknown)}; its options are min, max`);
  const [kind, second] = (['min', 'max'] as const).filter((key) => options[key] !== undefined);
  if (kind === undefined) return undefined;
  if (second !== undefined) throw new TypeError('tabled takes min or max, but was given both');
  const position = options[kind];
  if (typeof position === 'number' && Number.isInteger(position) && position >= 0 && position < arity) {
    return { kind, position };
  }
  const parameters = `${name} has ${arity} ${plural(arity, 'parameter')}`;
  throw new RangeError(`${kind} must be a parameter's index, from 0, but is ${describe(position)}: ${parameters}`);
}
