import type { Version } from '../kernel/store.js';
import { type Frame, type Merge, SOLVED, type Stream } from '../kernel/streams.js';
import { step } from './backlog.js';
import type { RunState, Search } from './state.js';
import { isTrial, type Trial } from './sub-search.js';

/** Prolog's order: all of a merge's first stream, then its second. Suspensions mean nothing here. */
export class DepthFirst implements Search {
  /** The latest merge whose second stream is still to come. Its `first` now links it to the earlier ones. */
  #choice: Merge | null = null;
  /** The committed choices whose question has no answer yet, innermost last. */
  readonly #trials: Trial[] = [];

  constructor(
    private readonly state: RunState,
    private stream: Stream,
  ) {}

  next(): Version | 'paused' | 'done' {
    const { state } = this;
    const trials = this.#trials;
    let { stream } = this;
    let choice = this.#choice;
    let questionEnd: Frame | undefined = trials.at(-1)?.barrier;
    let outcome: Version | 'paused' | 'done' | undefined;
    while (outcome === undefined) {
      if (stream.kind !== 'task') {
        if (isTrial(stream)) {
          trials.push(stream);
          questionEnd = stream.barrier;
        }
        const node: Merge = stream;
        stream = node.first;
        node.first = choice as Merge;
        choice = node;
      } else if (stream.frame === null) {
        if (choice === null) outcome = 'done';
        else {
          if (isTrial(choice) && choice === trials.at(-1)) {
            trials.pop();
            questionEnd = trials.at(-1)?.barrier;
          }
          stream = choice.second;
          choice = choice.first as Merge | null;
        }
      } else if (stream.frame === SOLVED) {
        outcome = stream.version;
        stream = state.proceed(null);
      } else {
        if (stream.frame === questionEnd) {
          const trial = trials.pop() as Trial;
          questionEnd = trials.at(-1)?.barrier;
          trial.second = state.proceed(null);
          if (trial.once) choice = trial.first as Merge | null;
        }
        if (state.budget.spend()) outcome = 'paused';
        stream = step(state, stream);
      }
    }
    this.stream = stream;
    this.#choice = choice;
    return outcome;
  }
}
