// Copies terms out of their branch, and tells when two copies are the same up to the names of their variables.
import type { Restated } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import { GROUND, isVariable, list, MIXED, ownerOf, type Term, Variable, walk } from '../kernel/terms.js';
import { TermKeys } from '../language/term-keys.js';
import { substitute } from '../plan/rebuild.js';
import type { Cluster } from './reach.js';

/** Terms whose variables are numbered stand-ins, which are never bound. */
export interface Copy {
  readonly terms: readonly Term[];
  readonly constraints: readonly Restated[];
  readonly variableCount: number;
}

const NO_CONSTRAINTS: Copy['constraints'] = [];

/** One run's copier. */
export class Variants extends TermKeys {
  private readonly standIns: Variable[] = [];

  /** The same for any order of the constraints. */
  keyOfConstraints(constraints: readonly Restated[]): number {
    if (constraints.length === 0) return 0;
    const keys = constraints.map((constraint) => this.keyOfConstraint(constraint));
    return this.keyOf(keys.sort().join());
  }

  keyOfCopy({ terms, constraints }: Copy): number {
    return this.keyOf(list(terms, this.keyOfConstraints(constraints)));
  }

  private keyOfConstraint({ operation, left, right }: Restated): number {
    return this.keyOf(list([operation, left, right]));
  }

  /** `originals` receives the variables, in the order of their stand-ins: its own, then those of its constraints. */
  copyCall(args: readonly Term[], originals: Variable[], constraintsOf?: (own: Variable[]) => Restated[]): Copy {
    const flat = constraintsOf ? null : this.copyFlatCall(args, originals);
    if (flat !== null) return flat;
    originals.length = 0;
    const names = new Map<Variable, Variable>();
    const terms = args.map((term) => this.rename(term, names));
    const constraints = constraintsOf ? this.renameAll(constraintsOf([...names.keys()]), names) : [];
    for (const original of names.keys()) originals.push(original);
    return { terms, constraints, variableCount: names.size };
  }

  /** Null unless each argument is ground or a variable, as in most calls. */
  private copyFlatCall(args: readonly Term[], originals: Variable[]): Copy | null {
    const terms = args.map(walk);
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at];
      if (isVariable(term)) {
        const known = originals.indexOf(term);
        terms[at] = this.standIn(known < 0 ? originals.push(term) - 1 : known);
      } else if (ownerOf(term) !== GROUND) return null;
    }
    return { terms, constraints: NO_CONSTRAINTS, variableCount: originals.length };
  }

  private standIn(index: number): Variable {
    this.standIns[index] ??= new Variable(index, MIXED);
    return this.standIns[index];
  }

  /** Clusters that differ only in their hidden variables say the same, so one of each is kept and they do not pile up. */
  copyAnswer(values: readonly Term[], clustersOf: (shown: Variable[]) => readonly Cluster[]): Copy {
    const names = new Map<Variable, Variable>();
    const terms = values.map((term) => this.rename(term, names));
    const renameCluster = ({ variables, constraints }: Cluster): Restated[] => {
      for (const variable of variables) this.rename(variable, names);
      return this.renameAll(constraints, names);
    };
    const clusters = clustersOf([...names.keys()]);
    const direct = clusters.filter(({ variables }) => variables.length === 0).flatMap(({ constraints }) => constraints);
    const byKey = new Map<number, Cluster>();
    for (const cluster of clusters.filter(({ variables }) => variables.length > 0)) {
      byKey.set(this.keyOfConstraints(renameCluster(cluster)), cluster);
      for (const variable of cluster.variables) names.delete(variable);
    }
    const hidden = [...byKey].sort(([a], [b]) => a - b).flatMap(([, cluster]) => renameCluster(cluster));
    return { terms, constraints: [...this.renameAll(direct, names), ...hidden], variableCount: names.size };
  }

  /** One of each. */
  private renameAll(constraints: readonly Restated[], names: Map<Variable, Variable>): Restated[] {
    const renamed = constraints.map(({ operation, left, right }) => ({
      operation,
      left: this.rename(left, names),
      right: this.rename(right, names),
    }));
    return [...new Map(renamed.map((constraint) => [this.keyOfConstraint(constraint), constraint])).values()];
  }

  private rename(term: Term, names: Map<Variable, Variable>): Term {
    return substitute(term, (variable) => {
      if (!names.has(variable)) names.set(variable, this.standIn(names.size));
      return names.get(variable) as Variable;
    });
  }
}

/** A copied term with `variables` for its stand-ins. */
export function instance(term: Term, variables: readonly Variable[]): Term {
  return ownerOf(term) === GROUND ? term : withVariables(term, variables);
}

// Apart from `instance`, which would otherwise allocate this closure's scope for ground terms too.
function withVariables(term: Term, variables: readonly Variable[]): Term {
  return substitute(term, (standIn) => variables[standIn.id]);
}

export function goalsOf({ constraints }: Copy, variables: readonly Variable[]): Primitive[] {
  return constraints.map(
    ({ operation, left, right }) => new Primitive(operation, instance(left, variables), instance(right, variables)),
  );
}
