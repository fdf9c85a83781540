// Fair search, one tick at a time. This defines the order of answers, which is faster-miniKanren's.
import { interpretCall } from './goals.js';
import { reify } from './reify.js';
import { type Frame, type Goal, Merge, SOLVED, State, type Stream, Task } from './streams.js';
import type { Term, Variable } from './terms.js';

/** The first tick of a stream, with its answer unless it is silent. */
interface Tick {
  readonly answer: Task | null;
  readonly rest: Stream;
}

/** Null if the stream has ended. A branch that reaches `barrier` is an answer. */
function tick(state: State, from: Stream, barrier: Frame): Tick | null {
  let stream = from;
  while (stream.lag === 0) {
    if (stream.kind === 'task') {
      if (stream.frame === null) return null;
      if (stream.frame === barrier) return { answer: stream, rest: new Task(0, null, stream.version) };
      state.restore(stream.version);
      stream = stream.frame.resume(state);
      continue;
    }
    const first = tick(state, stream.first, stream.barrier);
    if (first === null) {
      stream = stream.second;
      continue;
    }
    // The two streams swap at every tick, so neither can starve the other.
    const rest = new Merge(stream.second, first.rest, stream.barrier);
    if (first.answer === null || stream.barrier === barrier) return { answer: first.answer, rest };
    // A conjunction: the answer goes on to the next goal, in turn with the rest of its stream.
    stream = new Merge(first.answer, rest, stream.barrier.next as Frame);
  }
  stream.lag--;
  return { answer: null, rest: stream };
}

/** The values of a variable for which a goal holds, and `undefined` at each silent tick. */
export function* interleave(goalFor: (query: Variable) => Goal): Generator<Term | undefined, void> {
  const state = new State(interpretCall);
  const query = state.newVariable();
  let next = tick(state, goalFor(query).start(state, SOLVED), SOLVED);
  for (; next !== null; next = tick(state, next.rest, SOLVED)) {
    if (next.answer !== null) state.restore(next.answer.version);
    yield next.answer === null ? undefined : reify(query);
  }
}
