// Goals made of goals, under their names in both editions of The Reasoned Schemer.

import { commit } from '../../control/commit.js';
import { negation } from '../../control/negation.js';
import { conjunction, Disjunction, SUCCEED, Suspension } from '../../kernel/goals.js';
import type { Goal } from '../../kernel/streams.js';
import { Control } from '../../plan/plan.js';
import type { BuiltinSpec } from '../procedures.js';
import { asGoal, builds } from './arguments.js';

/** `(conde (goal) ((anyo goal)))` */
function repeated([goal]: readonly Goal[]): Goal {
  return new Suspension(new Disjunction([goal, new Control([goal], repeated)]));
}

export function combinator(usage: string, help: string, combine: (goals: Goal[]) => Goal): BuiltinSpec {
  return { ...builds(usage, help, (goals) => combine(goals.map(asGoal))), goalCount: Infinity };
}

export const combinators: BuiltinSpec[] = [
  combinator('(conj goal …)', 'All the goals hold.', conjunction),
  combinator('(disj goal …)', 'Any one of the goals holds.', (goals) => new Disjunction(goals)),
  combinator('(conj2 first second)', 'Both goals hold.', conjunction),
  combinator('(disj2 first second)', 'Either goal holds.', (goals) => new Disjunction(goals)),
  combinator('(all goal …)', 'All the goals hold.', conjunction),
  combinator('(alli goal …)', 'All the goals hold.', conjunction),
  combinator(
    '(noto goal …)',
    'The goals have no answer together. It waits while that depends on a variable from outside.',
    (goals) => negation(conjunction(goals)),
  ),
  combinator('(anyo goal)', 'The answers of the goal, over and over.', repeated),
  combinator('(onceo goal)', 'Only the first answer of the goal. Not relational.', (goals) => commit([goals], true)),
  combinator('(once goal)', 'Only the first answer of the goal. Not relational.', (goals) => commit([goals], true)),
  combinator(
    '(ifte question then otherwise)',
    'A conda of two clauses. Not relational.',
    ([question, then, otherwise]) =>
      commit(
        [
          [question, then],
          [SUCCEED, otherwise],
        ],
        false,
      ),
  ),
];
