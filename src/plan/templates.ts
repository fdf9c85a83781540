// The terms of a goal are templates: they may hold variables that stand for something else at each use.
import { isCompound, isPair, MIXED, ownerOf, Pair, type Term, Variable } from '../kernel/terms.js';
import { cellPartsOf, rebuild, withParts } from './rebuild.js';

/** The `owner` of a plan's variables, which are never bound, and of every term that holds one and no `_`. */
export const PLACEHOLDER = MIXED - 1;
/** The `owner` of every term that holds a `_`. */
export const HAS_WILDCARD = MIXED - 2;

export const WILDCARD = /* @__PURE__ */ new Variable(0, HAS_WILDCARD);

export function newPlaceholder(): Variable {
  return new Variable(0, PLACEHOLDER);
}

/**
 * Replaces the variables in the parts of a term whose owner `isOpen`. It reads no binding. A run claims the pairs that
 * mix its variables with an enclosing run's, or it would copy them again each time that they are passed on.
 */
export function replaceVariables(
  template: Term,
  isOpen: (owner: number) => boolean,
  replace: (variable: Variable) => Term,
  ownerOfMixed = MIXED,
): Term {
  return rebuild<Term, Term>(template, {
    open: (node) => (isCompound(node) && isOpen(node.owner) ? cellPartsOf(node) : null),
    leaf: (node) => (node instanceof Variable && isOpen(node.owner) ? replace(node) : node),
    close(node, parts) {
      const term = withParts(node, parts);
      return isPair(term) && term.owner === MIXED ? new Pair(term.head, term.tail, ownerOfMixed) : term;
    },
    unshared: (node) => ownerOf(node) === HAS_WILDCARD,
  });
}
