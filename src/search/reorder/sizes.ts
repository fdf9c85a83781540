// Tells whether the arguments of a call bound its recursion.
import type { State } from '../../kernel/streams.js';
import { GROUND, isCompound, isPair, isVariable, ownerOf, Struct, type Term, walk } from '../../kernel/terms.js';
import { type Driver, UNKNOWN } from './predicate.js';

/** How many answers to expect of a clause with further goals, where no list's length tells. */
export const USUAL_SIZE = 6;
const LONGEST_LIST_COUNTED = 128;
/** Shared parts can make a small term exponentially large. */
const MOST_NODES_CHECKED = 100_000;
const NODES_IN_A_STEP = 32;

function lengthOf(term: Term, state: State): number {
  let length = 0;
  let rest = walk(term);
  for (; isPair(rest); rest = walk(rest.tail)) {
    if (++length > LONGEST_LIST_COUNTED && rest.owner === GROUND) break;
    if (length % NODES_IN_A_STEP === 0) state.budget.charge();
  }
  return isVariable(rest) ? UNKNOWN : Math.max(length, 1);
}

function isGround(term: Term, state: State): boolean {
  const whole = walk(term);
  // Neither a variable nor a class instance has a known size.
  if (!isCompound(whole)) return typeof whole !== 'object' || whole === null;
  if (whole.owner === GROUND) return true;
  const pending: Term[] = [whole];
  for (let nodes = 1; pending.length > 0; nodes++) {
    const node = walk(pending.pop() as Term);
    if (isVariable(node) || nodes > MOST_NODES_CHECKED) return false;
    if (nodes % NODES_IN_A_STEP === 0) state.budget.charge();
    if (ownerOf(node) === GROUND) continue;
    if (isPair(node)) pending.push(node.tail, node.head);
    else if (node instanceof Struct) pending.push(node.fields);
  }
  return true;
}

/** About how deep the recursion can go, or `UNKNOWN`. */
export function depthOf(drivers: readonly Driver[], args: readonly Term[], state: State): number {
  let size = UNKNOWN;
  for (const { position, measure } of drivers) {
    if (measure === 'length') size = Math.min(size, lengthOf(args[position], state));
    else if (size === UNKNOWN && isGround(args[position], state)) size = USUAL_SIZE;
  }
  return size;
}
