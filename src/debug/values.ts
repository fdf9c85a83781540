// Copies goals out of a search as plain data.
import { solverOf } from '../fd/attachment.js';
import { cellOf } from '../fd/cell.js';
import { rangeTerm } from '../fd/domain-terms.js';
import type { Allowance, State } from '../kernel/streams.js';
import { list, type Term, type Variable } from '../kernel/terms.js';
import type { RemainingConstraint } from '../language/answers.js';
import { residuesOf } from '../language/residues.js';
import { fromTerm, Unbound } from '../language/values.js';
import { type Position, placeOf } from '../plan/places.js';
import { substitute, variablesIn } from '../plan/rebuild.js';
import { waitsOn } from '../search/waits.js';
import type { GoalKind, Mark, Subject } from './attempts.js';

/** A goal, with the values that its arguments had. */
export interface ShownGoal {
  readonly kind: GoalKind;
  /** A relation's or a constraint's name, or `eq`, `neq`, `not` or `fail`. */
  readonly name: string;
  readonly args: unknown[];
  /** Where it is written. A goal inside one of relato's own relations has no place. */
  readonly place?: Position;
  /** What a `not` denies, if that is one call or constraint. */
  readonly denied?: ShownGoal;
}

const MOST_VALUES_LISTED = 9;

/** The variable and its finite domain, if it has one. */
function domainOf(variable: Variable, state: State): Term | undefined {
  const cell = cellOf(variable);
  if (!cell?.domain.isFinite) return undefined;
  const { min, max, size } = cell.domain;
  const { vocabulary } = solverOf(state);
  if (cell.ties.sort === 'word') return list([variable, list(cell.listed().map((code) => vocabulary.wordOf(code)))]);
  return list([variable, size > MOST_VALUES_LISTED ? rangeTerm(min, max) : list(cell.listed())]);
}

/** The same for the goals that one text makes at different times. */
export function keyOfPlace(site: Subject['site']): string | undefined {
  const place = placeOf(site);
  return place && `${place.file}:${place.line}:${place.column}`;
}

/** Gives each variable one name throughout an explanation. */
export class Names {
  readonly #known = new WeakMap<Variable, Unbound>();
  #count = 0;

  readonly #nameOf = (variable: Variable): Unbound => {
    if (!this.#known.has(variable)) this.#known.set(variable, new Unbound(this.#count++));
    return this.#known.get(variable) as Unbound;
  };

  readonly #named = (term: Term): Term => substitute(term, this.#nameOf);

  value(term: Term): unknown {
    return fromTerm(this.#named(term));
  }

  goal({ kind, name, args, site, denied }: Subject): ShownGoal {
    const place = placeOf(site);
    return {
      kind: kind as GoalKind,
      name,
      args: args.map((arg) => this.value(arg)),
      ...(place && { place }),
      ...(denied && { denied: this.goal(denied) }),
    };
  }

  constraintsOn(terms: readonly Term[], state: State): RemainingConstraint[] {
    const names = new Map(variablesIn(list(terms)).map((variable) => [variable, this.#nameOf(variable)]));
    const naming = { names, isConstrained: true, state, version: state.version, name: this.#named };
    const waits = new Set([...names.keys()].flatMap(waitsOn));
    return [
      ...residuesOf(naming, state.budget).map(({ kind, term }) => ({ kind, term: fromTerm(term) })),
      ...[...names.keys()]
        .flatMap((variable) => domainOf(variable, state) ?? [])
        .map((term) => ({ kind: 'within', term: this.value(term) })),
      ...[...waits]
        .filter(({ goal }) => goal.kind !== 'screen')
        .map((wait) => ({ kind: wait.goal.kind, term: this.value(wait.shown(state)) })),
    ];
  }
}

/** Puts the bindings of a search that is over back as they were at the mark. */
export function goBackTo({ attempt, version }: Mark, budget: Allowance): State {
  const state: State = attempt.state;
  state.budget = budget;
  state.restore(version);
  state.branch();
  return state;
}
