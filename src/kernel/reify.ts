import { type AnswerView, attachments, type Constraint, type Residue } from './constraint.js';
import { compareTerms } from './order.js';
import { substitute, variablesIn } from './rebuild.js';
import type { State } from './streams.js';
import type { Term, Variable } from './terms.js';
import { Unbound } from './unbound.js';

/** An answer that no longer depends on its run: names stand where variables were. */
export interface Reified {
  readonly term: Term;
  readonly unbound: readonly Term[];
  readonly residues: readonly Residue[];
}

export function reify(state: State, query: Term, nameUnbound = (index: number): Term => new Unbound(index)): Reified {
  const names = new Map<Variable, Term>();
  const name = (term: Term): Term =>
    substitute(term, (variable) => {
      if (!names.has(variable)) names.set(variable, nameUnbound(names.size));
      return names.get(variable) as Term;
    });
  const term = name(query);

  const carried = new Map<object, [Variable, unknown][]>();
  for (const variable of [...names.keys()].reverse()) {
    for (const { constraint, data } of attachments(variable)) {
      if (!carried.has(constraint)) carried.set(constraint, []);
      carried.get(constraint)?.push([variable, data]);
    }
  }
  const view: AnswerView = { name, covers: (part) => variablesIn(part).every((variable) => names.has(variable)) };
  const residues = [...carried]
    .flatMap(([constraint, entries]) => (constraint as Constraint<unknown>).residue?.(state, entries, view) ?? [])
    .sort((a, b) => a.rank - b.rank || compareTerms(a.term, b.term));
  return { term, unbound: [...names.values()], residues };
}
