import { step } from '../kernel/backlog.js';
import type { Version } from '../kernel/store.js';
import { type Frame, type Merge, type Search, SOLVED, type State, type Stream } from '../kernel/streams.js';
import type { Trial } from '../kernel/trial.js';

/** Prolog's order: all of a merge's first stream, then its second. Suspensions mean nothing here. */
export class DepthFirst implements Search {
  /** The latest merge whose second stream is still to come. `parent` links it to the earlier ones. */
  private choice: Merge | null = null;
  /** The committed choices whose question has no answer yet, innermost last. */
  private readonly trials: Trial[] = [];

  constructor(
    private readonly state: State,
    private stream: Stream,
  ) {}

  next(): Version | 'paused' | 'done' {
    const { state, trials } = this;
    let { stream, choice } = this;
    let questionEnd: Frame | undefined = trials.at(-1)?.barrier;
    let outcome: Version | 'paused' | 'done' | undefined;
    while (outcome === undefined) {
      if (stream.kind !== 'task') {
        if (stream.kind === 'trial') {
          trials.push(stream as Trial);
          questionEnd = stream.barrier;
        }
        stream.parent = choice;
        choice = stream;
        stream = choice.first;
        // The choice may wait long, and must not keep the explored stream alive.
        choice.first = choice.second;
      } else if (stream.frame === null) {
        if (choice === null) outcome = 'done';
        else {
          if (choice.kind === 'trial' && choice === trials.at(-1)) {
            trials.pop();
            questionEnd = trials.at(-1)?.barrier;
          }
          stream = choice.second;
          choice = choice.parent;
        }
      } else if (stream.frame === SOLVED) {
        outcome = stream.version;
        stream = state.proceed(null);
      } else {
        if (stream.frame === questionEnd) {
          const trial = trials.pop() as Trial;
          questionEnd = trials.at(-1)?.barrier;
          trial.second = state.proceed(null);
          if (trial.once) choice = trial.parent;
        }
        if (state.budget.spend()) outcome = 'paused';
        stream = step(state, stream);
      }
    }
    this.stream = stream;
    this.choice = choice;
    return outcome;
  }
}
