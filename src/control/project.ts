import { Suspension } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { type Term, Variable } from '../kernel/terms.js';
import { describe, toArgument, toGoal } from '../language/checks.js';
import { refuseOtherCopy } from '../language/copies.js';
import type { IsDeep, ItemOf, LengthOf, Slots } from '../language/shapes.js';
import type { Goals, Untyped, Var, Vars } from '../language/types.js';
import { fromTerm } from '../language/values.js';
import { Host } from '../plan/plan.js';
import { variablesIn } from '../plan/rebuild.js';
import { here } from '../plan/trace.js';
import { goalOfCallback } from './captures.js';
import { requireInside } from './inquiring.js';

/** A `T` as `project` gives it: a part that is not bound yet is still a variable. */
export type Projected<T> = unknown extends T ? T : Var<T> | (T extends object ? ProjectedParts<T> : T);
type ProjectedParts<T> =
  IsDeep<T> extends true ? EachProjected<Slots<T>> & LengthOf<T> & Projected<ItemOf<T>>[] : EachProjected<T>;
export type EachProjected<T> = { [Key in keyof T]: Projected<T[Key]> };

/** Whether a value that `project` gave is a variable that is not bound yet. */
export function isVar(value: unknown): value is Var {
  refuseOtherCopy(value);
  return value instanceof Variable;
}

/**
 * `project([x], (value) => eq(y, value + 1))`: a goal made from what variables are bound to now. With `ground`, an
 * unbound part is an error and the values have their plain types. Not relational: it must come after what binds them.
 */
export function project<Types extends unknown[] = Untyped[]>(
  variables: readonly [...Vars<Types>],
  body: (...values: NoInfer<Types>) => Goals,
  options: { readonly ground: true },
): Goal;
export function project<Types extends unknown[] = Untyped[]>(
  variables: readonly [...Vars<Types>],
  body: (...values: EachProjected<NoInfer<Types>> & unknown[]) => Goals,
): Goal;
export function project(
  variables: readonly unknown[],
  body: (...values: Untyped[]) => Goals,
  options?: { ground: true },
): Goal {
  return here(new Suspension(projection('project', variables, body, options?.ground)), 'project', variables);
}

export function projection(
  name: string,
  variables: unknown,
  body: (...values: Untyped[]) => Goals,
  isGround = false,
): Host {
  if (!Array.isArray(variables) || typeof body !== 'function') {
    const given = `${describe(variables)} and ${describe(body)}`;
    throw new TypeError(`${name} takes an array and a function, as in ${name}([x], (value) => goal), not ${given}`);
  }
  const templates = variables.map((variable) => toArgument(name, variable, 0));
  const place = `the result of ${name}'s callback`;
  const goalFor = (terms: Term[], state: State): Goal => {
    requireInside(state, terms);
    const open = isGround ? terms.findIndex((term) => variablesIn(term).length > 0) : -1;
    if (open >= 0) throw new TypeError(`ground is set, but project's variable ${open + 1} has an unbound part`);
    return goalOfCallback(body, terms, state, () => toGoal(body(...terms.map(fromTerm)), place));
  };
  return new Host(templates, goalFor);
}
