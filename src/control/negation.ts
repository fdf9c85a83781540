import { disunify } from '../kernel/disequality.js';
import { Call, conjunction, FAIL, Fresh, Primitive, SUCCEED } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { list, type Term, type Variable } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { checkArity, parameterCount, toGoal } from '../language/checks.js';
import type { Goals, Untyped } from '../language/types.js';
import { Control } from '../plan/plan.js';
import { UNNAMED } from '../plan/rule.js';
import { HAS_WILDCARD, replaceVariables } from '../plan/templates.js';
import { here } from '../plan/trace.js';
import { whenReached } from '../search/custom-goal.js';
import type { Body } from '../search/run.js';
import type { WaitingGoal } from '../search/waits.js';
import { inquire } from './inquiring.js';
import type { Listener } from './inquiry.js';
import { someGoalOn, waitFor } from './waiting.js';

/** A call or an equation as its name and arguments, or null for any other goal. */
function spelling(goal: Goal): [string, ...Term[]] | null {
  if (goal instanceof Call) {
    const { name, arity } = goal.definition;
    return name === '' ? null : [name === UNNAMED ? 'relation' : name, ...goal.args.slice(0, arity)];
  }
  if (!(goal instanceof Primitive && (goal.operation === unify || goal.operation === disunify))) return null;
  return [goal.operation === unify ? '==' : '=/=', goal.left, goal.right];
}

class Negation implements WaitingGoal {
  readonly kind = 'not';

  constructor(
    private readonly goal: Goal,
    readonly id: number,
  ) {}

  shown(variables: readonly Variable[], state: State): Term {
    const [name, ...args] = spelling(this.goal) ?? [];
    if (name === undefined) return someGoalOn(variables);
    const isWildcard = (owner: number): boolean => owner === HAS_WILDCARD;
    return state.instantiate(replaceVariables(list([Symbol.for(name), ...args]), isWildcard, () => Symbol.for('_')));
  }

  retry(isLastTry: boolean): Goal {
    return inquire({
      goal: this.goal,
      isLastTry,
      listen,
      waitFor: (variables) => waitFor(variables, this, isLastTry),
    });
  }
}

function listen(): Listener {
  let verdict = SUCCEED;
  return {
    isEnough() {
      verdict = FAIL;
      return true;
    },
    verdict: () => verdict,
  };
}

export function negation(goal: Goal): Goal {
  const combine = ([part]: readonly Goal[]): Goal =>
    whenReached((state) => new Negation(part, state.nextId++).retry(false));
  return new Control([goal], combine, 'denies');
}

/**
 * `not(membero(x, [1, 2]))`: the goal has no answer. Variables made inside it, by `fresh` or `_`, are its own. While the
 * outcome depends on a variable from outside, it waits, so it may be written before the goal that binds that.
 */
export function not(goal: Goals): Goal;
export function not(...args: unknown[]): Goal {
  checkArity('not', 1, args);
  return here(negation(toGoal(args[0], "not's argument")));
}

/** `forall((x) => membero(x, xs), (x) => numbero(x))`: the goal holds for each answer of the condition. It waits as `not` does. */
export function forall<Types extends unknown[] = Untyped[]>(condition: Body<Types>, goal: Body<Types>): Goal;
export function forall(...args: Body<Untyped[]>[]): Goal {
  checkArity('forall', 2, args);
  const [condition, goal] = args;
  const [count, used] = args.map((callback) => parameterCount('forall', callback));
  if (used > count) throw new TypeError(`forall's goal has ${used} parameters, but its condition has only ${count}`);
  const counterexample = (variables: Untyped[]): Goal =>
    conjunction([
      toGoal(condition(...variables), "the result of forall's condition"),
      negation(toGoal(goal(...variables), "the result of forall's goal")),
    ]);
  return here(negation(new Fresh(count, counterexample)), 'forall');
}
