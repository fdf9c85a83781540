// How what goes wrong in an evaluation gets its place and its words.
import { GROUND, ownerOf } from '../kernel/terms.js';
import { plural } from '../language/plural.js';
import { SearchStopped } from '../search/limits.js';
import { Escape, type Place, SchemeError, VariableMisused, VariableRefused } from './errors.js';
import type { Reference } from './expressions.js';
import { spellingOf } from './identifiers.js';
import type { Builtin, Context, Value } from './procedures.js';

/** It has no class of its own, except in Firefox. V8 throws a `SyntaxError` if it was compiling a regular expression. */
function isStackOverflow(error: unknown): boolean {
  if (error instanceof RangeError || error instanceof SyntaxError) return error.message.includes('Maximum call stack');
  return error instanceof Error && error.name === 'InternalError';
}

/** Gives an error a place, unless it has one or is a stop. */
export function located(error: unknown, place: Place, call?: BuiltinCall): unknown {
  if (error instanceof SchemeError || error instanceof SearchStopped || error instanceof Escape) return error;
  const options = { cause: error };
  if (isStackOverflow(error)) {
    return new SchemeError('calls between Scheme and JavaScript are nested too deeply', place, options);
  }
  const message = error instanceof Error ? error.message : String(error);
  if (call === undefined) return new SchemeError(message, place, options);
  const { name, spec } = call.builtin;
  // The library's own checks of their arguments may name the function already.
  const isNamed =
    name === 'error' || (error instanceof Error && error.name !== 'Error' && message.includes(`${name} `));
  const metVariable =
    error instanceof VariableRefused || (spec.conduct !== 'builds' && call.args.some((arg) => ownerOf(arg) !== GROUND));
  return new (metVariable ? VariableMisused : SchemeError)(isNamed ? message : `${name}: ${message}`, place, options);
}

export interface BuiltinCall {
  readonly builtin: Builtin;
  readonly args: readonly Value[];
}

/** Turns whatever a form throws into a `SchemeError`; for a stop, its cause is the `SearchStopped`. */
export function blame<Result>(form: Place, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof SearchStopped ? new SchemeError(cause.message, form, { cause }) : located(cause, form);
  }
}

export function missing(reference: Reference): never {
  const reason =
    reference.kind === 'local'
      ? `${spellingOf(reference.name)} is used before it is defined`
      : reference.explainMissing();
  throw new SchemeError(reason, reference.place);
}

export function checkArity(name: string, fewest: number, most: number, given: number, place: Place): void {
  if (given >= fewest && given <= most) return;
  const count = fewest === most ? fewest : most === Infinity ? `at least ${fewest}` : `${fewest} to ${most}`;
  const noun = plural(most === Infinity ? fewest : most, 'argument');
  throw new SchemeError(`${name} takes ${count} ${noun}, but was given ${given}`, place);
}

/** For one that has a `run`. */
export function runBuiltin(builtin: Builtin, args: Value[], context: Context, place: Place): Value {
  checkArity(builtin.name, builtin.fewest, builtin.most, args.length, place);
  try {
    return (builtin.run as NonNullable<Builtin['run']>)(args, context, place);
  } catch (error) {
    throw located(error, place, { builtin, args });
  }
}
