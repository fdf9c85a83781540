import { type Frame, Merge, type State, type Stream } from '../../kernel/streams.js';
import type { Variable } from '../../kernel/terms.js';
import type { Answers } from './answer-set.js';

/**
 * Goes on with a table's answers from `from` up to `to`, and then with the frame `afterwards`, if any.
 * Only one task holds this frame, so it changes in place.
 */
export class Feed implements Frame {
  constructor(
    private readonly answers: Answers,
    private from: number,
    private readonly to: number,
    private readonly targets: readonly Variable[],
    readonly next: Frame,
    private readonly afterwards: Frame | null,
  ) {}

  resume(state: State): Stream {
    const { answers, from, to, targets, next, afterwards } = this;
    if (from === to) return state.proceed(afterwards);
    state.branch();
    const rest = state.proceed(++this.from === to ? afterwards : this);
    if (!answers.adopt(state, targets, from)) return rest;
    return rest.frame === null ? state.proceed(next) : new Merge(state.proceed(next), rest, next);
  }
}
