import { Ledger } from '../kernel/store.js';
import type { State } from '../kernel/streams.js';
import { isPair, isVariable, ownerOf, pair, type Term, type Variable } from '../kernel/terms.js';
import type { Binder } from './plan.js';
import { PLACEHOLDER, replaceVariables } from './templates.js';

/** Most templates are smaller than this, and are copied without `rebuild`. */
const PAIRS_COPIED_DIRECTLY = 64;

const mayHoldPlaceholder = (owner: number): boolean => owner <= PLACEHOLDER;

/** What the placeholders stand for at one place in one call of a plan. */
export class Scope {
  #pairsLeft = 0;

  constructor(
    readonly binder: Binder,
    readonly values: readonly Term[],
    readonly parent: Scope | null,
  ) {}

  /** The placeholder itself if it is not in scope. */
  lookUp(variable: Variable): Term {
    let scope: Scope = this;
    for (; ; scope = scope.parent) {
      const position = scope.binder.positions.get(variable);
      if (position !== undefined) return scope.values[position];
      if (scope.parent === null) return scope.missing(variable);
    }
  }

  protected missing(variable: Variable): Term {
    return variable;
  }

  fill(template: Term): Term {
    this.#pairsLeft = PAIRS_COPIED_DIRECTLY;
    return this.#copy(template);
  }

  fillAll(templates: readonly Term[]): Term[] {
    const terms = templates.slice();
    for (let at = 0; at < terms.length; at++) terms[at] = this.fill(terms[at]);
    return terms;
  }

  #copy(term: Term): Term {
    if (!mayHoldPlaceholder(ownerOf(term))) return term;
    if (isVariable(term)) return term.owner === PLACEHOLDER ? this.lookUp(term) : term;
    if (isPair(term) && this.#pairsLeft-- > 0) return pair(this.#copy(term.head), this.#copy(term.tail));
    return replaceVariables(term, mayHoldPlaceholder, (variable) => this.#copy(variable));
  }

  /** Runs host code that may mention these placeholders. */
  during<Result>(work: () => Result): Result {
    const outer = ofHostCode;
    ofHostCode = this;
    try {
      return work();
    } finally {
      ofHostCode = outer;
    }
  }
}

let ofHostCode: Scope | null = null;

/** The scope of the host code that is running now, for the relations and runs that it makes. */
export function currentScope(): Scope | null {
  return ofHostCode;
}

/** For when host code has been dropped without running its `finally`. */
export function forgetScope(): void {
  ofHostCode = null;
}

/** For each plan, the first two scopes in which its host code has run in the current branch. */
const visits = (): Map<object, Ledger<Scope>> => new Map();

export function noteVisit(state: State, scope: Scope): void {
  const scopes = state.kept(visits).get(scope.binder.author) ?? new Ledger<Scope>(state);
  if (scopes.latest === null) state.kept(visits).set(scope.binder.author, scopes);
  if (!scopes.latest?.next && scopes.latest?.data !== scope) scopes.add(scope);
}

/**
 * A function or object that host code made may carry a placeholder out of its scope. Nothing tells which call that was
 * in, so there must have been only one.
 */
export function valueOfStray(state: State, stray: Variable): Term {
  const isInScope = (scope: Scope): boolean => scope.lookUp(stray) !== stray;
  const scopes =
    [...state.kept(visits).values()].map((each) => each.since()).find((each) => each.some(isInScope)) ?? [];
  if (scopes.length > 1) {
    throw new TypeError(
      "a function or object has carried a relation's variable out of a project's callback, and the relation was " +
        "called more than once: list that variable in the project's array, and use the callback's parameter for it",
    );
  }
  return scopes.length === 0 ? stray : scopes[0].lookUp(stray);
}
