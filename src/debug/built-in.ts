// Tells relato's own relations from the user's.

import type { Call } from '../kernel/goals.js';
import type { Definition } from '../kernel/streams.js';
import { _ } from '../language/forms.js';
import type { Relation } from '../language/types.js';
import { bookRelations } from '../relations/arithmetic/book.js';
import * as relations from '../relations/index.js';
import type { Attempt } from './attempts.js';

let library: ReadonlySet<Definition> | undefined;

/** Each is named: `relations` used as a value would put them all into every user's bundle. */
function libraryDefinitions(): Set<Definition> {
  const named = [
    [relations.conso, relations.caro, relations.cdro, relations.nullo, relations.pairo, relations.listo],
    [relations.membero, relations.nonmembero, relations.distincto, relations.appendo, relations.rembero],
    [relations.reverso, relations.permuteo, relations.lasto, relations.lefto, relations.nexto, relations.beforeo],
    [relations.pluso, relations.minuso, relations.timeso, relations.divo, relations.logo, relations.expo],
    [relations.lto, relations.leo, relations.poso, relations.zeroo, relations.alwayso, relations.nevero],
    Object.values(bookRelations),
  ].flat() as Relation[];
  const calls = named.map((relation) => relation(...Array(relation.length).fill(_)));
  return new Set([...calls, relations.ntho(_, _, _)].map((call) => (call as Call).definition));
}

/** `everyo` makes its relations anew for each call, and one of them holds the user's goals. */
export function isBuiltIn(definition: Definition, caller: Attempt | null): boolean {
  library ??= libraryDefinitions();
  if (library.has(definition) || definition.name === 'everyo') return true;
  return caller?.isBuiltIn === true && caller.subject.name !== 'everyo';
}
