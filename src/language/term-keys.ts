import { isCompound, isPair, list, NIL, Pair, Struct, sameAtom, sameKeys, type Term } from '../kernel/terms.js';
import { rebuild } from '../plan/rebuild.js';
import { TupleNumbering } from './tuple-numbering.js';

/** Reading a term of this many compounds again costs less than remembering its key, and may use the stack. */
export const SMALL_TERM = 24;
/** No term's key, as its lowest two bits are both set. */
const TOO_LARGE = -1;

/** Numbers terms so that equal ones have the same key. It follows no bindings: a variable equals only itself. */
export class TermKeys {
  /** A measure of the work done on large terms. */
  compoundsKeyed = 0;
  private readonly atoms = new Map<Term, number>();
  private shapes: TupleNumbering | undefined;
  private readonly shape = [0, 0, 0];
  private remembered: WeakMap<object, number> | undefined;
  /** How many more compounds the term being read may have, if it is small. */
  private room = 0;

  /** The lowest two bits tell a small integer, another atom and a compound apart. */
  keyOf(term: Term): number {
    if (!isCompound(term)) return this.keyOfAtom(term);
    this.room = SMALL_TERM;
    const key = this.keyOfSmall(term);
    return key === TOO_LARGE ? this.keyOfLarge(term) : key;
  }

  areEqual(a: Term, b: Term): boolean {
    if (!isCompound(a) || !isCompound(b)) return sameAtom(a, b);
    this.room = SMALL_TERM;
    return this.areEqualIfSmall(a, b) ?? this.keyOf(a) === this.keyOf(b);
  }

  private areEqualIfSmall(a: Term, b: Term): boolean | undefined {
    if (a === b) return true;
    if (this.room-- <= 0) return undefined;
    if (isPair(a)) return isPair(b) && this.areEqualIfSmall(a.head, b.head) && this.areEqualIfSmall(a.tail, b.tail);
    if (a instanceof Struct) return b instanceof Struct && sameKeys(a, b) && this.areEqualIfSmall(a.fields, b.fields);
    return sameAtom(a, b);
  }

  protected keyOfAtom(atom: Term): number {
    if (typeof atom === 'number' && (atom << 2) >> 2 === atom) return atom << 2;
    let key = this.atoms.get(atom);
    if (key === undefined) {
      key = (this.atoms.size << 2) | 1;
      this.atoms.set(atom, key);
    }
    return key;
  }

  private keyOfShape(isStruct: boolean, first: number, second: number): number {
    const { shape } = this;
    shape[0] = Number(isStruct);
    shape[1] = first;
    shape[2] = second;
    this.shapes ??= new TupleNumbering(shape.length);
    return (this.shapes.numberOf(shape) << 2) | 2;
  }

  private keyOfSmall(term: Term): number {
    if (!isCompound(term)) return this.keyOfAtom(term);
    const known = this.remembered?.get(term);
    if (known !== undefined) return known;
    if (this.room-- <= 0) return TOO_LARGE;
    const first = isPair(term) ? this.keyOfSmall(term.head) : this.keyOfNames(term.sortedKeys);
    const second = first === TOO_LARGE ? first : this.keyOfSmall(isPair(term) ? term.tail : term.fields);
    return second === TOO_LARGE ? second : this.keyOfShape(!isPair(term), first, second);
  }

  /** That of their list. */
  private keyOfNames(names: readonly string[]): number {
    this.room -= names.length;
    if (this.room < 0) return TOO_LARGE;
    return names.reduceRight((tail, name) => this.keyOfShape(false, this.keyOfAtom(name), tail), this.keyOfAtom(NIL));
  }

  private keyOfLarge(term: Term): number {
    this.remembered ??= new WeakMap();
    const { remembered } = this;
    return rebuild<Term, number>(term, {
      open: (node) => {
        if (!isCompound(node) || remembered.has(node)) return null;
        return node instanceof Pair ? [node.head, node.tail] : [list(node.sortedKeys), node.fields];
      },
      leaf: (node) => this.keyOf(node),
      close: (node, [first, second]) => {
        const key = this.keyOfShape(node instanceof Struct, first, second);
        remembered.set(node as object, key);
        this.compoundsKeyed++;
        return key;
      },
    });
  }
}
