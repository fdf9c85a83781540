import type { Definition, Frame, Stream } from '../kernel/streams.js';
import { type Term, walk } from '../kernel/terms.js';
import type { Link } from '../search/compile/emit.js';
import { argumentsOf, type Code, type CodeFrame } from '../search/compile/runtime.js';
import { CustomGoal } from '../search/custom-goal.js';
import type { RunState } from '../search/state.js';

/** Makes the stream of a call. It is given the walked arguments, in an array of its own. */
export type Entry = (state: RunState, args: Term[], next: Frame) => Stream;

/** These are the calls of an inner loop, so the usual arities make just one array. */
function walkedArguments(frame: CodeFrame, arity: number): Term[] {
  const { a, b, c } = frame as unknown as Record<string, Term>;
  if (arity === 2) return [walk(a), walk(b)];
  return arity === 3 ? [walk(a), walk(b), walk(c)] : argumentsOf(frame, arity).map(walk);
}

/** A relation with no body to run. Compiled code enters it without making a goal. */
export function directDefinition(name: string, arity: number, enter: Entry): Definition & Link {
  const code: Code = (state, frame) => enter(state as RunState, walkedArguments(frame, arity), frame.next);
  return { name, arity, code, body: (args) => new CustomGoal((state, next) => enter(state, args.map(walk), next)) };
}
