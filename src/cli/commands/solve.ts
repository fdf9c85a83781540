import type { AnalysisOptions } from '../../puzzle/analyse.js';
import { puzzleToHtml } from '../../puzzle/print.js';
import { decodeProse } from '../encoding.js';
import { readDecoded } from '../files.js';
import { complain, print, printable, printJson } from '../output.js';
import { EXIT_CODES, type Outcome, outcomeOf, outcomeOfError, refusal } from '../solve/outcome.js';
import { printOutcome } from '../solve/print.js';
import { Progress } from '../solve/progress.js';
import { recordsOf } from '../solve/records.js';

function readPuzzle(path: string): { text: string; warnings: string[] } | Outcome {
  try {
    return readDecoded(path, decodeProse);
  } catch (error) {
    return refusal((error as Error).message);
  }
}

function report(outcome: Outcome, options: AnalysisOptions, json?: boolean): number {
  if (json) printJson(outcome);
  else printOutcome(outcome, options);
  return EXIT_CODES[outcome.stopped ? 'stopped' : outcome.status];
}

/** Solves and prints one puzzle. Gives the exit code. */
export function solveFile(
  path: string,
  options: AnalysisOptions,
  { json, html }: { json?: boolean; html?: boolean },
): number {
  const file = readPuzzle(path);
  if ('status' in file) return report(file, options, json);
  const outcome = outcomeOf(file.text, options);
  if (!html || outcome.status === 'unreadable')
    return report({ ...outcome, warnings: [...outcome.warnings, ...file.warnings] }, options, json);
  try {
    print(puzzleToHtml(file.text, options));
  } catch (error) {
    return report(outcomeOfError(error, options), options);
  }
  for (const warning of [...outcome.warnings, ...file.warnings]) complain(`relato: ${printable(warning)}`);
  return EXIT_CODES[outcome.status];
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
        : { line, ...refusal(`line ${line} of the batch: ${record.fault}`) };
    if ('fault' in record) exitCode = EXIT_CODES.unreadable;
    progress.add(outcome.stopped ? 'stopped' : outcome.status, () => printJson({ id, ...outcome }));
  }
  progress.finish();
  return exitCode;
}
