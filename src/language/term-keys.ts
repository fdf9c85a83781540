import { isCompound, list, Pair, Struct, type Term } from '../kernel/terms.js';
import { rebuild } from '../plan/rebuild.js';
import { TupleNumbering } from './tuple-numbering.js';

/** Numbers terms so that equal ones have the same key. It follows no bindings: a variable equals only itself. */
export class TermKeys {
  /** A measure of the work done. */
  compoundsKeyed = 0;
  private readonly atoms = new Map<Term, number>();
  private readonly shapes = new TupleNumbering(3);
  private readonly compounds = new WeakMap<object, number>();

  /** The lowest two bits tell a small integer, another atom and a compound apart. */
  keyOf(term: Term): number {
    if (typeof term === 'number' && (term << 2) >> 2 === term) return term << 2;
    if (isCompound(term)) return this.compounds.get(term) ?? this.keyOfCompound(term);
    if (!this.atoms.has(term)) this.atoms.set(term, (this.atoms.size << 2) | 1);
    return this.atoms.get(term) as number;
  }

  private keyOfCompound(term: Term): number {
    return rebuild<Term, number>(term, {
      open: (node) => {
        if (!isCompound(node) || this.compounds.has(node)) return null;
        return node instanceof Pair ? [node.head, node.tail] : [list(node.sortedKeys), node.fields];
      },
      leaf: (node) => this.keyOf(node),
      close: (node, parts) => {
        const key = (this.shapes.numberOf([Number(node instanceof Struct), ...parts]) << 2) | 2;
        this.compounds.set(node as object, key);
        this.compoundsKeyed++;
        return key;
      },
    });
  }
}
