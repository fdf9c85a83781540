// Why one goal failed.
import { hypothetically } from '../kernel/disequality.js';
import type { Allowance } from '../kernel/streams.js';
import { isVariable } from '../kernel/terms.js';
import type { RemainingConstraint } from '../language/answers.js';
import { type Accomplice, Hindsight } from './accomplices.js';
import type { Attempt, Mark } from './attempts.js';
import { compares, firstClash } from './clashes.js';
import { goBackTo, type Names } from './values.js';

/**
 * - `clash`: `left` and `right` are the first parts of an equation that differ.
 * - `occurs`: the variable `left` would have to contain itself, as part of `right`.
 * - `constraint`: it goes against the `constraints` that its variables carry. A finite domain shows there as `within`.
 * - `false`: the goal does not hold of its values.
 */
export type Cause = { readonly accomplices: Accomplice[] } & (
  | { readonly kind: 'clash' | 'occurs'; readonly left: unknown; readonly right: unknown }
  | { readonly kind: 'constraint'; readonly constraints: RemainingConstraint[] }
  | { readonly kind: 'false' }
);

/** For a negation, `answer` is where what it denies came true. */
export function causeOf(failed: Attempt, answer: Mark | undefined, names: Names, budget: Allowance): Cause {
  const { subject, entry } = failed;
  const state = goBackTo(answer ?? entry, budget);
  const hindsight = new Hindsight(failed, state, names);
  if (answer !== undefined) return { kind: 'false', accomplices: hindsight.proof(answer) };
  const found = !compares(subject)
    ? []
    : hypothetically(state, (): Cause | Accomplice[] => {
        const { sides } = firstClash(state, subject);
        if (sides === undefined) return hindsight.broken();
        const [a, b] = sides.map(({ part }) => part);
        const [left, right] = (isVariable(b) ? [b, a] : [a, b]).map((part) => names.value(part));
        if (isVariable(a) || isVariable(b)) return { kind: 'occurs', left, right, accomplices: [] };
        return { kind: 'clash', left, right, accomplices: hindsight.sources(sides) };
      });
  if (!Array.isArray(found)) return found;
  const constraints = names.constraintsOn(subject.args, state);
  if (!compares(subject) && constraints.length === 0) return { kind: 'false', accomplices: hindsight.sources() };
  return { kind: 'constraint', constraints, accomplices: found.length > 0 ? found : hindsight.constraints() };
}
