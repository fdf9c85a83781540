import { interpretCall } from '../kernel/goals.js';
import type { Definition, State } from '../kernel/streams.js';
import { itemsOf, list, type Term } from '../kernel/terms.js';
import { reify } from '../language/reified.js';
import type { Engine } from '../search/state.js';
import { WorkingAhead } from '../search/work-ahead.js';
import { unboundSymbol } from './answers.js';
import type { Value } from './procedures.js';

export type Tracer = (call: { name: string; args: Value[] }) => void;

/** An engine that reports every call, so compiles nothing. */
export function tracing(engine: Engine, trace: Tracer): Engine {
  const watch = (state: State, { name, arity }: Definition, args: Term[]): void => {
    if (name !== '') trace({ name, args: itemsOf(reify(state, list(args.slice(0, arity)), unboundSymbol).term) });
  };
  return {
    ...engine,
    // A trace shows the calls in the order of their turns, so the search must not work ahead.
    search: engine.fair ? (state, stream) => new WorkingAhead(state, stream, () => 1) : engine.search,
    call(state, definition, args, next, chain) {
      watch(state, definition, args);
      return interpretCall(state, definition, args, next, chain);
    },
    watch,
  };
}
