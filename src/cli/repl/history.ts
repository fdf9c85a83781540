import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const HISTORY_SIZE = 1000;

export function historyPath(): string {
  return process.env.RELATO_HISTORY ?? join(homedir(), '.relato_history');
}

/** The lines of earlier uses, newest first as readline wants them. */
export function readHistory(): string[] {
  let kept: string[] = [];
  try {
    const lines = readFileSync(historyPath(), 'utf8').split('\n').filter(Boolean);
    kept = lines.slice(-HISTORY_SIZE);
    if (lines.length > 2 * HISTORY_SIZE) writeFileSync(historyPath(), `${kept.join('\n')}\n`);
  } catch {
    // History is a convenience: the REPL works without a home to keep it in.
  }
  return kept.reverse();
}

/** Appends at once, so that neither a crash nor a second REPL loses a line. */
export function remember(line: string): void {
  try {
    if (line.trim() !== '') appendFileSync(historyPath(), `${line}\n`, { mode: 0o600 });
  } catch {
    // As in readHistory.
  }
}
