import { conjunction, FAIL, SUCCEED, Suspension } from '../kernel/goals.js';
import { type Goal, GoalFrame } from '../kernel/streams.js';
import { checkArity, toGoal } from '../language/checks.js';
import type { Goals } from '../language/types.js';
import { Control } from '../plan/plan.js';
import { here } from '../plan/trace.js';
import { CustomGoal } from '../search/custom-goal.js';
import { aimOf, noteLooking, setAim } from '../search/objective.js';
import { SubSearch, Trial } from '../search/sub-search.js';
import { inquiryAt } from './inquiring.js';

/** Tries the clauses from part `from` on. Each is two parts: its question, and what follows that. */
function tryInTurn(parts: readonly Goal[], once: boolean, from = 0): Goal {
  return new CustomGoal((state, next) => {
    const question = parts[from] ?? FAIL;
    const then = new GoalFrame(parts[from + 1] ?? SUCCEED, next);
    const otherwise = from + 2 < parts.length ? new GoalFrame(tryInTurn(parts, once, from + 2), next) : null;
    const aim = aimOf(state);
    const search = new SubSearch(state, then, () => {
      // A negation cannot rest on a choice that other values from outside would change.
      inquiryAt(state)?.requireUntouched();
      if (aim) setAim(state, aim);
      return null;
    });
    const second = state.proceed(otherwise);
    if (aim) {
      noteLooking(state);
      aim.objective.hasCut ||= once;
      setAim(state, { ...aim, isSuspended: true });
    }
    return new Trial(search.streamOf(state, question), second, search, once);
  });
}

const withAllAnswers = (parts: readonly Goal[]): Goal => tryInTurn(parts, false);
const withFirstAnswer = (parts: readonly Goal[]): Goal => tryInTurn(parts, true);

export function isCommitment(goal: Goal): goal is Control {
  return goal instanceof Control && (goal.combine === withAllAnswers || goal.combine === withFirstAnswer);
}

export function commit(clauses: readonly (readonly Goal[])[], once: boolean): Goal {
  const parts = clauses.flatMap(([question = SUCCEED, ...others]) => [question, conjunction(others)]);
  return new Suspension(once ? new Control(parts, withFirstAnswer, 'cuts') : new Control(parts, withAllAnswers));
}

function readClauses(name: string, clauses: readonly Goals[]): Goal[][] {
  return clauses.map((clause, at) => {
    const place = `clause ${at + 1} of ${name}`;
    if (!Array.isArray(clause)) return [toGoal(clause, place)];
    return Array.from(clause, (goal, item) => toGoal(goal, `item ${item + 1} of ${place}`));
  });
}

/**
 * `conda([question, then], otherwise)`: only the first clause whose first goal succeeds, with all that goal's answers.
 * Not relational: the result depends on what is bound when it runs.
 */
export function conda(...clauses: Goals[]): Goal {
  return here(commit(readClauses('conda', clauses), false));
}

/** `condu([question, then], otherwise)`: `conda` with only the first answer of the question. Not relational. */
export function condu(...clauses: Goals[]): Goal {
  return here(commit(readClauses('condu', clauses), true));
}

/** `onceo(membero(q, [1, 2]))` gives `1`: the first answer of a goal. Not relational. */
export function onceo(goal: Goals): Goal;
export function onceo(...args: unknown[]): Goal {
  checkArity('onceo', 1, args);
  return here(commit([[toGoal(args[0], "onceo's argument")]], true));
}
