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

const MOST_STEPS_BETWEEN_CHECKS = 1024;

/** Counts a search's steps and enforces its limits. */
export class Budget {
  /** Steps left until the next check. */
  #fuel = 0;
  #granted = 0;
  #stepsAtCheck = 0;
  #checkedAt = performance.now();
  #elapsedMs = 0;

  constructor(
    private readonly limits: Limits,
    private readonly answers: unknown[] = [],
  ) {}

  get steps(): number {
    return this.#stepsAtCheck + this.#granted - this.#fuel;
  }

  /** Counts one step. True about once a millisecond, when the search should let its caller breathe. */
  spend(): boolean {
    if (--this.#fuel >= 0) return false;
    this.check();
    return true;
  }

  /** Counts one step of work that cannot pause. It leaves the next pause to `spend`. */
  charge(): void {
    if (--this.#fuel < -MOST_STEPS_BETWEEN_CHECKS) this.check();
  }

  /** Goes on after a wait that does not count as searching. */
  resumeAfter(waitedMs: number): void {
    this.#checkedAt += waitedMs;
    this.check();
  }

  check(): void {
    const { maxSteps = Infinity, timeoutMs = Infinity, signal } = this.limits;
    const now = performance.now();
    const sinceCheck = now - this.#checkedAt;
    const pace = sinceCheck < 1 ? Math.min(2 * this.#granted + 1, MOST_STEPS_BETWEEN_CHECKS) : this.#granted >> 2;
    this.#stepsAtCheck = this.steps;
    this.#granted = this.#fuel = 0;
    this.#elapsedMs += sinceCheck;
    this.#checkedAt = now;
    if (signal?.aborted) this.#stop('signal', 'by its signal', { cause: signal.reason });
    if (this.#stepsAtCheck > maxSteps) this.#stop('maxSteps', `at its limit of ${maxSteps} steps`);
    if (this.#elapsedMs > timeoutMs) this.#stop('timeoutMs', `at its limit of ${timeoutMs} ms`);
    this.#granted = this.#fuel = Math.min(pace, maxSteps - this.#stepsAtCheck) | 0;
  }

  #stop(reason: SearchStopped['reason'], how: string, options?: { cause: unknown }): never {
    throw new SearchStopped(`the search was stopped ${how}`, reason, this.answers, options);
  }
}
