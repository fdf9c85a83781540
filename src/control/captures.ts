// A `project`'s callback mentions the placeholders of the body around it. A function or object that it makes may carry
// one to another callback, where it is not in scope.
import { Ledger } from '../kernel/store.js';
import type { Goal, State } from '../kernel/streams.js';
import type { Term, Variable } from '../kernel/terms.js';
import { Binder } from '../plan/plan.js';
import { inScope } from '../plan/rule.js';
import { currentScope, Scope } from '../plan/scope.js';

const NOTHING = /* @__PURE__ */ new Binder([], {});

/** For each plan, the first two scopes in which a callback of it has run in the current branch. */
const visits = (): Map<object, Ledger<Scope>> => new Map();

class CallbackScope extends Scope {
  constructor(
    private readonly visited: Map<object, Ledger<Scope>>,
    parent: Scope | null,
  ) {
    super(NOTHING, [], parent);
  }

  /** Nothing tells which call a stray was made in, so there must have been only one. */
  override lookUp(variable: Variable): Term {
    const value = super.lookUp(variable);
    if (value !== variable) return value;
    const isInScope = (scope: Scope): boolean => scope.lookUp(variable) !== variable;
    const scopes = [...this.visited.values()].map((each) => each.since()).find((each) => each.some(isInScope)) ?? [];
    if (scopes.length < 2) return scopes.length === 0 ? variable : scopes[0].lookUp(variable);
    throw new TypeError(
      "a function or object has carried a relation's variable out of a project's callback, and the relation was " +
        "called more than once: list that variable in the project's array, and use the callback's parameter for it",
    );
  }
}

/** The goal that a callback makes, with the variables of this run for the placeholders in it. */
export function goalOfCallback(state: State, callback: () => Goal): Goal {
  const own = currentScope();
  if (own instanceof CallbackScope) return inScope(callback(), own);
  const visited = state.kept(visits);
  if (own !== null) {
    if (!visited.has(own.binder.author)) visited.set(own.binder.author, new Ledger(state));
    const scopes = visited.get(own.binder.author) as Ledger<Scope>;
    if (!scopes.latest?.next && scopes.latest?.data !== own) scopes.add(own);
  }
  if (visited.size === 0) return callback();
  const scope = new CallbackScope(visited, own);
  return inScope(scope.during(callback), scope);
}
