// The compiler evaluates a relation's body once, on placeholder variables. These checks throw if the result of that one
// rehearsal might not hold for every call.
import type { Definition } from '../kernel/streams.js';
import { GROUND, ownerOf, Variable } from '../kernel/terms.js';
import { forgetCompiledCode } from '../search/compile/link.js';
import { planRelation } from '../search/compile/plan.js';
import type { Expression, Lambda } from './expressions.js';
import { mayLookAtArguments } from './inspection.js';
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

let cleared = new WeakSet<Lambda>();
let hidesLook = new WeakMap<Definition, boolean>();

/** For a relation whose rehearsal ends early, so would not show that it looks at its arguments. */
export function checkUnrehearsed(definition: Definition, lambda: Lambda): void {
  if (!hidesLook.has(definition)) {
    // Planning it comes back here.
    hidesLook.set(definition, false);
    if (!mayLookAtArguments(lambda, cleared)) return;
    const { plan, mayInspect } = planRelation(definition, () => false);
    hidesLook.set(definition, plan === null && !mayInspect);
  }
  if (hidesLook.get(definition)) refuse();
}

/** For when a name that a rehearsal has read is given a new value. */
export function forgetRehearsals(): void {
  cleared = new WeakSet();
  hidesLook = new WeakMap();
  forgetCompiledCode();
}
