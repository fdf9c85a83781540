// The answers of a long run have most of their parts in common, and would otherwise fill more memory than the search.
import { isPair, Pair, type Term } from '../kernel/terms.js';
import { PAIRS_ON_THE_STACK } from '../plan/rebuild.js';

const TABLE_BITS = 14;

/** Hash-consing, with a table that forgets a pair when another takes its place. */
export class Sharing {
  private readonly pairs = new Array<Pair | null>(1 << TABLE_BITS).fill(null);
  private readonly atoms = new Map<Term, number>();
  /** Of the term that `shared` last gave. */
  private hash = 0;
  private pairsLeft = 0;

  /** An equal term, made of pairs that were met before wherever it can be. */
  share(term: Term): Term {
    this.pairsLeft = PAIRS_ON_THE_STACK;
    if (this.atoms.size > this.pairs.length) this.atoms.clear();
    return this.shared(term);
  }

  private shared(term: Term): Term {
    if (!isPair(term) || this.pairsLeft-- <= 0) {
      this.hash = this.atoms.get(term) ?? this.atoms.set(term, this.atoms.size + 1).size;
      return term;
    }
    const head = this.shared(term.head);
    const headHash = this.hash;
    const tail = this.shared(term.tail);
    this.hash = Math.imul(headHash ^ Math.imul(this.hash, 0x2c1b3c6d), 0x297a2d39) >>> 2;
    const at = this.hash >>> (30 - TABLE_BITS);
    const known = this.pairs[at];
    if (known !== null && known.head === head && known.tail === tail) return known;
    const made = head === term.head && tail === term.tail ? term : new Pair(head, tail, term.owner);
    this.pairs[at] = made;
    return made;
  }
}
