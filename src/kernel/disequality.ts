import { attach, type Constraint } from './constraint.js';
import type { State } from './streams.js';
import { isCompound, isVariable, list, sameAtom, type Term, type Variable, walk } from './terms.js';
import { unify } from './unify.js';

/** A disequality is a list of these, which must not all hold. */
export type Binding = readonly [variable: Variable, value: Term];

/** Runs `attempt` and takes back its bindings, which wake no constraint. */
export function hypothetically<Result>(state: State, attempt: () => Result): Result {
  const { version, privateFrom, woken } = state;
  state.branch();
  try {
    return attempt();
  } finally {
    state.restore(version);
    state.privateFrom = privateFrom;
    state.woken = woken;
  }
}

/** The bindings that would make two terms equal, in order, or null if none can. */
export function unifier(state: State, left: Term, right: Term): Binding[] | null {
  const start = state.version;
  return hypothetically(state, () => {
    if (!unify(state, left, right)) return null;
    const bindings: Binding[] = [];
    for (let change = state.version; change !== start; change = change.parent) {
      bindings.push([change.variable, change.after as Term]);
    }
    return bindings.reverse();
  });
}

/**
 * All the bindings must hold to break a disequality, so only the first one's variable is watched.
 * If its value is a variable, that one is older and so can never be bound to it.
 */
export function disunify(state: State, leftTerm: Term, rightTerm: Term): boolean {
  const left = walk(leftTerm);
  const right = walk(rightTerm);
  if (isVariable(left) || isVariable(right)) {
    if (left === right) return false;
    if (isVariable(left) && !(isVariable(right) && right.id > left.id)) watch(state, left, left, right);
    else watch(state, right as Variable, right, left);
    return true;
  }
  if (!isCompound(left) || !isCompound(right)) return !sameAtom(left, right);
  const bindings = unifier(state, left, right);
  if (bindings === null) return true;
  if (bindings.length === 0) return false;
  watch(state, bindings[0][0], sideOf(bindings, 0), sideOf(bindings, 1));
  return true;
}

function sideOf(bindings: Binding[], side: 0 | 1): Term {
  return list(bindings.map((binding) => binding[side]));
}

/** Two terms that must differ. A later disequality has a higher `serial`. */
export interface Difference {
  readonly left: Term;
  readonly right: Term;
  readonly serial: number;
}

function watch(state: State, variable: Variable, left: Term, right: Term): void {
  attach(state, variable, disequality, { left, right, serial: state.nextId++ });
}

export const disequality: Constraint<Difference> = {
  wake: (state, { left, right }) => disunify(state, left, right),
  onlyForbids: true,
  restate(_variable, { left, right }, state) {
    // Later bindings may have settled a part of it, or all.
    const bindings = unifier(state, left, right);
    return bindings === null ? [] : [{ operation: disunify, left: sideOf(bindings, 0), right: sideOf(bindings, 1) }];
  },
};
