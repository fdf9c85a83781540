import { type Frame, Goal, type Stream } from '../kernel/streams.js';
import type { RunState } from './state.js';

/** A goal that makes its stream itself. A plan cannot see into it. */
export class CustomGoal extends Goal {
  constructor(readonly start: (state: RunState, next: Frame) => Stream) {
    super();
  }
}

/** The goal that is made of the state in which the search reaches it. */
export function whenReached(goalFor: (state: RunState) => Goal): Goal {
  return new CustomGoal((state, next) => goalFor(state).start(state, next));
}
