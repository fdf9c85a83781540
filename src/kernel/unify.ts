import type { Allowance, State } from './streams.js';
import {
  GROUND,
  isCompound,
  isPair,
  isVariable,
  Struct,
  sameAtom,
  sameKeys,
  type Term,
  type Variable,
  walk,
} from './terms.js';

// Shared subterms can make a small term exponentially long. Past this many, a walk remembers where it has been.
export const SUBTERMS_BEFORE_MEMO = 2000;

// So that limits can stop work on long terms. It is a power of two, as a division would slow the loops.
const CELLS_IN_A_STEP = 512;

interface Equation {
  readonly left: Term;
  readonly right: Term;
  readonly next: Equation | null;
}

/** Binds variables so that two terms are equal, from left to right. It runs no constraints: see `propagate`. */
export function unify(state: State, leftTerm: Term, rightTerm: Term): boolean {
  let left = walk(leftTerm);
  let right = walk(rightTerm);
  let postponed: Equation | null = null;
  let descents = 0;
  let done: Map<Term, Set<Term>> | undefined;
  for (let cells = 1; ; cells++) {
    if ((cells & (CELLS_IN_A_STEP - 1)) === 0) state.budget.charge();
    if (isPair(left) && isPair(right)) {
      if (left !== right) {
        const leftHead = walk(left.head);
        const rightHead = walk(right.head);
        if (!(isCompound(leftHead) && isCompound(rightHead))) {
          if (!unifyLeaf(state, leftHead, rightHead)) return false;
          left = walk(left.tail);
          right = walk(right.tail);
          continue;
        }
        if (++descents === SUBTERMS_BEFORE_MEMO) done = new Map();
        if (done === undefined || isNewPair(done, left, right)) {
          postponed = { left: left.tail, right: right.tail, next: postponed };
          left = leftHead;
          right = rightHead;
          continue;
        }
      }
    } else if (left instanceof Struct && right instanceof Struct) {
      if (!sameKeys(left, right)) return false;
      left = left.fields;
      right = right.fields;
      continue;
    } else if (!unifyLeaf(state, left, right)) {
      return false;
    }
    if (postponed === null) return true;
    left = walk(postponed.left);
    right = walk(postponed.right);
    postponed = postponed.next;
  }
}

/** Adds the item, and says whether the set lacked it. */
export const isNewTo = <Item>(set: Set<Item>, item: Item): boolean => set.size < set.add(item).size;

export function isNewPair(done: Map<Term, Set<Term>>, left: Term, right: Term): boolean {
  if (!done.has(left)) done.set(left, new Set());
  return isNewTo(done.get(left) as Set<Term>, right);
}

/** Unifies two walked terms that have no parts in common to descend into. */
function unifyLeaf(state: State, left: Term, right: Term): boolean {
  if (isVariable(left)) {
    if (!isVariable(right)) return bindChecked(state, left, right);
    if (left.id > right.id) state.bind(left, right);
    else if (left !== right) state.bind(right, left);
    return true;
  }
  return isVariable(right) ? bindChecked(state, right, left) : sameAtom(left, right);
}

function bindChecked(state: State, variable: Variable, value: Term): boolean {
  if (typeof value === 'object' && occurs(variable, value, state.budget)) return false;
  state.bind(variable, value);
  return true;
}

export function occurs(variable: Variable, term: Term, budget?: Allowance): boolean {
  let current = walk(term);
  let postponed: { readonly term: Term; readonly next: typeof postponed } | null = null;
  let descents = 0;
  let seen: Set<Term> | undefined;
  for (let cells = 1; ; cells++) {
    if ((cells & (CELLS_IN_A_STEP - 1)) === 0) budget?.charge();
    if (isPair(current)) {
      if (current.owner !== GROUND) {
        const head = walk(current.head);
        if (!isCompound(head) || head.owner === GROUND) {
          if (head === variable) return true;
          current = walk(current.tail);
          continue;
        }
        if (++descents === SUBTERMS_BEFORE_MEMO) seen = new Set();
        if (seen === undefined || isNewTo(seen, current)) {
          postponed = { term: current.tail, next: postponed };
          current = head;
          continue;
        }
      }
    } else if (current instanceof Struct) {
      current = current.fields;
      continue;
    } else if (current === variable) {
      return true;
    }
    if (postponed === null) return false;
    current = walk(postponed.term);
    postponed = postponed.next;
  }
}
