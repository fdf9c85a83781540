// Which constraints a call or an answer takes along when it is copied out of its branch.
import { attachments, finishing, type Restated } from '../kernel/constraint.js';
import { disunify } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { list, type Variable } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';

const MORE_THAN_ANY_DOMAIN = 1e18;
/** Each of these is one more variable in every answer, and all the caller's would make a deep recursion cubic. */
const MOST_NEIGHBOURS_OF_CALL = 12;

interface Found {
  readonly restated: Restated;
  readonly mentioned: readonly Variable[];
  readonly isDomain: boolean;
}

/**
 * The constraints on some variables, and on the nearest `most` others that those constraints need. One that only forbids
 * needs none: it is left out if it mentions a variable that is free to take a value that nothing else has.
 */
function constraintsOn(state: State, variables: readonly Variable[], most = Infinity): Found[] {
  const reached = new Set(variables);
  const room = reached.size + most;
  const found = new Map<Restated, Found>();
  for (const variable of reached) {
    for (const { constraint, data } of attachments(variable)) {
      for (const restated of constraint.restate(variable, data, state)) {
        if (found.has(restated)) continue;
        state.budget.charge();
        const mentioned = variablesIn(list([restated.left, restated.right]));
        const needed = constraint.onlyForbids ? [] : mentioned.filter((other) => !reached.has(other));
        if (reached.size + needed.length <= room) for (const other of needed) reached.add(other);
        const isDomain = constraint.choices !== undefined && restated.left === variable;
        found.set(restated, { restated, mentioned, isDomain });
      }
    }
  }
  return [...found.values()].filter(({ mentioned }) => mentioned.every((other) => reached.has(other)));
}

export function constraintsOfCall(state: State, own: readonly Variable[]): Restated[] {
  return constraintsOn(state, own, MOST_NEIGHBOURS_OF_CALL).map(({ restated }) => restated);
}

/** Hidden variables that constraints join to each other, oldest first, and those constraints. */
export interface Cluster {
  readonly variables: Variable[];
  readonly constraints: Restated[];
  /** Whether a constraint also mentions a shown variable. */
  readonly isLinked: boolean;
}

/** Each constraint that mentions no hidden variable is a cluster of its own. */
function clustersOf(all: readonly Found[], shown: ReadonlySet<Variable>): Cluster[] {
  const byHidden = new Map<Variable, Found[]>();
  for (const found of all) {
    for (const variable of found.mentioned) {
      if (!shown.has(variable) && !byHidden.get(variable)?.push(found)) byHidden.set(variable, [found]);
    }
  }
  const clusters: Cluster[] = [];
  const left = new Set(all);
  for (const first of left) {
    const members = new Set([first]);
    const hidden = new Set<Variable>();
    for (const member of members) {
      left.delete(member);
      for (const variable of member.mentioned) {
        if (shown.has(variable) || hidden.has(variable)) continue;
        hidden.add(variable);
        for (const other of byHidden.get(variable) ?? []) members.add(other);
      }
    }
    clusters.push({
      variables: [...hidden].sort((a, b) => a.id - b.id),
      constraints: [...members].map(({ restated }) => restated),
      isLinked: [...members].some(({ mentioned }) => mentioned.some((variable) => shown.has(variable))),
    });
  }
  return clusters;
}

/** The clusters that bear on an answer's variables, and those that a last goal may refute, from variable `firstId` on. */
export function clustersFor(state: State, shown: readonly Variable[], firstId = 0): Cluster[] {
  const choicesOf = new Map<Variable, number | undefined>();
  for (const { unsettled, choices } of firstId < state.nextId ? state.kept(finishing) : []) {
    for (const variable of unsettled?.(state) ?? [])
      if (variable.id >= firstId) choicesOf.set(variable, choices?.(variable));
  }
  const isShown = new Set(shown);
  const near = constraintsOn(state, shown);
  for (const variable of [...shown, ...near.flatMap(({ mentioned }) => mentioned)]) choicesOf.delete(variable);
  if (choicesOf.size === 0) return clustersOf(near, isShown);
  const all = constraintsOn(state, [...shown, ...choicesOf.keys()]);
  const free = freeVariables(all, choicesOf);
  const refutable = all.filter(({ mentioned }) => !mentioned.some((variable) => free.has(variable)));
  return clustersOf(refutable, isShown);
}

/**
 * Those that have more values than their constraints can bar. A disequality bars one, and anything else but the domain
 * itself may bar all. A variable with no domain, which no caller can now give one, is taken to have a value.
 */
function freeVariables(all: readonly Found[], choicesOf: ReadonlyMap<Variable, number | undefined>): Set<Variable> {
  const barred = new Map<Variable, number>();
  for (const { restated, mentioned, isDomain } of all) {
    const count = restated.operation === disunify ? 1 : isDomain ? 0 : MORE_THAN_ANY_DOMAIN;
    for (const variable of mentioned) barred.set(variable, (barred.get(variable) ?? 0) + count);
  }
  const isFree = (variable: Variable): boolean => (choicesOf.get(variable) ?? 0) > (barred.get(variable) ?? 0);
  return new Set([...choicesOf.keys()].filter(isFree));
}
