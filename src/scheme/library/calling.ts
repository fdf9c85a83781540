import { type Test, testGoal } from '../../constraints/custom.js';
import { conjunction } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { UNDEFINED } from '../../kernel/terms.js';
import { Host } from '../../plan/plan.js';
import { substitute } from '../../plan/rebuild.js';
import { everyo } from '../../relations/index.js';
import { findAnswers } from '../answers.js';
import { Closure } from '../closure.js';
import { type Place, SchemeError } from '../errors.js';
import { callOf, constant, type Runtime, TOP_LEVEL } from '../expressions.js';
import { evaluate, evaluateGoal, within } from '../machine.js';
import { Builtin, type BuiltinSpec, type Context, type Value } from '../procedures.js';
import { acts, asGoal, asProcedure, asSymbol, builds } from './arguments.js';

/** What a procedure makes of a new variable, which has `value` if one is given. */
function goalOfVariable(
  procedure: Value,
  value: Value | undefined,
  state: State,
  context: Context,
  place: Place,
): Goal {
  const variable = state.newVariable();
  variable.value = value;
  const call = callOf(place, procedure, [constant(place, variable)]);
  return evaluateGoal(call, TOP_LEVEL, within(state, (context as Runtime).home));
}

/** A relation made of a procedure that says #t, #f or `'not-yet`. */
function constraintNamed(name: string, procedure: Value, { home }: Runtime, place: Place): Builtin {
  const test: Test = {
    name,
    verdict(terms, state) {
      const values = terms.map((term) => constant(place, substitute(term)));
      const verdict = evaluate(callOf(place, procedure, values), TOP_LEVEL, within(state, home));
      if (verdict !== UNDEFINED) return verdict === Symbol.for('not-yet') ? undefined : verdict !== false;
      throw new SchemeError(`the test of ${name} must say #t, #f or 'not-yet, but gave no value`, place);
    },
  };
  const lambda = procedure instanceof Closure && !procedure.lambda.variadic ? procedure.lambda : null;
  const parameters = lambda ? ' term'.repeat(lambda.required) : ' term …';
  return new Builtin(builds(`(${name}${parameters})`, 'A constraint.', (terms) => testGoal(test, terms)));
}

export const callingProcedures: BuiltinSpec[] = [
  acts(
    '(make-constraint name test)',
    "A relation made of a procedure, which says #t, #f or 'not-yet of its arguments' present values.",
    ([name, test], context, place) =>
      constraintNamed(asSymbol(name).description ?? '', asProcedure(test), context as Runtime, place),
  ),
  acts('(holds? goal …)', 'Whether the goals have an answer together.', (goals, context) => {
    const goal = conjunction(goals.map(asGoal));
    return findAnswers({ count: 0, body: () => goal }, 1, context as Runtime).length > 0;
  }),
  {
    usage: '(call/fresh [name] procedure)',
    help: 'The goal that the procedure makes of a new variable.',
    conduct: 'builds',
    run: (args, context, place) =>
      new Host(args.slice(-1), ([procedure], state) => goalOfVariable(procedure, undefined, state, context, place)),
  },
  {
    usage: '(everyo relation list)',
    help: 'The relation holds for each item of list.',
    conduct: 'builds',
    run: (args, context, place) =>
      new Host(args, ([relation, items]) => {
        const holds = (item: unknown): Goal =>
          new Host([item as Value], ([value], state) => goalOfVariable(relation, value, state, context, place));
        return everyo(holds, items as never);
      }),
  },
];
