// A search can pause only between steps, so a long step puts off the rest of its work. That takes no turn, and no
// branch counts as an answer before it is done, so the answers and their order stay the same. A goal that a
// binding wakes is put off in the same way, as a constraint cannot search.

import { propagate } from '../kernel/constraint.js';
import { conjunction, Fresh, Primitive } from '../kernel/goals.js';
import { type Frame, type Goal, GoalFrame, type State, type Stream, Task } from '../kernel/streams.js';
import { sampleFrame, sampling } from './samples.js';
import { RunState } from './state.js';

/** Runs one step of a task that has not failed. */
export function step(state: RunState, task: Task): Stream {
  if (sampling.due !== null) sampleFrame(task.frame as Frame);
  state.restore(task.version);
  return withBacklog(state, (task.frame as Frame).resume(state));
}

/** A step's new stream, in which each branch starts with what it has put off. */
export function withBacklog(state: RunState, stream: Stream): Stream {
  if (!state.hasPutOff) return stream;
  state.hasPutOff = false;
  return catchingUp(stream);
}

const CATCH_UP = /* @__PURE__ */ new Fresh(0, (_none, state) => conjunction(takeBacklog(state as RunState)));

function catchingUp(stream: Stream): Stream {
  if (stream.kind === 'task')
    return new Task(stream.lag, stream.frame && new GoalFrame(CATCH_UP, stream.frame), stream.version);
  stream.first = catchingUp(stream.first);
  stream.second = catchingUp(stream.second);
  return stream;
}

/** Oldest first. The caller must do it. */
export function takeBacklog(state: RunState): Goal[] {
  const goals = state.backlog.since();
  state.backlog.clear();
  return goals;
}

/** `propagate`, for a caller that must know the outcome now. Woken goals stay in the backlog. */
export function propagateFully(state: State): boolean {
  if (!propagate(state)) return false;
  if (!(state instanceof RunState)) return true;
  const woken: Goal[] = [];
  while (state.backlog.latest !== null) {
    if (!takeBacklog(state).every((goal) => (goal instanceof Primitive ? goal.holds(state) : woken.push(goal))))
      return false;
  }
  return woken.every((goal) => state.putOff(goal));
}
