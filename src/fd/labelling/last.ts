import { conjunction, Primitive } from '../../kernel/goals.js';
import type { Goal } from '../../kernel/streams.js';
import { isVariable, type Term, type Variable, walk } from '../../kernel/terms.js';
import { variablesIn } from '../../plan/rebuild.js';
import { CustomGoal } from '../../search/custom-goal.js';
import { type Aim, aimOf } from '../../search/objective.js';
import { cellOf, domainOf } from '../cell.js';
import { Domain } from '../domain.js';
import type { Solver } from '../solver.js';
import { AnswerLabeller } from './answers.js';
import { WeightedLabeller } from './weighted.js';

const SAFE = /* @__PURE__ */ Domain.between(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The last goal of a branch. `outer` has the variables of an enclosing run that bear on its answer. */
export function lastLabelling(solver: Solver, answer: Term, outer: readonly Variable[]): Goal {
  const goal: Goal = new CustomGoal((state, next) => {
    for (const variable of outer) if (cellOf(variable) !== null) solver.enrolled.add(variable);
    if (solver.enrolled.latest === null) return state.proceed(next);
    const aim = aimOf(state);
    const first = aim && towardsBest(solver, answer, aim, goal);
    if (first) return conjunction([first, goal]).start(state, next);
    return state.proceed(new AnswerLabeller(solver, answer, new Set(outer), next));
  });
  return goal;
}

/** Only the best answer counts, so every variable may be labelled in any order. Null once none is left that can be. */
function towardsBest(solver: Solver, answer: Term, aim: Aim, again: Goal): Goal | null {
  const cost = walk(aim.cost);
  const { min, max, isFinite: hasDomain, isUnsafe } = domainOf(cost);
  // A cost that can only get worse without end needs no bound on that side.
  if (isVariable(cost) && !hasDomain && !isUnsafe && Number.isFinite(aim.objective.isLeast ? min : max)) {
    return new Primitive(() => solver.confine(cost, SAFE));
  }
  const open = new Set([...variablesIn(answer), ...solver.openSince(null)]);
  const variables = [...open].filter((variable) => domainOf(variable).isFinite);
  if (variables.length > 0) {
    return new CustomGoal((state, next) => state.proceed(new WeightedLabeller(solver, { variables, again }, next)));
  }
  if (isVariable(cost) && !isUnsafe) throw aim.objective.unbounded();
  return null;
}
