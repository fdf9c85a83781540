import { type AnswerView, attachments, type Constraint, type Residue } from '../kernel/constraint.js';
import { hypothetically } from '../kernel/disequality.js';
import type { Allowance } from '../kernel/streams.js';
import type { Variable } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';
import { compareTerms } from './order.js';
import { disequalityResidue } from './printed-disequality.js';
import type { Reified } from './reified.js';

/** What is left of an answer's constraints, in the order they print in. Its run may have moved on, or been stopped. */
export function residuesOf(reified: Reified, budget: Allowance): Residue[] {
  if (reified.names.size === 0) return [];
  const { state } = reified;
  const ownBudget = state.budget;
  state.budget = budget;
  try {
    return hypothetically(state, () => readResidues(reified));
  } finally {
    state.budget = ownBudget;
  }
}

function readResidues({ names, state, version, name }: Reified): Residue[] {
  state.restore(version);
  const carried = new Map<Constraint<unknown>, Map<Variable, unknown[]>>();
  for (const variable of [...names.keys()].reverse()) {
    for (const { constraint, data } of attachments(variable)) {
      const byVariable = carried.get(constraint) ?? new Map<Variable, unknown[]>();
      if (!byVariable.get(variable)?.push(data)) byVariable.set(variable, [data]);
      carried.set(constraint, byVariable);
    }
  }
  const view: AnswerView = { name, covers: (part) => variablesIn(part).every((variable) => names.has(variable)) };
  const residues = [
    ...[...carried].flatMap(([constraint, own]) => constraint.residue?.(state, own, view) ?? []),
    // These come last, as a residue may name further variables.
    ...disequalityResidue(state, carried, view),
  ];
  return residues.sort((a, b) => {
    state.budget.check();
    return a.rank - b.rank || compareTerms(a.term, b.term);
  });
}
