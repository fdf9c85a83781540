// Runs a plan without compiling it: each node becomes an ordinary goal when the search reaches it.
import { Call, Fresh, Primitive, Suspension } from '../kernel/goals.js';
import { currentEra } from '../kernel/store.js';
import type { Definition, Goal, State } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { firstPlaced, type Position, placeOf } from './places.js';
import { calleesOf, Host, Let, mapSubgoals, type Plan } from './plan.js';
import { Scope } from './scope.js';

/** The name of a relation that was given none. One that only holds a query or a form of Scheme has the empty name. */
export const UNNAMED = 'a relation';

/** Relations whose plans rest on names that can be defined again. */
export interface Session {
  /** It changes when one is. */
  readonly edition: number;
  /** Whether the relation, or one that it calls, can tell a bound variable from its value. */
  looksAtArguments(relation: Definition, state: State): boolean;
}

export interface RuleSource {
  readonly name: string;
  /** Any further arguments are no concern of the user's. */
  readonly arity: number;
  /** It was not written with `defrel`. */
  readonly isPlainFunction?: boolean;
  readonly session?: Session;
  /** The `currentEra()` when it was made. One that is made during a run is often used only once. */
  readonly era: number;
  plan(state: State): Plan;
}

/** A relation that has a plan. */
export class Rule implements Definition {
  readonly name: string;
  readonly arity: number;
  /** What a search has made of the present plan. */
  derived: object | undefined;
  #plan: Plan | undefined;
  #edition: number | undefined;
  #byScope: WeakMap<Scope, Rule> | undefined;

  /** One that is defined inside another relation may mention the placeholders of `outer`. */
  constructor(
    readonly source: RuleSource,
    readonly outer: Scope | null = null,
  ) {
    this.name = source.name;
    this.arity = source.arity;
  }

  get #isPlanned(): boolean {
    return this.#plan !== undefined && this.#edition === this.source.session?.edition;
  }

  /** Where its body starts, if it has been planned. */
  get place(): Position | undefined {
    return placeOf(this.#plan && firstPlaced(this.#plan.body));
  }

  /** The relations that it calls are planned with it, so that when a body is read does not depend on the search. */
  planFor(state: State): Plan {
    if (this.#isPlanned) return this.#plan as Plan;
    const reached = new Set<Definition>([this]);
    for (const rule of reached) {
      if (!(rule instanceof Rule) || rule.#isPlanned || (rule.outer && rule !== this)) continue;
      rule.#plan = rule.source.plan(state);
      rule.#edition = rule.source.session?.edition;
      rule.derived = undefined;
      for (const callee of calleesOf(rule.#plan)) reached.add(callee);
    }
    return this.#plan as Plan;
  }

  body(args: Term[], state: State): Goal {
    const { parameters, body } = this.planFor(state);
    return unfold(body, new Scope(parameters, args, this.outer), state);
  }

  /** If it was defined while a body was traced: itself in the call of that body that `from` is part of. */
  seenFrom(from: Scope | null): Rule {
    let scope = this.outer?.isTracing ? from : null;
    while (scope !== null && scope.binder.author !== this.outer) scope = scope.parent;
    if (scope === null) return this;
    this.#byScope ??= new WeakMap();
    const rule =
      this.#byScope.get(scope) ??
      new Rule({ ...this.source, era: currentEra(), plan: (state) => this.planFor(state) }, scope);
    this.#byScope.set(scope, rule);
    return rule;
  }
}

/** A node in its scope, which is unfolded when the search reaches it. */
export class Deferred extends Fresh {
  constructor(
    readonly node: Goal,
    readonly scope: Scope,
  ) {
    super(0, (_none, state) => unfold(node, scope, state));
  }
}

/** The goal that a node stands for. */
export function inScope(node: Goal, scope: Scope): Goal {
  if (node instanceof Primitive) return new Primitive(node.operation, scope.fill(node.left), scope.fill(node.right));
  if (node instanceof Suspension) return new Suspension(new Deferred(node.goal, scope));
  if (!(node instanceof Call)) return new Deferred(node, scope);
  const { definition, args } = node;
  return new Call(definition instanceof Rule ? definition.seenFrom(scope) : definition, scope.fillAll(args));
}

/** The scope of a `Let`'s body. */
export function entered({ binder, computation }: Let, scope: Scope, state: State): Scope {
  const values = computation
    ? [state.instantiate(computation.compute(scope.fillAll(computation.inputs), state))]
    : state.newVariables(binder.variables.length);
  return new Scope(binder, values, scope);
}

/** `inScope`, for a goal that starts now. It does what comes before the first ordinary goal. */
export function unfold(from: Goal, within: Scope, state: State): Goal {
  let node = from;
  let scope = within;
  for (;;) {
    if (node instanceof Let) {
      scope = entered(node, scope, state);
      node = node.body;
    } else if (node instanceof Host) {
      const { goalFor } = node;
      const terms = scope.fillAll(node.terms).map((term) => state.instantiate(term));
      return scope.during(() => goalFor(terms, state));
    } else if (node instanceof Fresh) {
      const { count, body }: Fresh = node;
      node = scope.during(() => body(state.newVariables(count), state));
    } else if (node instanceof Primitive || node instanceof Call || node instanceof Suspension) {
      return inScope(node, scope);
    } else {
      return mapSubgoals(node, (part) => inScope(part, scope));
    }
  }
}
