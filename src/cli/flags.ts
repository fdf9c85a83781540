import { type Command, InvalidArgumentError } from 'commander';
import type { Limits } from '../kernel/limits.js';

export interface LimitFlags {
  readonly maxSteps?: number;
  /** In milliseconds. */
  readonly timeout?: number;
}

const MILLISECONDS_IN: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };

export function parseCount(text: string): number {
  const count = Number(text);
  if (/^\d/.test(text) && Number.isSafeInteger(count) && count > 0) return count;
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

function parseDuration(text: string): number {
  const [, amount, unit = 's'] = /^(\d+|\d*\.\d+)(ms|s|m)?$/.exec(text) ?? [];
  // Rounding keeps 1.1 s from becoming 1100.0000000000002 ms in a message.
  if (Number(amount) > 0) return Number((Number(amount) * MILLISECONDS_IN[unit]).toPrecision(12));
  throw new InvalidArgumentError('Give seconds, more than 0, or a time with a unit: 500ms, 2s, 1m.');
}

export function withLimitFlags(command: Command): Command {
  return command
    .option('--max-steps <count>', 'stop a top-level form after this many steps', parseCount)
    .option('--timeout <time>', 'stop a top-level form after this long: seconds, or 500ms, 2s, 1m', parseDuration);
}

export function limitsFrom({ maxSteps, timeout }: LimitFlags): Limits {
  return { maxSteps, timeoutMs: timeout };
}
