// Each part has its own key, so that a window on a puzzle does not overwrite another window's program.
import { type Work, workIn } from './work.js';

const keyOf = (part: string): string => `relato.1.${part}`;

export function savedWork(): Partial<Work> {
  try {
    const parts = ['tab', 'program', 'puzzle'].map((part) => [part, localStorage.getItem(keyOf(part))]);
    return workIn(Object.fromEntries(parts));
  } catch {
    return {};
  }
}

/** False if the browser's storage is blocked or full. */
export function save(changes: Partial<Work>): boolean {
  try {
    for (const [part, text] of Object.entries(changes)) localStorage.setItem(keyOf(part), text);
    return true;
  } catch {
    return false;
  }
}
