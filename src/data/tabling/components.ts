import type { Table } from './table.js';

/** A table on the path of the search. `lowest` is the earliest place on the stack that it is known to reach. */
interface Visit {
  readonly place: number;
  readonly dependencies: Iterator<Table>;
  lowest: number;
}

/** The incomplete tables that `root` reaches, in groups that depend on each other, callees first (Tarjan). */
function componentsFrom(root: Table): Table[][] {
  const components: Table[][] = [];
  const stack: Table[] = [];
  const places = new Map<Table, number>();
  const path: Visit[] = [];
  const enter = (table: Table): void => {
    const place = stack.push(table) - 1;
    places.set(table, place);
    path.push({ place, dependencies: table.dependencies.values(), lowest: place });
  };
  enter(root);
  while (path.length > 0) {
    root.budget.charge();
    const visit = path[path.length - 1];
    const { done, value: table } = visit.dependencies.next();
    if (!done) {
      const place = table.isComplete ? Infinity : places.get(table);
      if (place === undefined) enter(table);
      else visit.lowest = Math.min(visit.lowest, place);
      continue;
    }
    path.pop();
    if (visit.lowest < visit.place) {
      const caller = path[path.length - 1];
      caller.lowest = Math.min(caller.lowest, visit.lowest);
    } else {
      const component = stack.splice(visit.place);
      for (const member of component) places.set(member, Infinity);
      components.push(component);
    }
  }
  return components;
}

/**
 * Tables on a cycle wait for each other. This lets those that `root` reaches see each other's best answers so far, and
 * completes each group that can get no more answers.
 */
export function resolveCycles(root: Table): void {
  for (const component of componentsFrom(root)) {
    // A table that is on no cycle with others completes itself.
    if (component.length === 1) continue;
    const members = new Set(component);
    for (const table of component) table.admit(members);
    const isSettled = (table: Table): boolean =>
      table.isIdle && [...table.dependencies].every((other) => other.isComplete || members.has(other));
    if (component.every(isSettled)) for (const table of component) table.complete();
  }
}
