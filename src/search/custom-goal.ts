import { type Frame, Goal, type Stream } from '../kernel/streams.js';
import type { RunState } from './state.js';

/** A goal that makes its stream itself. A plan cannot see into it. */
export class CustomGoal extends Goal {
  constructor(readonly start: (state: RunState, next: Frame) => Stream) {
    super();
  }
}
