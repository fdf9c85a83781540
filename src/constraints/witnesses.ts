// A witness stands for "a value that nothing else mentions". It is made up, so no user's code may be given one.
import type { State } from '../kernel/streams.js';
import { list, type Term, type Variable } from '../kernel/terms.js';
import { cellPartsOf, rebuild, substitute } from '../plan/rebuild.js';

/** For each witness of a run, the error to raise if code would get it. */
const made = new WeakMap<State, Map<Term, Error>>();

/** One of each type of atom. */
export function witnessesFor(state: State, { id }: Variable, error: Error): Term[] {
  const witnesses = [`\0witness ${id}`, (id + 0.5) * Math.PI * 1e-200, Symbol('witness')];
  const errors = made.get(state) ?? new Map();
  for (const witness of witnesses) errors.set(witness, error);
  made.set(state, errors);
  return witnesses;
}

export function refuseWitnesses(state: State, terms: readonly Term[]): void {
  const errors = made.get(state);
  if (errors === undefined) return;
  const leaf = (atom: Term): true => {
    if (errors.has(atom)) throw errors.get(atom);
    return true;
  };
  rebuild(substitute(list(terms)), { open: cellPartsOf, leaf, close: () => true });
}
