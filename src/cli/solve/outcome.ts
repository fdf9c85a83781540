import { type Analysis, type AnalysisOptions, analyse } from '../../puzzle/analyse.js';
import { unreadable } from '../../puzzle/english/solve-text.js';
import { pageOf } from '../../puzzle/print.js';
import { SearchStopped } from '../../search/limits.js';

/** What the command has to say of one puzzle, whatever went wrong. */
export interface Outcome extends Analysis {
  /** A limit stopped the search. The status is then `unreadable`, since nothing is known of the solutions. */
  stopped?: true;
  /** The web page, if one was asked for and the puzzle could be read. */
  page?: string;
}

export const EXIT_CODES = { unique: 0, unreadable: 1, multiple: 3, none: 4, stopped: 5 } as const;

export const statusOf = ({ stopped, status }: Outcome): keyof typeof EXIT_CODES => (stopped ? 'stopped' : status);

export function outcomeOf(text: string, options: AnalysisOptions, html = false): Outcome {
  try {
    const analysed = analyse(text, options);
    const { analysis, puzzle } = analysed;
    return html && puzzle ? { ...analysis, page: pageOf(analysed, puzzle, false) } : analysis;
  } catch (error) {
    if (!(error instanceof SearchStopped)) return unreadable(`relato failed on this puzzle: ${error}`);
    const limit =
      error.reason === 'maxSteps' ? `${options.maxSteps} steps; --max-steps` : `${options.timeoutMs} ms; --timeout`;
    return { ...unreadable(`the search was stopped at its limit of ${limit} allows more`), stopped: true };
  }
}
