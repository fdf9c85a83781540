// Which constraints a call or an answer takes along when it is copied out of its branch.
import { attachments, type Constraint, type Restated } from '../../kernel/constraint.js';
import { variablesIn } from '../../kernel/rebuild.js';
import type { State } from '../../kernel/streams.js';
import { list, type Variable } from '../../kernel/terms.js';

export interface Found {
  readonly restated: Restated;
  readonly mentioned: readonly Variable[];
}

/**
 * The constraints on some variables, and on the nearest `most` others that those constraints need. One that only forbids
 * needs none: it is left out if it mentions a variable that is free to take a value that nothing else has.
 */
export function constraintsOn(state: State, variables: readonly Variable[], most = Infinity): Found[] {
  const reached = new Set(variables);
  const room = reached.size + most;
  const found = new Map<Restated, Found>();
  for (const variable of reached) {
    for (const cell of attachments(variable)) {
      const constraint = cell.constraint as Constraint<unknown>;
      for (const restated of constraint.restate(variable, cell.data, state)) {
        if (found.has(restated)) continue;
        state.budget.charge();
        const mentioned = variablesIn(list([restated.left, restated.right]));
        const needed = constraint.onlyForbids ? [] : mentioned.filter((other) => !reached.has(other));
        if (reached.size + needed.length <= room) for (const other of needed) reached.add(other);
        found.set(restated, { restated, mentioned });
      }
    }
  }
  return [...found.values()].filter(({ mentioned }) => mentioned.every((other) => reached.has(other)));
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
  const bounded: Variable[] = [];
  const unbounded = new Set<Variable>();
  for (const { unsettled, canEnumerate } of firstId < state.nextId ? ([...state.finishing] as Constraint[]) : []) {
    for (const variable of unsettled?.(state).filter(({ id }) => id >= firstId) ?? []) {
      if (canEnumerate?.(variable) === false) unbounded.add(variable);
      else bounded.push(variable);
    }
  }
  const near = constraintsOn(state, shown);
  if (bounded.length === 0) return clustersOf(near, new Set(shown));
  // A variable with no domain, that no caller can give one, counts as free.
  for (const { mentioned } of near) for (const variable of mentioned) unbounded.delete(variable);
  const all = constraintsOn(state, [...shown, ...bounded]);
  return clustersOf(
    all.filter(({ mentioned }) => !mentioned.some((variable) => unbounded.has(variable))),
    new Set(shown),
  );
}
