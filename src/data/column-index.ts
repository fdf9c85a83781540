import { isCompound, isVariable, Struct, type Term, walk } from '../kernel/terms.js';
import { TupleNumbering } from '../language/tuple-numbering.js';
import { partsOf, rebuild } from '../plan/rebuild.js';
import { RowGroups } from './row-groups.js';

/** A ground term. `undefined`, which is no term, marks a row that lacks the column's key. */
export type Cell = Term | undefined;

// What an index gives in place of a group.
export const NO_GROUP = -1;
export const CANNOT_TELL = -2;

/** The result fits in a small integer, which need not be boxed. */
export function mix(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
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
  readonly groups: RowGroups;
  // A `Map` compares its keys just as unification compares atoms.
  private readonly groupByAtom = new Map<Cell, number>();
  private readonly groupByHash = new Map<number, number>();
  private readonly innerAtoms = new Map<Term, number>();
  /** The inner loop of a join asks for one value again and again. A group, once made, keeps its number. */
  private lastFound: unknown = this;
  private lastGroup = NO_GROUP;

  constructor(
    readonly cells: readonly Cell[],
    rowCount: number,
  ) {
    this.groups = new RowGroups(rowCount);
  }

  enrol(row: number): void {
    const cell = this.cells[row];
    if (cell === undefined || !isCompound(cell)) this.enrolUnder(row, this.groupByAtom, cell);
    else this.enrolUnder(row, this.groupByHash, hashOf(cell, this.numberAtom));
  }

  private enrolUnder<Key>(row: number, groupByKey: Map<Key, number>, key: Key): void {
    const known = groupByKey.get(key);
    if (known === undefined) groupByKey.set(key, this.groups.count);
    this.groups.enrol(row, known ?? this.groups.count);
  }

  /** The group whose cells may equal a walked term that is no variable. */
  find(value: Cell): number {
    if (value === this.lastFound) return this.lastGroup;
    if (value === undefined || !isCompound(value)) return this.findAtom(value);
    if (this.groupByHash.size === 0) return NO_GROUP;
    const hash = hashOf(value, this.knownNumber);
    return Number.isNaN(hash) ? CANNOT_TELL : (this.groupByHash.get(hash) ?? NO_GROUP);
  }

  private findAtom(atom: Cell): number {
    const group = this.groupByAtom.get(atom);
    if (group === undefined) return NO_GROUP;
    this.lastFound = atom;
    this.lastGroup = group;
    return group;
  }

  private readonly knownNumber = (atom: Term): number => this.innerAtoms.get(atom) ?? 0;

  private readonly numberAtom = (atom: Term): number => {
    if (!this.innerAtoms.has(atom)) this.innerAtoms.set(atom, this.innerAtoms.size + 1);
    return this.knownNumber(atom);
  };
}

export const EMPTY_HASH = 0x2545f491;

/** The rows grouped by several columns: by the `mix` of their groups in each, starting from `EMPTY_HASH`. */
export class CompositeIndex {
  readonly groups: RowGroups;
  private readonly hashes = new TupleNumbering(1);
  private readonly key = new Int32Array(1);

  constructor(
    private readonly parts: readonly ColumnIndex[],
    rowCount: number,
  ) {
    this.groups = new RowGroups(rowCount);
  }

  /** Its parts must have the row already. */
  enrol(row: number): void {
    let hash = EMPTY_HASH;
    for (const part of this.parts) hash = mix(hash, part.find(part.cells[row]));
    this.key[0] = hash;
    this.groups.enrol(row, this.hashes.numberOf(this.key));
  }

  find(hash: number): number {
    this.key[0] = hash;
    return this.hashes.find(this.key);
  }
}
