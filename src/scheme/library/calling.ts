import type { Goal, State } from '../../kernel/streams.js';
import { Host } from '../../plan/plan.js';
import { everyo } from '../../relations/index.js';
import type { Place } from '../errors.js';
import { constant } from '../expander.js';
import type { Runtime } from '../expressions.js';
import { callOf, evaluateGoal, TOP_LEVEL, within } from '../machine.js';
import type { BuiltinSpec, Context, Value } from '../procedures.js';
import { asList } from './arguments.js';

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

export const callingProcedures: BuiltinSpec[] = [
  {
    usage: '(apply procedure argument … list)',
    help: "Calls the procedure with the arguments and the list's items.",
    *calls([procedure, ...args]) {
      const spread = asList(args.pop() as Value);
      return yield [procedure, args.concat(spread)];
    },
  },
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
