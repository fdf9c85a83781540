import type { Version } from '../kernel/store.js';
import type { State } from '../kernel/streams.js';
import type { Term, Variable } from '../kernel/terms.js';
import { substitute } from '../plan/rebuild.js';

/** The names of an answer's variables. Their constraints can be read later, at `version`. */
export interface Naming {
  readonly names: ReadonlyMap<Variable, Term>;
  readonly isConstrained: boolean;
  readonly state: State;
  readonly version: Version;
  /** Names the variables of another term in the same way. */
  name(term: Term): Term;
}

/** An answer, with names where its variables were. */
export interface Reified extends Naming {
  readonly term: Term;
}

export function reify(state: State, query: Term, nameUnbound: (index: number) => Term): Reified {
  const names = new Map<Variable, Term>();
  let isConstrained = false;
  const nameOf = (variable: Variable): Term => {
    let known = names.get(variable);
    if (known === undefined) {
      known = nameUnbound(names.size);
      names.set(variable, known);
      isConstrained ||= variable.attached !== null;
    }
    return known;
  };
  const name = (term: Term): Term => substitute(term, nameOf);
  const term = name(query);
  return { term, names, isConstrained, state, version: state.version, name };
}

const NO_NAMES: Reified['names'] = /* @__PURE__ */ new Map();

/** The common case, which has nothing to name and no constraints to read. */
export function groundAnswer(state: State, term: Term): Reified {
  return { term, names: NO_NAMES, isConstrained: false, state, version: state.version, name: substitute };
}
