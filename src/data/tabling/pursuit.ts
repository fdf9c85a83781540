// The order of a table's answers is free, so its branches run depth first, which is cheapest. Most end within their
// turn. The others are left to the run's own search, which is fair to them.
import { type Merge, SOLVED, type Stream } from '../../kernel/streams.js';
import { step } from '../../search/backlog.js';
import type { RunState, Search } from '../../search/state.js';
import { isTrial } from '../../search/sub-search.js';
import type { Turns } from '../../search/turns.js';

export interface Pursuer extends RunState {
  readonly isComplete: boolean;
  addJob(search: Search): void;
}

/** An error ends only its own branch. */
export function pursue(table: Pursuer, turns: Turns, start: Stream): void {
  let stream: Stream | null = start;
  // The latest merge whose second stream is still to come. Meanwhile its `first` links it to the earlier ones.
  let choice: Merge | null = null;
  try {
    while (!table.isComplete) {
      const current: Stream | null = stream;
      stream = null;
      if (current === null || (current.kind === 'task' && current.frame === null)) {
        if (choice === null) return;
        stream = choice.second;
        choice = choice.first as Merge | null;
      } else if (turns.isOver) {
        stream = current;
        return;
      } else if (current.kind === 'task') {
        turns.charge();
        stream = step(table, current);
      } else if (isTrial(current)) {
        const search = table.engine.search(table, current);
        if (search.next() === 'paused') table.addJob(search);
      } else {
        const merge: Merge = current;
        stream = merge.first;
        merge.first = choice as Merge;
        choice = merge;
      }
    }
  } finally {
    if ((stream !== null || choice !== null) && !table.isComplete) {
      table.addJob(table.engine.search(table, rejoined(stream ?? table.proceed(null), choice)));
    }
  }
}

function rejoined(current: Stream, latestChoice: Merge | null): Stream {
  let stream = current;
  for (let choice = latestChoice; choice !== null; ) {
    const earlier = choice.first as Merge | null;
    choice.first = stream;
    // Its first stream may have gone past the old barrier.
    choice.barrier = SOLVED;
    stream = choice;
    choice = earlier;
  }
  return stream;
}
