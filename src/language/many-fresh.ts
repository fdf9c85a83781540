import { Conjunction, Fresh } from '../kernel/goals.js';
import type { Goal } from '../kernel/streams.js';
import type { Variable } from '../kernel/terms.js';

const VARIABLES_IN_A_STEP = 2000;
const MOST_VARIABLES = 8_000_000;

/** `Fresh` in as many steps as it takes, so that a run can pause or stop at its own limits meanwhile. */
export function freshInSteps(count: number, body: (variables: Variable[]) => Goal, made: Variable[][] = []): Goal {
  const done = made.length * VARIABLES_IN_A_STEP;
  if (done >= MOST_VARIABLES) {
    throw new RangeError(`fresh makes at most ${MOST_VARIABLES} variables, but was asked for ${count}`);
  }
  if (count - done <= VARIABLES_IN_A_STEP)
    return new Fresh(count - done, done === 0 ? body : (last) => body([...made, last].flat()));
  return new Fresh(VARIABLES_IN_A_STEP, (more) => new Conjunction([freshInSteps(count, body, [...made, more])]));
}
