// The conditions that users write.
import { Conjunction } from '../kernel/goals.js';
import type { Goal } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { checkArity, toGoal } from '../language/checks.js';
import type { Goals } from '../language/types.js';
import { rebuild } from '../plan/rebuild.js';
import { WILDCARD } from '../plan/templates.js';
import { here } from '../plan/trace.js';
import { Expression, type Operand, type Part, toPart, weighted } from './expressions.js';
import {
  allOf,
  anyOf,
  conditionGoal,
  implication,
  primitiveCondition,
  readConjunction,
  truthIs,
} from './goals/conditions.js';
import { type Normaliser, Statement } from './normalise.js';

/** A statement that `build` makes a primitive condition of. */
export class Condition extends Statement {}

/** A condition that is made of others, and of `parts`. */
class Compound extends Condition {
  constructor(
    readonly members: readonly Goal[],
    readonly combine: (members: Term[], terms: Term[]) => Term,
    parts: readonly Part[] = [],
  ) {
    super(parts, (normaliser) => conditionGoal(termOf(this, normaliser)));
  }
}

function termOf(whole: Compound, normaliser: Normaliser): Term {
  return rebuild<Goal, Term>(whole, {
    open: (goal) =>
      goal instanceof Compound ? [...goal.members] : goal instanceof Conjunction ? [...goal.goals] : null,
    leaf: (goal) =>
      goal instanceof Condition
        ? whereDefined(goal.parts, normaliser, (parts) => primitiveCondition(goal.build(normaliser, parts)) as Term)
        : (primitiveCondition(goal) as Term),
    close: (goal, members) =>
      goal instanceof Compound
        ? whereDefined(goal.parts, normaliser, (parts) => goal.combine(members, normaliser.terms(parts)))
        : allOf(members),
  });
}

/** A condition on an expression that has no value, such as a division by 0, is false, and must not fail the branch. */
function whereDefined(parts: readonly Part[], normaliser: Normaliser, termFor: (parts: readonly Part[]) => Term): Term {
  const isPartial = (part: Part): part is Expression => part instanceof Expression && part.isPartial;
  if (!parts.some(isPartial)) return termFor(parts);
  const guards: Term[] = [];
  const total = rebuild<Part, Part>(weighted(parts), {
    open: (part) => (isPartial(part) ? [...part.formula.parts] : null),
    // A guard uses the part a second time.
    leaf: (part) => (part === WILDCARD ? normaliser.state.newVariable() : part),
    close(part, inner) {
      const { formula } = part as Expression;
      if (formula.kind === 'sum' || formula.standIn === undefined) return new Expression({ ...formula, parts: inner });
      const standIn = formula.standIn(inner);
      const guard = normaliser.compare('=', normaliser.term(standIn), normaliser.term(inner.at(-1) as Part));
      guards.push(primitiveCondition(guard) as Term);
      return new Expression({ ...formula, parts: inner.with(-1, standIn) });
    },
  });
  return allOf([...guards, termFor((total as Expression).formula.parts)]);
}

function toMembers(name: string, args: readonly unknown[]): Goal[] {
  return args.map((arg, at) => {
    const place = `argument ${at + 1} of ${name}`;
    const goal = toGoal(arg, place);
    readConjunction(goal, (part) => {
      if (part instanceof Condition || primitiveCondition(part) !== undefined) return part;
      throw new TypeError(
        `${place} must be a condition: a comparison, within, table, eq or neq of integers or words, reify, implies, either, or an array of those`,
      );
    });
    return goal;
  });
}

/** `reify(less(x, y), bit)`: the bit is 1 if the condition holds, and 0 if it does not. Either may decide the other. */
export function reify(condition: Goals, bit: Operand): Goal;
export function reify(...args: unknown[]): Goal {
  checkArity('reify', 2, args);
  const bit = toPart('argument 2 of reify', args[1]);
  return here(
    new Compound(toMembers('reify', args.slice(0, 1)), ([member], [term]) => truthIs(member, term), [bit]),
    'reify',
    args,
  );
}

/** `implies(equal(roof, 'open'), atLeast(doors, 2))`: if the first condition holds, so does the second. */
export function implies(premise: Goals, consequence: Goals): Goal;
export function implies(...args: unknown[]): Goal {
  checkArity('implies', 2, args);
  return here(new Compound(toMembers('implies', args), implication), 'implies', args);
}

/** `either(less(x, 3), greater(x, 7))`: at least one condition holds. Unlike `conde` it makes no choice. */
export function either(...conditions: Goals[]): Goal {
  return here(new Compound(toMembers('either', conditions), anyOf), 'either', conditions);
}
