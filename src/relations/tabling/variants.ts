// Copies terms out of their branch, and tells when two copies are the same up to the names of their variables.
import { attachments, type Constraint, type Restated } from '../../kernel/constraint.js';
import { rebuild, substitute, variablesIn } from '../../kernel/rebuild.js';
import { GROUND, isCompound, list, MIXED, ownerOf, Pair, Struct, type Term, Variable } from '../../kernel/terms.js';
import { TupleNumbering } from './tuple-numbering.js';

/** Terms whose variables are numbered stand-ins, which are never bound. */
export interface Copy {
  readonly terms: readonly Term[];
  readonly constraints: readonly Restated[];
  readonly variableCount: number;
}

/** One run's copier. */
export class Variants {
  private readonly standIns: Variable[] = [];
  private readonly atoms = new Map<Term, number>();
  private readonly shapes = new TupleNumbering(3);
  private readonly compounds = new WeakMap<object, number>();

  /** Equal copied terms have the same key. Its lowest two bits tell a small integer, another atom and a compound apart. */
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
        return key;
      },
    });
  }

  /** The same for any order or repetition of the constraints. */
  keyOfConstraints(constraints: readonly Restated[]): number {
    if (constraints.length === 0) return 0;
    const keys = constraints.map(({ operation, left, right }) => this.keyOf(list([operation, left, right])));
    return this.keyOf([...new Set(keys)].sort().join());
  }

  /** `originals` receives the variables, in the order of their stand-ins. */
  copy(terms: readonly Term[], withConstraints: boolean, originals: Variable[] = []): Copy {
    const names = new Map<Variable, Variable>();
    const rename = (term: Term): Term =>
      substitute(term, (variable) => {
        this.standIns[names.size] ??= new Variable(names.size, MIXED);
        if (!names.has(variable)) names.set(variable, this.standIns[originals.push(variable) - 1]);
        return names.get(variable) as Variable;
      });
    const copied = terms.map(rename);
    const constraints = withConstraints ? constraintsOn(originals) : [];
    const renamed = constraints.map(({ operation, left, right }) => ({
      operation,
      left: rename(left),
      right: rename(right),
    }));
    return { terms: copied, constraints: renamed, variableCount: names.size };
  }
}

/** The constraints on some variables, and on the others that those constraints need. */
function constraintsOn(variables: readonly Variable[]): Restated[] {
  const reached = new Set(variables);
  const found: { restated: Restated; mentioned: Variable[] }[] = [];
  for (const variable of reached) {
    for (const cell of attachments(variable)) {
      const constraint = cell.constraint as Constraint<unknown>;
      const restated = constraint.restate(variable, cell.data);
      const mentioned = variablesIn(list([restated.left, restated.right]));
      if (!constraint.onlyForbids) for (const other of mentioned) reached.add(other);
      found.push({ restated, mentioned });
    }
  }
  return found
    .filter(({ mentioned }) => mentioned.every((other) => reached.has(other)))
    .map(({ restated }) => restated);
}

/** A copied term with `variables` for its stand-ins. */
export function instance(term: Term, variables: readonly Variable[]): Term {
  return ownerOf(term) === GROUND ? term : withVariables(term, variables);
}

// Apart from `instance`, which would otherwise allocate this closure's scope for ground terms too.
function withVariables(term: Term, variables: readonly Variable[]): Term {
  return substitute(term, (standIn) => variables[standIn.id]);
}
