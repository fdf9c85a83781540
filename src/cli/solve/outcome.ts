import { type Limits, SearchStopped } from '../../kernel/limits.js';
import { solveText, type TextResult } from '../../puzzle/english/solve-text.js';

/** What the command has to say of one puzzle, whatever went wrong. */
export interface Outcome extends TextResult {
  /** A limit stopped the search. The status is then `unreadable`, since nothing is known of the solutions. */
  stopped?: true;
}

export const EXIT_CODES = { unique: 0, unreadable: 1, multiple: 3, none: 4, stopped: 5 } as const;

export function refusal(reason: string): Outcome {
  return {
    status: 'unreadable',
    categories: [],
    solutions: [],
    readings: [],
    warnings: [reason],
    answers: [],
    order: 'none',
  };
}

/** One clock for the whole puzzle, which may take a search for each way of reading it. */
function deadline(timeoutMs = Infinity): Limits['signal'] {
  const end = performance.now() + timeoutMs;
  return {
    get aborted(): boolean {
      return performance.now() > end;
    },
  };
}

export function outcomeOf(text: string, limits: Limits): Outcome {
  try {
    return solveText(text, { maxSteps: limits.maxSteps, signal: deadline(limits.timeoutMs) });
  } catch (error) {
    if (!(error instanceof SearchStopped)) return refusal(`relato failed on this puzzle: ${error}`);
    const limit =
      error.reason === 'maxSteps' ? `${limits.maxSteps} steps; --max-steps` : `${limits.timeoutMs} ms; --timeout`;
    return { ...refusal(`the search was stopped at its limit of ${limit} allows more`), stopped: true };
  }
}
