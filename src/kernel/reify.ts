import { isPair, isVariable, pair, Struct, type Term, type Variable, walk } from './terms.js';

/** A term with the current bindings applied throughout, and `_.0`, `_.1`, … for the variables that are left. */
export function reify(term: Term, names = new Map<Variable, symbol>()): Term {
  const value = walk(term);
  if (isPair(value)) return pair(reify(value.head, names), reify(value.tail, names));
  if (value instanceof Struct) return new Struct(value.keys, value.sortedKeys, reify(value.fields, names));
  if (!isVariable(value)) return value;
  if (!names.has(value)) names.set(value, Symbol.for(`_.${names.size}`));
  return names.get(value) as symbol;
}
