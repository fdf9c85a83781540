// After Régin, "A filtering algorithm for constraints of difference in CSPs", 1994.
import { Domain } from '../domain.js';
import { components } from './components.js';

/** Each item's values that are part of a way to make all the items differ. Null if there is no way. */
export function matchable(items: readonly Domain[]): Domain[] | null {
  // One that has a value for every item can always go last.
  const choices = items.map((item) => (item.size < items.length ? item.values() : []));
  const owners = match(choices);
  if (owners === null) return null;
  // An item can take another's value if a chain of such moves ends at a spare value, or at the one that it leaves.
  const spare = items.length;
  const moves = choices.map((values) =>
    values.length === 0 ? [spare] : values.map((value) => owners.get(value) ?? spare),
  );
  const component = components([...moves, [...items.keys()]]);
  const needed = [...owners].filter(([, owner]) => component[owner] !== component[spare]);
  if (needed.length === 0) return [...items];
  const allNeeded = Domain.of(needed.map(([value]) => value));
  return items.map((item, at) => {
    if (component[at] === component[spare]) return item.subtract(allNeeded);
    return choices[at].reduce(
      (kept, value) => (component[owners.get(value) as number] === component[at] ? kept : kept.without(value)),
      item,
    );
  });
}

/** Gives each list that is not empty a value of its own: for each such value, the number of its list. */
function match(choices: readonly (readonly number[])[]): Map<number, number> | null {
  const owners = new Map<number, number>();
  const owned: (number | undefined)[] = choices.map(() => undefined);
  for (let newcomer = 0; newcomer < choices.length; newcomer++) {
    if (choices[newcomer].length === 0) continue;
    // For each item that is asked to move, the item that wants its value. A map is read in order while it grows.
    const askedBy = new Map([[newcomer, -1]]);
    let value: number | undefined;
    let mover = newcomer;
    for (mover of askedBy.keys()) {
      value = choices[mover].find((each) => !owners.has(each));
      if (value !== undefined) break;
      for (const taken of choices[mover]) {
        const owner = owners.get(taken) as number;
        if (!askedBy.has(owner)) askedBy.set(owner, mover);
      }
    }
    if (value === undefined) return null;
    for (; value !== undefined; mover = askedBy.get(mover) as number) {
      owners.set(value, mover);
      [value, owned[mover]] = [owned[mover], value];
    }
  }
  return owners;
}
