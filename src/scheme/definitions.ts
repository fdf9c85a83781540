import type { Source } from './errors.js';
import { nameOf } from './identifiers.js';
import { readAll } from './reader.js';

const topLevelNames = new WeakMap<Source, Set<string | undefined>>();

/** Whether a text has a definition of the name among its own forms. */
export function isDefinedIn(source: Source, name: string, forms: ReadonlyMap<string, object>): boolean {
  let names = topLevelNames.get(source);
  if (names === undefined) {
    const definitions = readAll(source).filter(({ items }) => 'defines' in (forms.get(nameOf(items?.[0]) ?? '') ?? {}));
    names = new Set(definitions.map(({ items }) => nameOf(items?.[1]?.items?.[0] ?? items?.[1])));
    topLevelNames.set(source, names);
  }
  return names.has(name);
}
