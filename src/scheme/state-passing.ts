// In other miniKanrens a goal is a procedure of a state, and some programs wrap goals so, as the book's `defrel` does:
// `(lambda (s) (lambda () (goal s)))`. That much works here too, on a state that has nothing to look into.
import { type Goal, GoalFrame } from '../kernel/streams.js';
import { NIL, Pair } from '../kernel/terms.js';
import { CustomGoal } from '../search/custom-goal.js';
import type { RunState } from '../search/state.js';
import { type Place, SchemeError } from './errors.js';
import { callOf, type Expression, type Home, TOP_LEVEL } from './expressions.js';
import { evaluate, within } from './machine.js';
import { Applied, STATE } from './objects.js';
import { brief } from './printer.js';
import { Procedure, type Value } from './procedures.js';

export function goalOfProcedure(procedure: Value, place: Place, home: Home): Goal {
  const streamOf = (maker: Value, args: Expression[]): Goal =>
    new CustomGoal((state, next) => {
      const stream = evaluate(callOf(place, maker, args), TOP_LEVEL, within(state, home));
      if (stream instanceof Procedure) return state.proceed(new GoalFrame(streamOf(stream, []), next), 1);
      if (stream instanceof Applied) return state.proceed(new GoalFrame(inOrderOf(state, stream.goal), next));
      if (stream === false || stream === NIL) return state.proceed(null);
      if (stream === STATE || (stream instanceof Pair && stream.head === STATE && stream.tail === NIL))
        return state.proceed(next);
      throw new SchemeError(
        `expected a goal, but got a procedure that gives ${brief(stream)} (a pair of brackets too few?)`,
        place,
      );
    });
  return streamOf(procedure, [{ kind: 'constant', place, value: STATE }]);
}

const inOrderOf = (state: RunState, goal: Goal): Goal => state.engine.arrange?.(goal, state) ?? goal;
