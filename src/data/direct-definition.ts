import type { Definition, Frame, Stream } from '../kernel/streams.js';
import { type Term, walk } from '../kernel/terms.js';
import { argumentsIn, type Code, type Link } from '../search/compile/frames.js';
import { CustomGoal } from '../search/custom-goal.js';
import type { RunState } from '../search/state.js';

/** Makes the stream of a call. It is given the walked arguments, in an array of its own. */
export type Entry = (state: RunState, args: Term[], next: Frame) => Stream;

/** A relation with no body to run. Compiled code enters it without making a goal. */
export function directDefinition(name: string, arity: number, enter: Entry): Definition & Link {
  const code: Code = (state, next, a, b, c, d, e) => {
    // These are the calls of an inner loop, so the usual arities make just one array.
    if (arity === 2) return enter(state as RunState, [walk(a as Term), walk(b as Term)], next);
    if (arity === 3) return enter(state as RunState, [walk(a as Term), walk(b as Term), walk(c as Term)], next);
    return enter(state as RunState, argumentsIn([a, b, c, d, e], arity).map(walk), next);
  };
  return { name, arity, code, body: (args) => new CustomGoal((state, next) => enter(state, args.map(walk), next)) };
}
