// Hygiene, by renaming: each use of a macro gives the names in its template an alias. A form that binds an alias binds no
// other name, and an alias that nothing binds means what its original did where the macro was defined. After Clinger and
// Rees, "Macros that work", 1991.
import { type Place, SchemeError } from './errors.js';
import { type Alias, atomAt, type Syntax } from './syntax.js';

/** Parts an alias's spelling from its marks. No one types it. */
const MARK = '\0';
let marks = 0;

/** How a name is spelt, which is all that is left of an alias once it is quoted. */
export function nameOf(syntax: Syntax | undefined): string | undefined {
  return typeof syntax?.value === 'symbol' ? Symbol.keyFor(syntax.value) : undefined;
}

export function expectName(syntax: Syntax): string {
  const name = nameOf(syntax);
  if (name === undefined) throw new SchemeError('expected a name here', syntax);
  return name;
}

/** Whether it is a list that is no quotation, and so would seldom be an argument. */
export const isBracketed = (syntax: Syntax | undefined): boolean =>
  Boolean(syntax?.items) && !/^(quasi)?quote$/.test(nameOf(syntax?.items?.[0]) ?? '');

/** Binding one of two names binds the other just if they have the same key. */
export function keyOf(name: Syntax): string {
  return name.alias?.key ?? expectName(name);
}

export function spellingOf(key: string): string {
  return key.split(MARK)[0];
}

/** One for each use of a macro. */
export const newMark = (): string => MARK + marks++;

export function aliasFor(original: Syntax, scope: Alias['scope'], mark: string, place: Place): Syntax {
  return { ...atomAt(place, original.value), alias: { original, scope, mark, key: keyOf(original) + mark } };
}

/** Another name, as if it had been written beside this one. */
export function respelt(model: Syntax, name: string): Syntax {
  const { alias } = model;
  return alias
    ? aliasFor(respelt(alias.original, name), alias.scope, alias.mark, model)
    : atomAt(model, Symbol.for(name));
}

/** In a query at a prompt each `_` is a variable of its own, under a name that no program has. */
export function blankName({ offset }: Place): string {
  return ` _${offset}`;
}
