import type { Limits } from '../../kernel/limits.js';
import { decodeProse } from '../encoding.js';
import { readDecoded } from '../files.js';
import { printJson } from '../output.js';
import { EXIT_CODES, type Outcome, outcomeOf, refusal } from '../solve/outcome.js';
import { printOutcome } from '../solve/print.js';
import { Progress } from '../solve/progress.js';
import { recordsOf } from '../solve/records.js';

function outcomeOfFile(path: string, limits: Limits): Outcome {
  try {
    const { text, warnings } = readDecoded(path, decodeProse);
    const outcome = outcomeOf(text, limits);
    return { ...outcome, warnings: [...outcome.warnings, ...warnings] };
  } catch (error) {
    return refusal((error as Error).message);
  }
}

/** Solves and prints one puzzle. Gives the exit code. */
export function solveFile(path: string, limits: Limits, { json }: { json?: boolean }): number {
  const outcome = outcomeOfFile(path, limits);
  if (json) printJson(outcome);
  else printOutcome(outcome);
  return EXIT_CODES[outcome.stopped ? 'stopped' : outcome.status];
}

/** Prints each result before it reads on, so a slow reader slows the batch. Gives the exit code. */
export function solveBatch(path: string, limits: Limits): number {
  const progress = new Progress();
  let exitCode = 0;
  for (const record of recordsOf(path)) {
    const { id, line } = record;
    const outcome =
      'text' in record
        ? outcomeOf(record.text, limits)
        : { line, ...refusal(`line ${line} of the batch: ${record.fault}`) };
    if ('fault' in record) exitCode = EXIT_CODES.unreadable;
    progress.add(outcome.stopped ? 'stopped' : outcome.status, () => printJson({ id, ...outcome }));
  }
  progress.finish();
  return exitCode;
}
