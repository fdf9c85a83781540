import type { AnalysisOptions } from '../../puzzle/analyse.js';
import { unreadable } from '../../puzzle/english/solve-text.js';
import { escapeControls } from '../../puzzle/table.js';
import { readProse } from '../files.js';
import { complain, print, printable, printLine } from '../output.js';
import { EXIT_CODES, type Outcome, outcomeOf, statusOf } from '../solve/outcome.js';
import { printOutcome } from '../solve/print.js';
import { Progress } from '../solve/progress.js';
import { recordsOf } from '../solve/records.js';

const printJson = (value: object): void => printLine(escapeControls(JSON.stringify(value)));

function outcomeOfFile(path: string, options: AnalysisOptions, html?: boolean): Outcome {
  try {
    const { text, warnings } = readProse(path);
    const outcome = outcomeOf(text, options, html);
    return { ...outcome, warnings: [...outcome.warnings, ...warnings] };
  } catch (error) {
    return unreadable((error as Error).message);
  }
}

/** Solves and prints one puzzle. Gives the exit code. */
export function solveFile(path: string, options: AnalysisOptions, format: { json?: boolean; html?: boolean }): number {
  const outcome = outcomeOfFile(path, options, format.html);
  if (outcome.page !== undefined) {
    print(outcome.page);
    for (const warning of outcome.warnings) complain(`relato: ${printable(warning)}`);
  } else if (format.json) printJson(outcome);
  else printOutcome(outcome, options);
  return EXIT_CODES[statusOf(outcome)];
}

/** Prints each result before it reads on, so a slow reader slows the batch. Gives the exit code. */
export function solveBatch(path: string, options: AnalysisOptions): number {
  const progress = new Progress();
  let exitCode = 0;
  for (const record of recordsOf(path)) {
    const { id, line } = record;
    const outcome =
      'text' in record
        ? outcomeOf(record.text, options)
        : { line, ...unreadable(`line ${line} of the batch: ${record.fault}`) };
    if ('fault' in record) exitCode = EXIT_CODES.unreadable;
    progress.add(statusOf(outcome), () => printJson({ id, ...outcome }));
  }
  progress.finish();
  return exitCode;
}
