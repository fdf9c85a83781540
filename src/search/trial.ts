import { type Frame, Merge, type Stream } from '../kernel/streams.js';

/** The ticks of `first` if it has an answer (only up to that one, if `once`), and otherwise those of `second` too. */
export class Trial extends Merge {
  constructor(
    first: Stream,
    second: Stream,
    barrier: Frame,
    readonly once: boolean,
  ) {
    super(first, second, barrier);
  }

  /** Takes back its first stream, explored up to `horizon`, and gives way to the chosen one if that is now known. */
  fold(first: Stream, horizon: number): Stream {
    const silent = first.lag >= horizon;
    this.lag += first.lag;
    first.lag = 0;
    this.first = first;
    if (silent) return this;
    const failed = first.kind === 'task' && first.frame === null;
    const chosen = failed ? this.second : this.once && first.kind !== 'task' ? first.first : first;
    chosen.lag += this.lag;
    return chosen;
  }
}

/** On the hot paths this beats `instanceof`. */
export function isTrial(node: Merge): node is Trial {
  return node.constructor !== Merge;
}
