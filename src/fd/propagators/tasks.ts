// What the constraints on tasks share: each reasons forwards in time, and then again with time running backwards.
import type { Term } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import { isUnsafeInteger, pastSafeIntegers } from '../errors.js';
import type { Narrower } from '../propagator.js';

/** A task at its shortest. It lies between `release` and `deadline`. */
export interface Task {
  readonly at: number;
  readonly release: number;
  readonly deadline: number;
  readonly length: number;
  /** The earliest start that has been found. */
  earliest: number;
}

/** `delay` raises `earliest` in the tasks, which it may reorder, and is false if they do not fit. */
export function narrowBothWays(
  solver: Narrower,
  starts: readonly Term[],
  lengths: readonly Term[],
  delay: (tasks: Task[]) => boolean,
): boolean {
  for (const isForward of [true, false]) {
    const tasks = starts.map((start, at): Task => {
      const { min, max } = domainOf(start);
      const length = Math.max(domainOf(lengths[at]).min, 0);
      if (isUnsafeInteger(min + length)) throw pastSafeIntegers('the end of a task');
      const end = isUnsafeInteger(max + length) ? Infinity : max + length;
      const release = isForward ? min : 0 - end;
      return { at, release, deadline: isForward ? end : 0 - min, length, earliest: release };
    });
    if (!delay(tasks)) return false;
    for (const { at, release, length, earliest } of tasks) {
      if (earliest === release) continue;
      const low = isForward ? earliest : -Infinity;
      if (!solver.keepBetween(starts[at], low, isForward ? Infinity : 0 - earliest - length)) return false;
    }
  }
  return true;
}

export const byRelease = (a: Task, b: Task): number => (a.release < b.release ? -1 : a.release > b.release ? 1 : 0);
