// The end of a branch in a table: what becomes of the constraints on variables that its answer does not show.

import { type Constraint, finishing } from '../../kernel/constraint.js';
import { type Call, conjunction } from '../../kernel/goals.js';
import { type Frame, SOLVED, type State, type Stream } from '../../kernel/streams.js';
import { list, type Term, type Variable } from '../../kernel/terms.js';
import { variablesIn } from '../../plan/rebuild.js';
import { type Cluster, clustersFor } from '../../search/reach.js';
import { inFinishingOrder } from '../../search/sub-search.js';
import { leaveWaitsToCaller } from './conditional.js';

/** Trying this many values for an answer takes long, where its caller may need only a few. */
const MANY_CHOICES = 500_000;

export interface Settler extends State {
  readonly tables: { readonly isGeneral: boolean; hasEnumeratedMany: boolean };
  /** The tabled relation, called on the table's own variables. */
  readonly ownCall: Call;
  readonly relation: { readonly ranking: { readonly position: number } | null };
  dependsOnItself(): boolean;
  /** With `isChecked`, a ground answer has no clusters. */
  record(clustersOf: (shown: Variable[]) => Cluster[], isChecked: boolean): void;
}

/** Runs the last goals that the hidden variables need, and then records the answer. */
export function settle(table: Settler, answer: Term): Stream {
  const shown = new Set(variablesIn(answer));
  // Only values can be ranked, so such a table labels even an answer that hides nothing.
  const rankedAt = table.relation.ranking?.position;
  const needsValue = (variable: Variable): boolean => rankedAt !== undefined || !shown.has(variable);
  const needed = inFinishingOrder(table.kept(finishing)).filter(
    ({ choices, unsettled }) => !choices || unsettled?.(table).some(needsValue),
  );
  const possible = needed.filter((constraint) => mayFinish(table, constraint, shown));
  const enumerates = possible.some(({ choices }) => choices);

  const finish = (over: Term, resume: () => Stream): Stream => {
    const next: Frame = { next: SOLVED, resume };
    return conjunction(possible.flatMap((constraint) => constraint.finish?.(table, over) ?? [])).start(table, next);
  };
  // A cluster that has passed its last goals, and that the caller cannot affect, has nothing more to say.
  const isChecked = possible.length === needed.length;
  const kept = (open: Variable[]): Cluster[] =>
    isChecked && open.length === 0 ? [] : clustersFor(table, open).filter(({ isLinked }) => isLinked || !isChecked);
  const record = (): Stream => {
    table.record(kept, isChecked);
    return table.proceed(null);
  };

  return finish(answer, () => {
    leaveWaitsToCaller(table, table.ownCall, rankedAt);
    // Recursion could add hidden variables for ever, but they have only so many values.
    const hidden = enumerates ? kept(variablesIn(answer)).flatMap(({ variables }) => variables) : [];
    if (hidden.length <= 1 || !table.dependsOnItself()) return record();
    return finish(list(hidden), record);
  });
}

function mayFinish(table: Settler, { choices, unsettled }: Constraint<unknown>, shown: ReadonlySet<Variable>): boolean {
  if (!choices) return true;
  const open = [...new Set(unsettled?.(table))];
  // With a domain missing, labelling must wait for the caller to give it.
  if (open.some((variable) => choices(variable) === Infinity)) return false;
  const count = open.reduce((product, variable) => (shown.has(variable) ? product * choices(variable) : product), 1);
  if (count < MANY_CHOICES) return true;
  table.tables.hasEnumeratedMany = true;
  return table.tables.isGeneral;
}
