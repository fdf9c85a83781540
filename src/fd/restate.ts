import { substitute } from '../kernel/rebuild.js';
import { isVariable, list, spine, type Term } from '../kernel/terms.js';
import type { Cell } from './cell.js';
import type { Propagator } from './propagator.js';

// A function cannot be part of a key, so each is given a number.
const serials = new WeakMap<object, number>();
let nextSerial = 0;

function keyOfAtom(term: Term): string {
  if (isVariable(term)) return `_${String(term.id).padStart(16, '0')}`;
  if (typeof term !== 'function') return String(term);
  if (!serials.has(term)) serials.set(term, nextSerial++);
  return `#${serials.get(term)}`;
}

function keyOf({ origin, operands }: Propagator): string {
  return [origin.operation, ...spine(origin.left), ...spine(list(operands))].map(keyOfAtom).join(' ');
}

/**
 * A cell as the term `(runs (operation left right) …)`. The constraints are sorted and stand once each, so that copying
 * an answer again and again gives the same term, and a table of such answers can end.
 */
export function describeCell(cell: Cell): Term {
  const live = cell.propagators().filter((propagator) => !propagator.isSpent());
  const origins = [...new Map(live.map((propagator) => [keyOf(propagator), propagator.origin]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { operation, left, right }]) => list([operation, left, substitute(right)]));
  return list([list(cell.domain.runs().map((run) => list(run))), ...origins]);
}
