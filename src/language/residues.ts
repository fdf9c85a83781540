import { type AnswerView, attachments, type Constraint, type Residue } from '../kernel/constraint.js';
import { type Difference, disequality, hypothetically } from '../kernel/disequality.js';
import { variablesIn } from '../kernel/rebuild.js';
import type { Reified } from '../kernel/reify.js';
import type { Variable } from '../kernel/terms.js';
import { compareTerms } from './order.js';
import { disequalityResidue } from './printed-disequality.js';

/** What is left of an answer's constraints, in the order they print in. Its run may have moved on, or ended. */
export function residuesOf({ names, state, version, name }: Reified): Residue[] {
  if (names.size === 0) return [];
  return hypothetically(state, () => {
    state.restore(version);
    const carried = new Map<object, [Variable, unknown][]>();
    for (const variable of [...names.keys()].reverse()) {
      for (const { constraint, data } of attachments(variable)) {
        if (!carried.get(constraint)?.push([variable, data])) carried.set(constraint, [[variable, data]]);
      }
    }
    const view: AnswerView = { name, covers: (part) => variablesIn(part).every((variable) => names.has(variable)) };
    const residues = [...carried].flatMap(([constraint, entries]) =>
      constraint === disequality
        ? disequalityResidue(state, entries as [Variable, Difference][], view)
        : ((constraint as Constraint<unknown>).residue?.(state, entries, view) ?? []),
    );
    return residues.sort((a, b) => a.rank - b.rank || compareTerms(a.term, b.term));
  });
}
