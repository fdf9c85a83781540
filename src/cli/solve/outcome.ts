import { type Analysis, type AnalysisOptions, analysePuzzle } from '../../puzzle/analyse.js';
import { unreadable } from '../../puzzle/english/solve-text.js';
import { type Limits, SearchStopped } from '../../search/limits.js';

/** What the command has to say of one puzzle, whatever went wrong. */
export interface Outcome extends Analysis {
  /** A limit stopped the search. The status is then `unreadable`, since nothing is known of the solutions. */
  stopped?: true;
}

export const EXIT_CODES = { unique: 0, unreadable: 1, multiple: 3, none: 4, stopped: 5 } as const;

export const statusOf = ({ stopped, status }: Outcome): keyof typeof EXIT_CODES => (stopped ? 'stopped' : status);

export function outcomeOfError(error: unknown, limits: Limits): Outcome {
  if (!(error instanceof SearchStopped)) return unreadable(`relato failed on this puzzle: ${error}`);
  const limit =
    error.reason === 'maxSteps' ? `${limits.maxSteps} steps; --max-steps` : `${limits.timeoutMs} ms; --timeout`;
  return { ...unreadable(`the search was stopped at its limit of ${limit} allows more`), stopped: true };
}

export function outcomeOf(text: string, options: AnalysisOptions): Outcome {
  try {
    return analysePuzzle(text, options);
  } catch (error) {
    return outcomeOfError(error, options);
  }
}
