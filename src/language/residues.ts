import type { AnswerView, Constraint, Residue } from '../kernel/constraint.js';
import { type Difference, disequality, hypothetically } from '../kernel/disequality.js';
import type { Allowance } from '../kernel/streams.js';
import { isCompound, isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';
import { compareTerms } from './order.js';
import { printDisequalities } from './printed-disequality.js';
import type { Naming } from './reified.js';

/** What is left of an answer's constraints, in the order they print in. Its run may have moved on, or been stopped. */
export function residuesOf(naming: Naming, budget: Allowance): Residue[] {
  if (!naming.isConstrained) return [];
  const { state } = naming;
  const ownBudget = state.budget;
  state.budget = budget;
  try {
    return hypothetically(state, () => readResidues(naming));
  } finally {
    state.budget = ownBudget;
  }
}

class View implements AnswerView {
  readonly residues: Residue[] = [];

  constructor(private readonly naming: Naming) {}

  covers(term: Term): boolean {
    const { names } = this.naming;
    const value = walk(term);
    if (isCompound(value)) return variablesIn(value).every((variable) => names.has(variable));
    return !isVariable(value) || names.has(value);
  }

  name(term: Term): Term {
    return (isVariable(term) && this.naming.names.get(term)) || this.naming.name(term);
  }

  print(residue: Residue): void {
    this.residues.push(residue);
  }
}

function readResidues(naming: Naming): Residue[] {
  const { state } = naming;
  state.restore(naming.version);
  const carried = new Map<Constraint<unknown>, Map<Variable, unknown[]>>();
  const differences: Difference[] = [];
  for (const variable of [...naming.names.keys()].reverse()) {
    for (let cell = variable.attached; cell !== null; cell = cell.next) {
      const constraint = cell.constraint as Constraint<unknown>;
      if (cell.constraint === disequality) {
        differences.push(cell.data as Difference);
        continue;
      }
      const byVariable = carried.get(constraint) ?? new Map<Variable, unknown[]>();
      if (byVariable.size === 0) carried.set(constraint, byVariable);
      if (!byVariable.get(variable)?.push(cell.data)) byVariable.set(variable, [cell.data]);
    }
  }
  const view = new View(naming);
  for (const [constraint, own] of carried) constraint.residue?.(state, own, view);
  // These come last, as a residue may name further variables.
  if (differences.length > 0) printDisequalities(state, differences, carried, view);
  return view.residues.sort((a, b) => a.rank - b.rank || compareTerms(a.term, b.term, state.budget));
}
