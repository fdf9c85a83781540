import { UNLIMITED } from '../kernel/streams.js';
import { isCompound, isPair, list, NIL, Pair, Struct, type Term } from '../kernel/terms.js';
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
  const text = String(sortKey(name));
  return Number(text.slice(text[1] === '.' ? 2 : 1));
}

function compareAtoms(a: Term, b: Term): number {
  const byRank = rankOf(a) - rankOf(b);
  if (byRank !== 0) return byRank;
  const first = sortKey(a);
  const second = sortKey(b);
  return first > second ? 1 : first < second ? -1 : 0;
}

/** Past this many, a comparison remembers where it has been, as shared parts can make a term exponentially long. */
const PARTS_BEFORE_MEMO = 64;

/** The order in which faster-miniKanren prints constraints. `_.10` sorts as text, so before `_.2`. */
export function compareTerms(left: Term, right: Term, budget = UNLIMITED): number {
  if (!isCompound(left)) return compareAtoms(left, right);
  const pending: Term[] = [left, right];
  let compared: Map<Term, Term> | undefined;
  for (let parts = 1; pending.length > 0; parts++) {
    const b = pending.pop() as Term;
    const a = pending.pop() as Term;
    if (parts === PARTS_BEFORE_MEMO) {
      compared = new Map();
      budget.check();
    }
    if (a === b || compared?.get(a) === b) continue;
    compared?.set(a, b);
    if (isPair(a) && isPair(b)) pending.push(a.tail, b.tail, a.head, b.head);
    else if (a instanceof Struct && b instanceof Struct) {
      pending.push(a.fields, b.fields, list(a.sortedKeys), list(b.sortedKeys));
    } else {
      const order = compareAtoms(a, b);
      if (order !== 0) return order;
    }
  }
  return 0;
}
