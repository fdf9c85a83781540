import { isCompound, list, Pair, Struct, sameAtom, type Term } from '../kernel/terms.js';
import { rebuild } from '../plan/rebuild.js';
import { TupleNumbering } from './tuple-numbering.js';

/** Numbers terms so that equal ones have the same key. It follows no bindings: a variable equals only itself. */
export class TermKeys {
  /** A measure of the work done. */
  compoundsKeyed = 0;
  private readonly atoms = new Map<Term, number>();
  private shapes: TupleNumbering | undefined;
  private compounds: WeakMap<object, number> | undefined;

  /** The lowest two bits tell a small integer, another atom and a compound apart. */
  keyOf(term: Term): number {
    if (typeof term === 'number' && (term << 2) >> 2 === term) return term << 2;
    if (isCompound(term)) return this.compounds?.get(term) ?? this.keyOfCompound(term);
    let key = this.atoms.get(term);
    if (key === undefined) {
      key = (this.atoms.size << 2) | 1;
      this.atoms.set(term, key);
    }
    return key;
  }

  areEqual(a: Term, b: Term): boolean {
    return sameAtom(a, b) || (isCompound(a) && isCompound(b) && this.keyOf(a) === this.keyOf(b));
  }

  private keyOfCompound(term: Term): number {
    this.shapes ??= new TupleNumbering(3);
    this.compounds ??= new WeakMap();
    const { shapes, compounds } = this;
    return rebuild<Term, number>(term, {
      open: (node) => {
        if (!isCompound(node) || compounds.has(node)) return null;
        return node instanceof Pair ? [node.head, node.tail] : [list(node.sortedKeys), node.fields];
      },
      leaf: (node) => this.keyOf(node),
      close: (node, parts) => {
        const key = (shapes.numberOf([Number(node instanceof Struct), ...parts]) << 2) | 2;
        compounds.set(node as object, key);
        this.compoundsKeyed++;
        return key;
      },
    });
  }
}
