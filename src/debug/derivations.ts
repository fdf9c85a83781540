// How tables came by their answers. A table has bindings of its own, so a derivation is copied out to be used.

import { hypothetically } from '../kernel/disequality.js';
import { Primitive } from '../kernel/goals.js';
import type { Definition, State } from '../kernel/streams.js';
import { GROUND, list, ownerOf, type Term, type Variable } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { getOrAdd } from '../language/groups.js';
import { TermKeys } from '../language/term-keys.js';
import { substitute, variablesIn } from '../plan/rebuild.js';
import type { TabledDefinition } from '../search/reorder/traits.js';
import { type Attempt, type Mark, marksUpTo, type Subject } from './attempts.js';
import { goBackTo } from './values.js';

/** A derivation uses only answers that were derived before it, which have a lower `serial`. */
interface Derivation {
  readonly exit: Mark;
  readonly serial: number;
}

/** What a branch has tried, in order. A subject is over the terms of the run that reads it. */
export type Path = readonly (readonly [Attempt, Subject])[];

export function pathTo(last: Mark | null, copy = (subject: Subject): Subject => subject): Path {
  return marksUpTo(last).flatMap(({ attempt, isExit }) => (isExit ? [] : [[attempt, copy(attempt.subject)] as const]));
}

function copied(subject: Subject, copy: (term: Term) => Term): Subject {
  const { args, goal, denied } = subject;
  return {
    ...subject,
    args: args.map(copy),
    goal: goal instanceof Primitive ? new Primitive(goal.operation, copy(goal.left), copy(goal.right)) : goal,
    denied: denied && copied(denied, copy),
  };
}

export class Derivations {
  readonly #keys = new TermKeys();
  /** The first of each ground answer by its key, and all of those that have variables. */
  readonly #known = new Map<Definition | undefined, { ground: Map<unknown, Derivation>; open: Derivation[] }>();
  #count = 0;

  note(exit: Mark): void {
    const { parent, state, subject } = exit.attempt;
    if (parent !== null || !state.isTable) return;
    const known = getOrAdd(this.#known, subject.definition, () => ({ ground: new Map(), open: [] }));
    const derivation = { exit, serial: this.#count++ };
    const key = this.#keyOf(subject.args);
    if (key === undefined) known.open.push(derivation);
    else if (!known.ground.has(key)) known.ground.set(key, derivation);
  }

  /** The first derivation of a tabled call as it now stands, if one came `before`. */
  find({ definition, args }: Subject, before: number, state: State): (Derivation & { isGround: boolean }) | undefined {
    const known = this.#known.get((definition as TabledDefinition).untabled);
    const ground = known?.ground.get(this.#keyOf(args));
    if (ground !== undefined && ground.serial < before) return { ...ground, isGround: true };
    const unbound = variablesIn(list(args));
    const holds = ({ goal }: Subject): boolean => !(goal instanceof Primitive) || goal.holds(state);
    // It must not say more of the arguments than the proof knows.
    const fits = (derivation: Derivation): boolean =>
      hypothetically(state, () => {
        const path = this.pathOf(derivation, args, state);
        return (
          path !== undefined &&
          unbound.every(({ value }) => value === undefined) &&
          path.every(([, step]) => holds(step))
        );
      });
    const open = known?.open.find((derivation) => derivation.serial < before && fits(derivation));
    return open && { ...open, isGround: false };
  }

  /** It starts with the call itself, whose arguments are made equal to `args`. */
  pathOf({ exit }: Derivation, args: readonly Term[], state: State): Path | undefined {
    goBackTo(exit, state.budget);
    const own = new Map<Variable, Variable>();
    const standIn = (variable: Variable): Variable => getOrAdd(own, variable, () => state.newVariable());
    const path = pathTo(exit, (subject) => copied(subject, (term) => substitute(term, standIn)));
    return unify(state, list(path[0][1].args), list(args)) ? path : undefined;
  }

  #keyOf(args: readonly Term[]): unknown {
    const term = substitute(list(args));
    return ownerOf(term) === GROUND ? this.#keys.keyOf(term) : undefined;
  }
}
