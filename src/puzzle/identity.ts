import { getOrAdd } from '../language/groups.js';
import { constraintsOf, Unbound } from '../language/index.js';
import { childrenOf, isRecord } from '../language/values.js';
import { type Rebuilder, rebuild } from '../plan/rebuild.js';

/**
 * Makes a function that gives two answers the same number just when they are equal as terms, with the same unbound
 * parts under the same constraints. Printed text would not do: two symbols or two `Date`s can print alike and differ.
 */
export function answerNumbering(): (answer: unknown) => number {
  const atoms = new Map<unknown, number>();
  const shapes = new Map<string, number>();
  const numberIn = <Key>(table: Map<Key, number>, key: Key): number =>
    getOrAdd(table, key, () => atoms.size + shapes.size);
  const numbering: Rebuilder<unknown, number> = {
    open: childrenOf,
    leaf: (value) => (value instanceof Unbound ? numberIn(shapes, String(value)) : numberIn(atoms, value)),
    close(value, parts) {
      if (!isRecord(value)) return numberIn(shapes, `${Array.isArray(value) ? 'list' : 'pair'} ${parts}`);
      const fields = Object.keys(value).map((key, at) => `${JSON.stringify(key)}:${parts[at]}`);
      return numberIn(shapes, `record ${fields.sort()}`);
    },
  };
  return (answer) => rebuild([answer, constraintsOf(answer)], numbering);
}

export function isGround(answer: unknown): boolean {
  return rebuild<unknown, boolean>(answer, {
    open: childrenOf,
    leaf: (value) => !(value instanceof Unbound),
    close: (_value, parts) => parts.every(Boolean),
  });
}
