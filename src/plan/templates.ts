// The terms of a goal are templates: they may hold variables that stand for something else at each use.
import { isCompound, MIXED, ownerOf, type Term, Variable } from '../kernel/terms.js';
import { cellPartsOf, rebuild, withParts } from './rebuild.js';

/** The `owner` of a plan's variables, which are never bound, and of every term that holds one and no `_`. */
export const PLACEHOLDER = MIXED - 1;
/** The `owner` of every term that holds a `_`. */
export const HAS_WILDCARD = MIXED - 2;

export const WILDCARD = /* @__PURE__ */ new Variable(0, HAS_WILDCARD);

export function newPlaceholder(): Variable {
  return new Variable(0, PLACEHOLDER);
}

/** Replaces the variables in the parts of a term whose owner `isOpen`. It reads no binding. */
export function replaceVariables(
  template: Term,
  isOpen: (owner: number) => boolean,
  replace: (variable: Variable) => Term,
): Term {
  return rebuild<Term, Term>(template, {
    open: (node) => (isCompound(node) && isOpen(node.owner) ? cellPartsOf(node) : null),
    leaf: (node) => (node instanceof Variable && isOpen(node.owner) ? replace(node) : node),
    close: withParts,
    unshared: (node) => ownerOf(node) === HAS_WILDCARD,
  });
}
