export function addTo<Key, Member>(groups: Map<Key, Member[]>, key: Key, member: Member): void {
  const group = groups.get(key);
  if (group === undefined) groups.set(key, [member]);
  else group.push(member);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, T>(members: readonly T[], keyOf: (member: T, at: number) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const [at, member] of members.entries()) addTo(groups, keyOf(member, at), member);
  return groups;
}

/** Cuts a list before each member that does not continue the run so far. */
export function runsIn<T>(members: readonly T[], continues: (run: readonly T[], next: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const member of members) {
    const run = runs.at(-1);
    if (run && continues(run, member)) run.push(member);
    else runs.push([member]);
  }
  return runs;
}

/** Those that pass the test, or all if none does. */
export function preferring<T>(members: T[], test: (member: T) => boolean): T[] {
  return members.some(test) ? members.filter(test) : members;
}

/** As `Map.getOrInsertComputed`, which Node 20 lacks. */
export function getOrAdd<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
