import type { Goal } from '../../kernel/streams.js';
import type { Closure } from '../../scheme/closure.js';
import { TOP_LEVEL } from '../../scheme/expressions.js';
import { expectName, nameOf } from '../../scheme/identifiers.js';
import { evaluate } from '../../scheme/machine.js';
import { queryOver } from '../../scheme/open-query.js';
import type { Value } from '../../scheme/procedures.js';
import type { OpenQuery, Session, Settings } from '../../scheme/session.js';
import { atomAt, listAt, type Syntax } from '../../scheme/syntax.js';

export interface OpenRun {
  readonly query: OpenQuery;
  /** How many answers it asks for. */
  readonly count: number;
}

/**
 * `(run 3 (q) goal …)` or `(run* (q) goal …)` as a query, whose answers can be shown as they come and then continued.
 * Anything else, such as a run with a computed count or a faulty one, is left to be evaluated as it stands.
 */
export function openRun(form: Syntax, session: Session, settings: Settings): OpenRun | undefined {
  const [head, ...operands] = form.items ?? [];
  const keyword = head && nameOf(head);
  if (keyword !== 'run' && keyword !== 'run*') return undefined;
  const count = keyword === 'run' ? operands.shift()?.value : Number.MAX_SAFE_INTEGER;
  const [header, ...goals] = operands;
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 1 || goals.length === 0) return undefined;
  const names = header.items ?? [header];
  const isRedefined = (name: string): boolean =>
    session.globals.get(name).claimed || names.some((variable) => nameOf(variable) === name);
  if (form.tail || header.tail || names.length === 0 || [keyword, 'lambda', 'fresh'].some(isRedefined))
    return undefined;

  const word = (name: string): Syntax => atomAt(head, Symbol.for(name));
  const group = (items: readonly Syntax[]): Syntax => listAt(form, items);
  const relation = group([word('lambda'), group(names), group([word('fresh'), group([]), ...goals])]);
  const { lambda } = session.execute(relation, settings).value as Closure;
  const runtime = session.runtime(settings);
  const body = (values: Value[]): Goal => evaluate(lambda.body, { values, parent: TOP_LEVEL }, runtime) as Goal;
  return { query: queryOver(names.map(expectName), lambda.body, body, runtime, form), count };
}
