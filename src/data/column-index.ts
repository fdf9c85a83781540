import { isCompound, isVariable, Struct, type Term, walk } from '../kernel/terms.js';
import { partsOf, rebuild } from '../plan/rebuild.js';

/** The ground cells of one column, by row. `undefined`, which is no term, marks a row that lacks the column's key. */
export type Column = readonly (Term | undefined)[];

/** Row numbers in rising order: `rows[from]` up to `rows[to]`, or with no `rows`, `from` up to `to` themselves. */
export interface Candidates {
  readonly rows: Int32Array | null;
  readonly from: number;
  readonly to: number;
}

const NO_ROWS: Candidates = { rows: null, from: 0, to: 0 };
const MISSING = 0;

function mix(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Equal terms hash alike. NaN if the term has an unbound part. */
function hashOf(compound: Term, numberOf: (atom: Term) => number): number {
  return rebuild<Term, number>(compound, {
    open: (node) => partsOf(node)?.map(walk) ?? null,
    leaf: (node) => (isVariable(node) ? Number.NaN : numberOf(node)),
    close(node, parts) {
      const seed = node instanceof Struct ? node.sortedKeys.map(numberOf).reduce(mix, -1) : -2;
      return parts.some(Number.isNaN) ? Number.NaN : parts.reduce(mix, mix(seed, 0));
    },
  });
}

/** The rows of a column, grouped by value. Unequal compound cells may share a group, so a reader still unifies. */
export class ColumnIndex {
  // A `Map` compares its keys just as unification compares atoms.
  private readonly groupByAtom = new Map<Term, number>();
  private readonly groupByHash = new Map<Term, number>();
  private readonly innerAtoms = new Map<Term, number>();
  /** Group `g` is `rows[starts[g]]` up to `rows[starts[g + 1]]`. */
  private readonly starts: Int32Array;
  private readonly rows: Int32Array;

  constructor(column: Column) {
    const groups = new Int32Array(column.length);
    for (let row = 0; row < column.length; row++) groups[row] = this.enrol(column[row]);
    // A counting sort, which keeps each group in the order of the rows.
    this.starts = new Int32Array(this.groupCount + 1);
    for (const group of groups) this.starts[group]++;
    for (let group = 1; group < this.starts.length; group++) this.starts[group] += this.starts[group - 1];
    this.rows = new Int32Array(column.length);
    for (let row = column.length - 1; row >= 0; row--) this.rows[--this.starts[groups[row]]] = row;
  }

  /** The rows whose cell may equal a walked term that is no variable, or null if the index cannot tell. */
  find(value: Term): Candidates | null {
    if (!isCompound(value)) return this.rowsOf(this.groupByAtom.get(value));
    if (this.groupByHash.size === 0) return NO_ROWS;
    const hash = hashOf(value, (atom) => this.innerAtoms.get(atom) ?? 0);
    return Number.isNaN(hash) ? null : this.rowsOf(this.groupByHash.get(hash));
  }

  private get groupCount(): number {
    return MISSING + 1 + this.groupByAtom.size + this.groupByHash.size;
  }

  private enrol(cell: Term | undefined): number {
    if (cell === undefined) return MISSING;
    if (!isCompound(cell)) return numberIn(this.groupByAtom, cell, this.groupCount);
    const hash = hashOf(cell, (atom) => numberIn(this.innerAtoms, atom, this.innerAtoms.size + 1));
    return numberIn(this.groupByHash, hash, this.groupCount);
  }

  private rowsOf(group: number | undefined): Candidates {
    return group === undefined ? NO_ROWS : { rows: this.rows, from: this.starts[group], to: this.starts[group + 1] };
  }
}

function numberIn(numbers: Map<Term, number>, key: Term, ifNew: number): number {
  const known = numbers.get(key);
  if (known === undefined) numbers.set(key, ifNew);
  return known ?? ifNew;
}
