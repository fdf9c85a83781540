import type { Allowance } from '../kernel/streams.js';
import { Samples } from './samples.js';

export interface Limits {
  /** Stop after this many steps. A step runs one goal, or one call of a compiled relation. */
  readonly maxSteps?: number;
  /** Stop after searching for this long. Time that a caller spends between answers does not count. */
  readonly timeoutMs?: number;
  /** Stop once this is aborted. Timers and events can abort it only while a query is read with `for await`. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

/** Thrown when a limit stops a search, so that a partial result never looks complete. */
export class SearchStopped<Answer = unknown> extends Error {
  override readonly name = 'SearchStopped';

  constructor(
    message: string,
    readonly reason: 'maxSteps' | 'timeoutMs' | 'signal',
    /** The answers found before the stop. */
    readonly answers: Answer[],
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** The same stop, with its answers in the form that a caller gives them. */
export function withAnswers<Answer>(
  { message, reason, cause }: SearchStopped,
  answers: Answer[],
): SearchStopped<Answer> {
  return new SearchStopped(message, reason, answers, { cause });
}

/** A signal that works out when it is read whether it is aborted, as no timer can run while a search does. */
export function signalWhen(isDue: () => boolean, reason: unknown, outer?: Limits['signal']): Limits['signal'] {
  return {
    get aborted(): boolean {
      return outer?.aborted || isDue();
    },
    get reason(): unknown {
      return outer?.aborted ? outer.reason : reason;
    },
  };
}

/** The reason of a signal that stands for one `timeoutMs` shared by several searches. */
export class TimeUp {
  constructor(readonly timeoutMs: number) {}
}

// Steps may turn slow at any moment, and this many then pass before the clock is read.
// They are primes, as each check takes a sample, which must not fall in step with a loop.
const MOST_STEPS_BETWEEN_CHECKS = 61;
const MOST_STEPS_WHEN_UNWATCHED = 1021;
const FEWEST_SAMPLES = 64;
const PAUSE_EVERY_MS = 1;
const LONGEST_STEP_MS = 8;

/** Counts a search's steps and enforces its limits. */
export class Budget implements Allowance {
  /** The budget of the run that this one is inside. Its limits hold here too. */
  outer: Budget | null = null;
  /** Whether the caller has other things to do at a pause. */
  sharesThread = false;
  /** What to suggest at a timeout. */
  advice = '';
  /** Steps left until the next check. */
  #fuel = 0;
  #granted = 0;
  #stepsAtCheck = 0;
  #checkedAt = performance.now();
  #elapsedMs = 0;
  #msSincePause = 0;
  #samples: Samples | undefined;

  constructor(
    private readonly limits: Limits,
    private readonly answers: unknown[] = [],
  ) {}

  get steps(): number {
    return this.#stepsAtCheck + this.#granted - this.#fuel;
  }

  get isOverdue(): boolean {
    return this.sharesThread && this.#msSincePause > LONGEST_STEP_MS;
  }

  /** Counts one step. True about once a millisecond, when the search should let its caller breathe. */
  spend(): boolean {
    if (--this.#fuel < 0) this.check();
    if (this.#msSincePause < PAUSE_EVERY_MS) return false;
    this.#msSincePause = 0;
    return true;
  }

  /** For a search inside a search: hands on the pause that `spend` has just asked for. */
  pauseAgain(): void {
    this.#msSincePause = PAUSE_EVERY_MS;
  }

  /** Counts one step of work that cannot pause. It leaves the next pause to `spend`. */
  charge(): void {
    if (--this.#fuel < 0) this.check();
  }

  /** Takes back the last step, as it only did work that an earlier one had left. */
  refund(): void {
    this.#fuel++;
  }

  /** Goes on after a wait that does not count as searching. */
  resumeAfter(waitedMs: number): void {
    this.#checkedAt += waitedMs;
    this.check();
  }

  /** Throws if a limit is reached. It first counts `innerSteps`, such as those of a run inside this one. */
  check(innerSteps = 0): void {
    const { maxSteps = Infinity, timeoutMs = Infinity, signal } = this.limits;
    const now = performance.now();
    const sinceCheck = now - this.#checkedAt;
    const isWatched = timeoutMs < Infinity || signal !== undefined || this.outer !== null || this.sharesThread;
    const most = isWatched ? MOST_STEPS_BETWEEN_CHECKS : MOST_STEPS_WHEN_UNWATCHED;
    const pace =
      sinceCheck < 1 ? Math.min(2 * this.#granted + 1, most, 2 + maxSteps / FEWEST_SAMPLES) : this.#granted >> 2;
    const taken = this.#granted - this.#fuel + innerSteps;
    this.#stepsAtCheck += taken;
    this.#granted = this.#fuel = 0;
    this.#elapsedMs += sinceCheck;
    this.#msSincePause += sinceCheck;
    this.#checkedAt = now;
    this.outer?.check(taken);
    if (signal?.aborted) {
      const cause = signal.reason;
      if (cause instanceof TimeUp) this.#stop('timeoutMs', `at its limit of ${cause.timeoutMs} ms`);
      this.#stop('signal', 'by its signal', '', { cause });
    }
    if (this.#stepsAtCheck > maxSteps) this.#stop('maxSteps', `at its limit of ${maxSteps} steps`);
    if (this.#elapsedMs > timeoutMs) this.#stop('timeoutMs', `at its limit of ${timeoutMs} ms`, this.advice);
    this.#granted = this.#fuel = Math.min(pace, maxSteps - this.#stepsAtCheck) | 0;
    if (maxSteps === Infinity && timeoutMs === Infinity && signal === undefined) return;
    this.#samples ??= new Samples();
    this.#samples.takeNext(this.outer === null ? undefined : this.outer.#samples);
  }

  #stop(reason: SearchStopped['reason'], how: string, advice = '', options?: { cause: unknown }): never {
    const busiest = this.#samples?.busiest();
    const where = busiest === undefined ? '' : `, mostly in ${busiest}`;
    throw new SearchStopped(`the search was stopped ${how}${where}${advice}`, reason, this.answers, options);
  }
}
