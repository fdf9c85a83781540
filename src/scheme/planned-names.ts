// What Scheme's local names stand for while a plan is made.
import type { Definition, State } from '../kernel/streams.js';
import { list, NIL, type Term, Variable } from '../kernel/terms.js';
import type { Computation } from '../plan/plan.js';
import { variablesIn } from '../plan/rebuild.js';
import { newPlaceholder } from '../plan/templates.js';
import { type Environment, type Expression, freeLocals, type Lambda, type Local } from './expressions.js';
import { scopeOf } from './machine.js';

export type Names = Planned | Outside;

/** A scope that exists only in the plan. Its values are terms over placeholders. */
export class Planned {
  constructor(
    readonly values: readonly Term[],
    readonly parent: Names,
  ) {}
}

/** A real environment, or the placeholder for one. The `lifted` names of that have placeholders of their own. */
export class Outside {
  readonly parameters: readonly Variable[];

  constructor(
    readonly env: Environment | Variable,
    readonly lifted: readonly Local[] = [],
  ) {
    this.parameters = env instanceof Variable ? [...lifted.map(newPlaceholder), env] : [];
  }
}

/** The relation of a named `let`, as the value of its name. Its last arguments are the placeholders that it `captures`. */
export class Loop {
  /** It is used in some other way than by calling it, and so needs a real procedure. */
  escapes = false;

  constructor(
    readonly lambda: Lambda,
    readonly definition: Definition,
    readonly captures: readonly Variable[],
  ) {}
}

/** The placeholders that a plan for an expression inside `names` may mention. */
export function placeholdersOf(expression: Expression, names: Names): Variable[] {
  const values = freeLocals(expression).map((local) => valueIn(names, local) ?? NIL);
  let outside = names;
  while (outside instanceof Planned) outside = outside.parent;
  return variablesIn(
    list([
      ...values.flatMap((value): readonly Term[] => (value instanceof Loop ? value.captures : [value])),
      ...outside.parameters,
    ]),
  );
}

/** Undefined if it must be read at run time. */
export function valueIn(from: Names, local: Local): Term | undefined {
  let names = from;
  let { depth } = local;
  for (; names instanceof Planned; names = names.parent, depth--) if (depth === 0) return names.values[local.index];
  if (local.varying.has(local.name)) return undefined;
  if (!(names.env instanceof Variable)) return scopeOf(names.env, depth).values[local.index];
  return names.parameters[names.lifted.findIndex((each) => each.depth === depth && each.index === local.index)];
}

/** Calls `run` with a real environment for `from`. Of the planned scopes it holds the `used` names, or all if null. */
export function withEnvironment(
  from: Names,
  used: readonly Local[] | null,
  run: (env: Environment, state: State) => Term,
): Computation {
  const inputs: Term[] = [];
  /** For each scope, outermost first, where among the inputs each of its names is. */
  const layout: number[][] = [];
  let names = from;
  for (let depth = 0; names instanceof Planned; names = names.parent, depth++) {
    const indexes = used && new Set(used.filter((local) => local.depth === depth).map(({ index }) => index));
    layout.unshift(names.values.map((value, index) => (indexes?.has(index) === false ? -1 : inputs.push(value) - 1)));
  }
  inputs.push(names.env);
  const compute = (values: Term[], state: State): Term => {
    let parent = values[values.length - 1] as Environment;
    for (const places of layout) parent = { values: places.map((at) => (at < 0 ? undefined : values[at])), parent };
    return run(parent, state);
  };
  return { inputs, compute };
}
