import { type AnalysisOptions, analyse } from '../../puzzle/analyse.js';
import { unreadable } from '../../puzzle/english/solve-text.js';
import { pageOf } from '../../puzzle/print.js';
import { escapeControls } from '../../puzzle/table.js';
import type { Prose } from '../encoding.js';
import { readProse } from '../files.js';
import { complain, print, printable, printLine } from '../output.js';
import { EXIT_CODES, type Outcome, outcomeOf, outcomeOfError, statusOf } from '../solve/outcome.js';
import { printOutcome } from '../solve/print.js';
import { Progress } from '../solve/progress.js';
import { recordsOf } from '../solve/records.js';

type Format = { json?: boolean; html?: boolean };

const printJson = (value: object): void => printLine(escapeControls(JSON.stringify(value)));

function readPuzzle(path: string): Prose | Outcome {
  try {
    return readProse(path);
  } catch (error) {
    return unreadable((error as Error).message);
  }
}

function report(outcome: Outcome, options: AnalysisOptions, json?: boolean): number {
  if (json) printJson(outcome);
  else printOutcome(outcome, options);
  return EXIT_CODES[statusOf(outcome)];
}

/** Solves and prints one puzzle. Gives the exit code. */
export function solveFile(path: string, options: AnalysisOptions, { json, html }: Format): number {
  const file = readPuzzle(path);
  if ('status' in file) return report(file, options, json);
  try {
    const solved = analyse(file.text, options);
    const outcome = { ...solved.analysis, warnings: [...solved.analysis.warnings, ...file.warnings] };
    if (!html || solved.puzzle === null) return report(outcome, options, json);
    print(pageOf(solved, solved.puzzle, false));
    for (const warning of outcome.warnings) complain(`relato: ${printable(warning)}`);
    return EXIT_CODES[outcome.status];
  } catch (error) {
    const outcome = outcomeOfError(error, options);
    return report({ ...outcome, warnings: [...outcome.warnings, ...file.warnings] }, options, json);
  }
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
