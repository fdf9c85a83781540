import { type Frame, Goal, type State, type Stream } from '../kernel/streams.js';
import type { Variable } from '../kernel/terms.js';

export const VARIABLES_IN_A_STEP = 2000;
const MOST_VARIABLES = 8_000_000;

/** `Fresh` in many steps, so that a run can pause or stop at its own limits while the variables are made. */
export class ManyFresh extends Goal {
  constructor(
    private readonly count: number,
    private readonly body: (variables: Variable[]) => Goal,
  ) {
    super();
  }

  start(state: State, next: Frame): Stream {
    const { count, body } = this;
    const made: Variable[] = [];
    const making: Frame = {
      next,
      resume() {
        if (made.length === count) return body(made).start(state, next);
        if (made.length >= MOST_VARIABLES) {
          throw new RangeError(`fresh makes at most ${MOST_VARIABLES} variables, but was asked for ${count}`);
        }
        made.push(...state.newVariables(Math.min(VARIABLES_IN_A_STEP, count - made.length)));
        return state.proceed(making);
      },
    };
    return state.proceed(making);
  }
}
