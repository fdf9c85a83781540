// The order of the values of which a table or an aggregate keeps the best.
import type { Allowance } from '../kernel/streams.js';
import { isPair, NIL, type Term, UNDEFINED } from '../kernel/terms.js';
import { describeTerm } from './checks.js';

const CELLS_IN_A_STEP = 64;

/** Only values of one sort can be compared. Null for a term that has no order. */
function sortOf(term: Term): 'number' | 'string' | 'symbol' | 'list' | null {
  if (typeof term === 'number') return Number.isNaN(term) ? null : 'number';
  if (typeof term === 'bigint') return 'number';
  if (typeof term === 'string') return 'string';
  if (term === NIL || isPair(term)) return 'list';
  return typeof term === 'symbol' && term !== UNDEFINED ? 'symbol' : null;
}

const sortKey = (atom: Term): string | number =>
  typeof atom === 'symbol' ? (atom.description ?? '') : (atom as number);

export class Ranking {
  /** `subject` starts an error message, and ends with the value that is ranked. */
  constructor(
    private readonly kind: 'min' | 'max',
    private readonly subject: string,
  ) {}

  /** Throws unless a copied term has an order throughout. */
  check(value: Term, budget: Allowance): void {
    const pending = [value];
    for (let cells = 1; pending.length > 0; cells++) {
      if (cells % CELLS_IN_A_STEP === 0) budget.charge();
      const term = pending.pop() as Term;
      if (isPair(term)) pending.push(term.tail, term.head);
      else if (sortOf(term) === null) {
        const found = `${term === value ? 'is' : 'holds'} ${describeTerm(term)}`;
        this.refuse(`which must be a number, a string or a list of those, but in one answer it ${found}`);
      }
    }
  }

  /** Both must have passed `check`, which also pays for this. A list comes before those that start with it. */
  isBetter(value: Term, rival: Term): boolean {
    const pending = [value, rival];
    while (pending.length > 0) {
      const b = pending.pop() as Term;
      const a = pending.pop() as Term;
      if (a === b) continue;
      if (sortOf(a) !== sortOf(b)) this.refuse(`but cannot compare ${describeTerm(a)} with ${describeTerm(b)}`);
      if (isPair(a) && isPair(b)) pending.push(a.tail, b.tail, a.head, b.head);
      else if (a === NIL || b === NIL) return (a === NIL) === (this.kind === 'min');
      else if (sortKey(a) < sortKey(b)) return this.kind === 'min';
      else if (sortKey(a) > sortKey(b)) return this.kind === 'max';
    }
    return false;
  }

  private refuse(problem: string): never {
    throw new TypeError(`${this.subject}, ${problem}`);
  }
}
