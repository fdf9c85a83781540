import { attach, attachments, type Constraint, type Restated } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { isVariable, itemsOf, list, type Term, walk } from '../kernel/terms.js';
import { TermKeys } from '../language/term-keys.js';
import { variablesIn } from '../plan/rebuild.js';
import { refuseWitnesses } from './witnesses.js';

export interface Test {
  readonly name: string;
  /** Undefined for "not yet". */
  verdict(args: Term[], state: State): boolean | undefined;
}

/** Runs the test, and if it cannot tell yet, hangs the goal on the variables of `news` that lack it. */
function check(state: State, goal: Restated, news: Term): boolean {
  const test = goal.left as Test;
  state.budget.charge();
  refuseWitnesses(state, [goal.right]);
  const verdict = test.verdict(itemsOf(goal.right), state);
  if (verdict !== undefined) return verdict;
  const open = variablesIn(news);
  if (open.length === 0 && variablesIn(goal.right).length === 0) {
    throw new TypeError(
      `the test of ${test.name} said "not yet" of values with no unbound part (is a return missing?)`,
    );
  }
  for (const variable of open) {
    if (news === goal.right || !attachments(variable).some(({ data }) => data === goal))
      attach(state, variable, custom, goal);
  }
  return true;
}

function post(state: State, test: Term, args: Term): boolean {
  return check(state, { operation: post, left: test, right: args }, args);
}

const isUndecided = ({ left, right }: Restated, state: State): boolean =>
  (left as Test).verdict(itemsOf(right), state) === undefined;

const custom: Constraint<Restated> = {
  wake: check,
  restate: (_variable, goal, state) => (isUndecided(goal, state) ? [goal] : []),
  residue(state, carried, answer) {
    const goals = [...new Set([...carried.values()].flat())].filter((goal) => isUndecided(goal, state));
    const keys = new TermKeys();
    const residues = goals.map(({ left, right }) => {
      const args = itemsOf(right);
      return {
        kind: (left as Test).name,
        rank: 7,
        term: answer.name(args.length === 1 && isVariable(walk(args[0])) ? args[0] : right),
      };
    });
    const byKey = new Map(residues.map((residue) => [keys.keyOf(list([residue.kind, residue.term])), residue]));
    for (const residue of byKey.values()) answer.print(residue);
  },
};

export function testGoal(test: Test, args: readonly Term[]): Goal {
  return new Primitive(post, test, list(args));
}
