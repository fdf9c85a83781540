import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Options } from '../search/options.js';

export interface SearchFlags {
  readonly search?: Options['search'];
  readonly maxSteps?: number;
  /** In milliseconds. */
  readonly timeout?: number;
}

export const DURATIONS = 'seconds, or 500ms, 2s, 1m';
const MILLISECONDS_IN: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };

export function parseCount(text: string): number {
  const count = Number(text);
  if (/^\d/.test(text) && Number.isSafeInteger(count) && count > 0) return count;
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

export function parseDuration(text: string): number {
  const [, amount, unit = 's'] = /^(\d+|\d*\.\d+)(ms|s|m)?$/.exec(text) ?? [];
  // Rounding keeps 1.1 s from becoming 1100.0000000000002 ms in a message.
  if (Number(amount) > 0) return Number((Number(amount) * MILLISECONDS_IN[unit]).toPrecision(12));
  throw new InvalidArgumentError('Give seconds, more than 0, or a time with a unit: 500ms, 2s, 1m.');
}

export function withSearchFlags(command: Command): Command {
  const search = new Option('--search <order>', 'the order of search; interleave if not given');
  return command
    .addOption(search.choices(['interleave', 'depth-first']))
    .option('--max-steps <count>', 'stop a top-level form after this many steps', parseCount)
    .option('--timeout <time>', `stop a top-level form after this long: ${DURATIONS}`, parseDuration);
}

export function optionsFrom({ search, maxSteps, timeout }: SearchFlags): Options {
  return { search, maxSteps, timeoutMs: timeout };
}

export function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

export function parseSize(text: string): { rows: number; categories: number } {
  const [, rows, categories] = /^(\d+)[x\u00d7](\d+)$/i.exec(text) ?? [];
  if (rows !== undefined) return { rows: Number(rows), categories: Number(categories) };
  throw new InvalidArgumentError('Give rows and categories, such as 5x4.');
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535, or 0 for any free port.');
}
