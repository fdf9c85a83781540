import { readdirSync } from 'node:fs';
import type { CompleterResult } from 'node:readline';
import { printable } from '../output.js';

const COMMANDS = [':help', ':load', ':more', ':quit', ':trace', ':why'];

function filesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder || '.', { withFileTypes: true });
    return entries.map((entry) => folder + printable(entry.name) + (entry.isDirectory() ? '/' : ''));
  } catch {
    return [];
  }
}

function matching(start: string, candidates: string[]): CompleterResult {
  return [candidates.filter((candidate) => candidate.startsWith(start)).sort(), start];
}

/** What could finish the text before the cursor: a command, a file to load, or one of the names. */
export function complete(line: string, names: string[]): CompleterResult {
  if (/^\s*:\S*$/.test(line)) return matching(line.trimStart(), COMMANDS);
  const path = /(?:^\s*:load\s+"?|\(load\s+")([^"]*)$/.exec(line)?.[1];
  if (path !== undefined) return matching(path, filesIn(path.slice(0, path.lastIndexOf('/') + 1)));
  const word = line.split(/[\s()[\]'`,@"]/).at(-1) as string;
  return matching(word, word === '' ? [] : names.map(printable));
}
