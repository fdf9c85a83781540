import { list, NIL, Pair, Struct, type Term } from '../kernel/terms.js';
import { Unbound } from './values.js';

function rankOf(term: Term): number {
  if (typeof term === 'number' || typeof term === 'bigint') return 0;
  if (typeof term === 'string') return 1;
  if (typeof term === 'boolean') return term ? 4 : 3;
  if (term === NIL) return 5;
  if (typeof term === 'symbol' || term instanceof Unbound) return 2;
  return term instanceof Pair ? 6 : term instanceof Struct ? 7 : 8;
}

function sortKey(term: Term): string | number | bigint {
  if (typeof term === 'symbol') return term.description ?? '';
  if (term instanceof Unbound) return term.toString();
  return typeof term === 'string' || typeof term === 'number' || typeof term === 'bigint' ? term : 0;
}

/** The 3 of `_.3` or `_3`, whether that is an `Unbound` or a symbol. */
export function indexOfName(name: Term): number {
  return Number(String(sortKey(name)).replace(/^_\.?/, ''));
}

/** The order in which faster-miniKanren prints constraints. `_.10` sorts as text, so before `_.2`. */
export function compareTerms(left: Term, right: Term): number {
  const pending: Term[] = [left, right];
  const compared = new Map<Term, Term>();
  while (pending.length > 0) {
    const b = pending.pop() as Term;
    const a = pending.pop() as Term;
    if (a === b || compared.get(a) === b) continue;
    compared.set(a, b);
    if (a instanceof Pair && b instanceof Pair) pending.push(a.tail, b.tail, a.head, b.head);
    else if (a instanceof Struct && b instanceof Struct) {
      pending.push(a.fields, b.fields, list(a.sortedKeys), list(b.sortedKeys));
    } else {
      const order = rankOf(a) - rankOf(b) || Number(sortKey(a) > sortKey(b)) - Number(sortKey(a) < sortKey(b));
      if (order !== 0) return order;
    }
  }
  return 0;
}
