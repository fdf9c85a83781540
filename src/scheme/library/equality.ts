import { isCompound, list, Pair, Struct, sameAtom, sameKeys } from '../../kernel/terms.js';
import { checkLimits } from '../../search/nesting.js';
import { Instance, Vector } from '../objects.js';
import type { Value } from '../procedures.js';
import { noteSize } from './arguments.js';

/** Remembering what was compared costs more than it saves until the values prove to be large. */
const COMPARISONS_BEFORE_REMEMBERING = 1000;
const COMPARISONS_BETWEEN_CHECKS = 256;

export function isEqv(a: Value, b: Value): boolean {
  if (typeof a === 'string') noteSize(a.length);
  return sameAtom(a, b);
}

const hasItems = (value: Value): value is Vector | Instance =>
  value instanceof Vector || (value instanceof Instance && value.type.isTransparent);
const kindOf = (value: Vector | Instance): object => (value instanceof Instance ? value.type : Vector);

/** Structural equality. A logic variable equals only itself, and shared structure costs by its nodes, not its paths. */
export function isEqual(a: Value, b: Value): boolean {
  if (!isCompound(a) && !hasItems(a)) return isEqv(a, b);
  const pending: Value[] = [a, b];
  let links: Map<Value, Value> | undefined;
  for (let count = 0; pending.length > 0; count++) {
    if (count % COMPARISONS_BETWEEN_CHECKS === COMPARISONS_BETWEEN_CHECKS - 1) checkLimits();
    const right = pending.pop() as Value;
    const left = pending.pop() as Value;
    if (isEqv(left, right)) continue;
    if (count > COMPARISONS_BEFORE_REMEMBERING) links ??= new Map();
    if (links && !join(links, left, right)) continue;
    if (left instanceof Pair && right instanceof Pair) pending.push(left.tail, right.tail, left.head, right.head);
    else if (left instanceof Struct && right instanceof Struct && sameKeys(left, right)) {
      pending.push(left.fields, right.fields);
    } else if (hasItems(left) && hasItems(right) && kindOf(left) === kindOf(right)) {
      pending.push(list(left.items), list(right.items));
    } else return false;
  }
  return true;
}

/** Union-find over the values taken to be equal so far. False if these two already were. */
function join(links: Map<Value, Value>, a: Value, b: Value): boolean {
  const [left, right] = [rootOf(links, a), rootOf(links, b)];
  if (left === right) return false;
  links.set(left, right);
  return true;
}

function rootOf(links: Map<Value, Value>, value: Value): Value {
  let current = value;
  for (let parent = links.get(current); parent !== undefined; parent = links.get(current)) {
    links.set(current, links.get(parent) ?? parent);
    current = parent;
  }
  return current;
}
