import { Fresh } from '../../kernel/goals.js';
import type { Term } from '../../kernel/terms.js';
import { everyo } from '../../relations/index.js';
import { constant } from '../expander.js';
import type { Runtime } from '../expressions.js';
import { callOf, evaluateGoal, TOP_LEVEL, within } from '../machine.js';
import type { BuiltinSpec, Value } from '../procedures.js';
import { asList } from './arguments.js';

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
      new Fresh(1, ([variable], state) => {
        const call = callOf(place, args[args.length - 1], [constant(place, variable)]);
        return evaluateGoal(call, TOP_LEVEL, within(state, context as Runtime));
      }),
  },
  {
    usage: '(everyo relation list)',
    help: 'The relation holds for each item of list.',
    conduct: 'builds',
    run: ([relation, items], context, place) =>
      everyo((item) => {
        const call = callOf(place, relation, [constant(place, item as Term)]);
        return new Fresh(0, (_none, state) => evaluateGoal(call, TOP_LEVEL, within(state, context as Runtime)));
      }, items as never),
  },
];
