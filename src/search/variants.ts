// Copies terms out of their branch, and tells when two copies are the same up to the names of their variables.

import { propagate, type Restated } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import type { State } from '../kernel/streams.js';
import {
  GROUND,
  isPair,
  isVariable,
  list,
  MIXED,
  ownerOf,
  pair,
  Struct,
  type Term,
  Variable,
  walk,
} from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { SMALL_TERM, TermKeys } from '../language/term-keys.js';
import { substitute } from '../plan/rebuild.js';
import type { Cluster } from './reach.js';

/** Terms whose variables are numbered stand-ins, which are never bound. */
export interface Copy {
  readonly terms: readonly Term[];
  readonly constraints: readonly Restated[];
  readonly variableCount: number;
}

export const NO_CONSTRAINTS: Copy['constraints'] = [];

/** One run's copier. */
export class Variants extends TermKeys {
  private readonly standIns: Variable[] = [];
  private roomToCopy = 0;
  private readonly values: Term[] = [];
  private readonly unbound: Variable[] = [];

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
    const terms = args.slice();
    if (!constraintsOf && this.copyIfSmall(args, terms, originals)) {
      return { terms, constraints: NO_CONSTRAINTS, variableCount: originals.length };
    }
    originals.length = 0;
    const names = new Map<Variable, Variable>();
    for (const [at, arg] of args.entries()) terms[at] = this.rename(arg, names);
    const constraints = constraintsOf ? this.renameAll(constraintsOf([...names.keys()]), names) : [];
    for (const original of names.keys()) originals.push(original);
    return { terms, constraints, variableCount: names.size };
  }

  /**
   * Null if they have an unbound part, and perhaps if they are large. Otherwise the values are at the start of an array
   * that the next call overwrites.
   */
  groundValuesOf(terms: readonly Term[]): readonly Term[] | null {
    const { values, unbound } = this;
    const isGround = this.copyIfSmall(terms, values, unbound) && unbound.length === 0;
    if (isGround) return values;
    unbound.length = 0;
    return null;
  }

  /**
   * A quick way for most calls and answers. It copies the terms into `copies`, without their constraints, and adds their
   * variables to `originals`. False, with both half done, if the parts that have variables are large.
   */
  private copyIfSmall(terms: readonly Term[], copies: Term[], originals: Variable[]): boolean {
    this.roomToCopy = SMALL_TERM;
    for (let at = 0; at < terms.length; at++) copies[at] = this.copySmall(terms[at], originals);
    return this.roomToCopy >= 0;
  }

  private copySmall(original: Term, originals: Variable[]): Term {
    const term = walk(original);
    if (ownerOf(term) === GROUND || this.roomToCopy-- <= 0) return term;
    if (isPair(term)) return pair(this.copySmall(term.head, originals), this.copySmall(term.tail, originals));
    if (term instanceof Struct) return new Struct(term.keys, term.sortedKeys, this.copySmall(term.fields, originals));
    const known = originals.indexOf(term as Variable);
    return this.standIn(known < 0 ? originals.push(term as Variable) - 1 : known);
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
  if (isVariable(term)) return variables[term.id];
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

/** Unifies `targets` with a new instance of a copy, and posts its constraints. */
export function adoptCopy(state: State, targets: readonly Term[], answer: Copy): boolean {
  const variables = state.newVariables(answer.variableCount);
  for (let at = 0; at < targets.length; at++) {
    if (!unify(state, targets[at], instance(answer.terms[at], variables))) return false;
  }
  return propagate(state) && goalsOf(answer, variables).every((goal) => goal.holds(state));
}
