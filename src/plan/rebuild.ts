import {
  GROUND,
  isCompound,
  isPair,
  isVariable,
  itemsOf,
  list,
  ownerOf,
  Pair,
  pair,
  Struct,
  spine,
  type Term,
  Variable,
  walk,
} from '../kernel/terms.js';

/** How to turn one kind of tree into another, from the leaves up. */
export interface Rebuilder<From, To> {
  /** A new array of the node's children, or null for a leaf. */
  open(node: From): From[] | null;
  leaf(node: From): To;
  close(node: From, parts: To[]): To;
  /** Whether a node that is met twice must be built twice. */
  unshared?(node: From): boolean;
  /** Called with the child positions that lead from the root to a node inside itself. */
  cycle?(path: [node: From, position: number][]): never;
}

// Small trees, which are nearly all, are done before a table of visited nodes would pay.
const NODES_BEFORE_SHARING = 32;
const IN_PROGRESS = Symbol();

/** Uses no JavaScript stack, and builds a shared node once. */
export function rebuild<From, To>(root: From, how: Rebuilder<From, To>): To {
  const rootParts = how.open(root);
  if (rootParts === null) return how.leaf(root);
  // `parts` holds results before `position` and children from there on.
  let top = { node: root, parts: rootParts as unknown[], position: 0 };
  const above: (typeof top)[] = [];
  let built: Map<From, To | typeof IN_PROGRESS> | undefined;
  for (let opened = 0; ; ) {
    if (top.position === top.parts.length) {
      const result = how.close(top.node, top.parts as To[]);
      if (built && !how.unshared?.(top.node)) built.set(top.node, result);
      else built?.delete(top.node);
      const parent = above.pop();
      if (parent === undefined) return result;
      top = parent;
      top.parts[top.position++] = result;
      continue;
    }
    const node = top.parts[top.position] as From;
    const known = typeof node === 'object' ? built?.get(node) : undefined;
    if (known === IN_PROGRESS) how.cycle?.([...above, top].map((step) => [step.node, step.position]));
    const parts = known === undefined ? how.open(node) : null;
    if (parts === null) {
      top.parts[top.position++] = known ?? how.leaf(node);
    } else {
      if (++opened === NODES_BEFORE_SHARING) built = new Map();
      built?.set(node, IN_PROGRESS);
      above.push(top);
      top = { node, parts, position: 0 };
    }
  }
}

/** The children of a compound term: a list's items and its end, or a record's values. */
export function partsOf(term: Term): Term[] | null {
  return term instanceof Pair ? spine(term) : term instanceof Struct ? itemsOf(term.fields) : null;
}

/** `partsOf`, but a pair gives only its head and its tail, and so no binding is read. */
export function cellPartsOf(term: Term): Term[] | null {
  return term instanceof Pair ? [term.head, term.tail] : partsOf(term);
}

/** The inverse of both. */
export function withParts(term: Term, parts: Term[]): Term {
  if (term instanceof Struct) return new Struct(term.keys, term.sortedKeys, list(parts));
  const tail = parts.pop() as Term;
  return list(parts, tail);
}

/** The walked parts of a term that has variables. A list's ground tail stays whole, so that it is shared. */
function openParts(term: Term): Term[] | null {
  if (!isCompound(term) || term.owner === GROUND) return null;
  if (term instanceof Struct) return itemsOf(term.fields).map(walk);
  const parts: Term[] = [];
  let rest: Term = term;
  for (; rest instanceof Pair && rest.owner !== GROUND; rest = walk(rest.tail)) parts.push(walk(rest.head));
  parts.push(rest);
  return parts;
}

type Replace = (variable: Variable) => Term;

/** Most terms have fewer pairs than this, and for those plain recursion is several times faster than `rebuild`. */
export const PAIRS_ON_THE_STACK = 400;
let pairsLeft = 0;

/** Undefined if the term is large, or has a record. */
function substituteInSmall(term: Term, replace: Replace): Term | undefined {
  const value = walk(term);
  if (isVariable(value)) return replace(value);
  if (ownerOf(value) === GROUND) return value;
  if (!isPair(value) || pairsLeft-- <= 0) return undefined;
  const head = substituteInSmall(value.head, replace);
  const tail = head === undefined ? undefined : substituteInSmall(value.tail, replace);
  return tail === undefined ? undefined : pair(head as Term, tail);
}

const itself: Replace = (variable) => variable;

/**
 * Applies the current bindings throughout a term and replaces each unbound variable, from left to right.
 * `replace` may be asked about a variable again, and must then give the same.
 */
export function substitute(term: Term, replace = itself): Term {
  pairsLeft = PAIRS_ON_THE_STACK;
  const small = substituteInSmall(term, replace);
  return small === undefined ? substituteInLarge(term, replace) : small;
}

function substituteInLarge(term: Term, replace: Replace): Term {
  return rebuild<Term, Term>(walk(term), {
    open: openParts,
    leaf: (node) => (node instanceof Variable ? replace(node) : node),
    close: withParts,
  });
}

export function variablesIn(term: Term): Variable[] {
  const value = walk(term);
  if (!isCompound(value)) return isVariable(value) ? [value] : [];
  const found = new Set<Variable>();
  rebuild<Term, unknown>(value, {
    open: openParts,
    leaf: (node) => node instanceof Variable && found.add(node),
    close: () => true,
  });
  return [...found];
}
