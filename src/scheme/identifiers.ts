// Hygiene, by renaming: each use of a macro gives the names in its template an alias. A form that binds an alias binds no
// other name, and an alias that nothing binds means what its original did where the macro was defined. After Clinger and
// Rees, "Macros that work", 1991.
import { type Place, SchemeError } from './errors.js';
import { type Alias, atomAt, type Syntax } from './syntax.js';

/** Parts an alias's spelling from its number. No one types it. */
const MARK = '\0';
let aliases = 0;

/** How a name is spelt, which is all that is left of an alias once it is quoted. */
export function nameOf(syntax: Syntax | undefined): string | undefined {
  return typeof syntax?.value === 'symbol' ? Symbol.keyFor(syntax.value) : undefined;
}

export function expectName(syntax: Syntax): string {
  const name = nameOf(syntax);
  if (name === undefined) throw new SchemeError('expected a name here', syntax);
  return name;
}

/** Binding one of two names binds the other just if they have the same key. */
export function keyOf(name: Syntax): string {
  return name.alias?.key ?? expectName(name);
}

export function spellingOf(key: string): string {
  return key.split(MARK)[0];
}

export function aliasFor(original: Syntax, scope: Alias['scope'], place: Place): Syntax {
  return { ...atomAt(place, original.value), alias: { original, scope, key: nameOf(original) + MARK + aliases++ } };
}

/** In a query at a prompt each `_` is a variable of its own, under a name that no program has. */
export function blankName({ offset }: Place): string {
  return ` _${offset}`;
}
