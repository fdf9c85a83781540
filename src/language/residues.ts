import type { AnswerView, Constraint, Residue } from '../kernel/constraint.js';
import { hypothetically } from '../kernel/disequality.js';
import type { Allowance } from '../kernel/streams.js';
import type { Variable } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';
import { compareTerms } from './order.js';
import { type Carried, disequalityResidue } from './printed-disequality.js';
import type { Reified } from './reified.js';

/** What is left of an answer's constraints, in the order they print in. Its run may have moved on, or been stopped. */
export function residuesOf(reified: Reified, budget: Allowance): Residue[] {
  if (!reified.isConstrained) return [];
  const { state } = reified;
  const ownBudget = state.budget;
  state.budget = budget;
  try {
    return hypothetically(state, () => readResidues(reified));
  } finally {
    state.budget = ownBudget;
  }
}

function carriedBy(variables: readonly Variable[]): Carried {
  const carried = new Map<Constraint<unknown>, Map<Variable, unknown[]>>();
  for (const variable of variables) {
    for (let cell = variable.attached; cell !== null; cell = cell.next) {
      const constraint = cell.constraint as Constraint<unknown>;
      let byVariable = carried.get(constraint);
      if (byVariable === undefined) {
        byVariable = new Map();
        carried.set(constraint, byVariable);
      }
      if (!byVariable.get(variable)?.push(cell.data)) byVariable.set(variable, [cell.data]);
    }
  }
  return carried;
}

function readResidues({ names, state, version, name }: Reified): Residue[] {
  state.restore(version);
  const carried = carriedBy(Array.from(names.keys()).reverse());
  const isNamed = (variable: Variable): boolean => names.has(variable);
  const view: AnswerView = { name, covers: (part) => variablesIn(part).every(isNamed) };
  const residues: Residue[] = [];
  carried.forEach((own, constraint) => {
    for (const residue of constraint.residue?.(state, own, view) ?? []) residues.push(residue);
  });
  // These come last, as a residue may name further variables.
  for (const residue of disequalityResidue(state, carried, view)) residues.push(residue);
  return residues.sort((a, b) => a.rank - b.rank || compareTerms(a.term, b.term, state.budget));
}
