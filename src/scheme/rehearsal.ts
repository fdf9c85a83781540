// The compiler evaluates a relation's body once, on placeholder variables. These checks throw if the result of that one
// rehearsal might not hold for every call.
import { GROUND, ownerOf, Variable } from '../kernel/terms.js';
import type { Expression } from './expressions.js';
import type { BuiltinSpec, Value } from './procedures.js';

function refuse(): never {
  throw new Error('this relation must be evaluated at each call');
}

/** A placeholder could be `#f` in a real call. */
export function checkKnown(tested: Value): void {
  if (tested instanceof Variable) refuse();
}

export function checkBuiltin({ conduct = 'reads' }: BuiltinSpec, args: readonly Value[]): void {
  if (conduct === 'acts' || (conduct === 'reads' && args.some((arg) => ownerOf(arg) !== GROUND))) refuse();
}

export function checkExpression(expression: Expression): void {
  if (expression.kind === 'set' || (expression.kind === 'native' && !expression.isGoal)) refuse();
  if (expression.kind === 'local' && expression.varying.has(expression.name)) refuse();
  if (expression.kind !== 'global') return;
  if (expression.global.varies) refuse();
  expression.global.reliedOn = true;
}
