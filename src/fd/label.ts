import type { Goal } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { describe, toArgument } from '../language/checks.js';
import type { Var } from '../language/types.js';
import { isRecord } from '../language/values.js';
import { Host } from '../plan/plan.js';
import { variablesIn } from '../plan/rebuild.js';
import { here } from '../plan/trace.js';
import { CustomGoal } from '../search/custom-goal.js';
import { aimOf } from '../search/objective.js';
import { solverOf } from './attachment.js';
import type { Nested } from './constraints.js';
import { Expression, flattened } from './expressions.js';
import { OrderedLabeller } from './labelling/steered.js';
import { WeightedLabeller } from './labelling/weighted.js';
import type { Word } from './words.js';

export interface LabelOptions {
  /**
   * Which variable is next: the one with the `'smallest'` domain, the `'first'` in the list, or, `'weighted'`, one that
   * has often failed. The default is `'smallest'`, but in a search for the best answer `'weighted'`.
   */
  readonly variable?: 'smallest' | 'first' | 'weighted';
  /** Which value is first. Words go in the order of their `within`. */
  readonly value?: 'min' | 'max';
}

export const LABEL_OPTIONS = { variable: ['smallest', 'first', 'weighted'], value: ['min', 'max'] } as const;

function labelling(term: Term, options: LabelOptions): Goal {
  const again: Goal = new CustomGoal((state, next) => {
    const solver = solverOf(state);
    const { variable = aimOf(state)?.isSuspended === false ? 'weighted' : 'smallest', value } = options;
    const steering = { variables: variablesIn(term), value, again };
    return state.proceed(
      variable === 'weighted'
        ? new WeightedLabeller(solver, steering, next)
        : new OrderedLabeller(solver, steering, variable, next),
    );
  });
  return again;
}

/** It labels every variable in the term. A plan keeps host code in its place. */
export function labelGoal(term: Term, options: LabelOptions): Goal {
  return new Host([term], ([variables]) => labelling(variables, options));
}

/**
 * `label(shifts, { value: 'max' })`: tries each value of the variables now, and not at the end of the branch. It must come
 * after their domains.
 */
export function label(variables: Nested<Var<unknown> | number | Word>, options: LabelOptions = {}): Goal {
  if (!isRecord(options))
    throw new TypeError(`label takes an array and options, but its second argument is ${describe(options)}`);
  for (const [name, given] of Object.entries(options)) {
    if (name !== 'variable' && name !== 'value') {
      throw new TypeError(`label has no option ${describe(name)}; the options are variable, value`);
    }
    const allowed: readonly unknown[] = LABEL_OPTIONS[name];
    if (given === undefined || allowed.includes(given)) continue;
    throw new TypeError(
      `label's ${name} must be one of ${allowed.map(describe).join(', ')}, but is ${describe(given)}`,
    );
  }
  const items = Array.isArray(variables) ? flattened(variables) : [variables];
  if (variables === undefined || items.some((item) => item instanceof Expression)) {
    throw new TypeError('label takes variables: to label an expression, name it first with equal');
  }
  return here(labelGoal(toArgument('label', items, 0), { ...options }), 'label', [items]);
}
