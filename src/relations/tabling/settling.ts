// The end of a branch in a table: what becomes of the constraints on variables that its answer does not show.
import type { Constraint } from '../../kernel/constraint.js';
import { conjunction } from '../../kernel/goals.js';
import { variablesIn } from '../../kernel/rebuild.js';
import { type Frame, SOLVED, type State, type Stream } from '../../kernel/streams.js';
import { list, type Term, type Variable } from '../../kernel/terms.js';
import { type Cluster, clustersFor } from './reach.js';

export interface Settler extends State {
  /** Whether a last goal may try each value of the answer's variables. If not, hidden ones stay in the answer. */
  readonly mayEnumerate: boolean;
  noteEnumeration(): void;
  dependsOnItself(): boolean;
  record(clustersOf: (shown: Variable[]) => Cluster[]): Stream;
}

/** Runs the last goals that the hidden variables need, and then records the answer. */
export function settle(table: Settler, answer: Term): Stream {
  const shown = new Set(variablesIn(answer));
  const needed = ([...table.finishing] as Constraint[]).filter(
    (constraint) => !constraint.canEnumerate || constraint.unsettled?.(table).some((variable) => !shown.has(variable)),
  );
  // With a domain missing, labelling must wait for the caller to give it.
  const possible = needed.filter(
    ({ canEnumerate, unsettled }) => !canEnumerate || (table.mayEnumerate && unsettled?.(table).every(canEnumerate)),
  );
  const enumerates = possible.some(({ canEnumerate }) => canEnumerate);
  if (enumerates) table.noteEnumeration();

  const finish = (over: Term, resume: () => Stream): Stream => {
    const next: Frame = { next: SOLVED, resume };
    return conjunction(possible.flatMap((constraint) => constraint.finish?.(table, over) ?? [])).start(table, next);
  };
  // A cluster that has passed its last goals, and that the caller cannot affect, has nothing more to say.
  const isChecked = possible.length === needed.length;
  const kept = (open: Variable[]): Cluster[] =>
    isChecked && open.length === 0 ? [] : clustersFor(table, open).filter(({ isLinked }) => isLinked || !isChecked);

  return finish(answer, () => {
    // Recursion could add hidden variables for ever, but they have only so many values.
    const hidden = enumerates ? kept(variablesIn(answer)).flatMap(({ variables }) => variables) : [];
    if (hidden.length <= 1 || !table.dependsOnItself()) return table.record(kept);
    return finish(list(hidden), () => table.record(kept));
  });
}
