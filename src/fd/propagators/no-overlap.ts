import type { Restated } from '../../kernel/constraint.js';
import type { Term } from '../../kernel/terms.js';
import { BOUNDS_MOVED, type Narrower, notePass, Propagator } from '../propagator.js';
import { byRelease, narrowBothWays, type Task } from './tasks.js';

/**
 * Of any two tasks, one ends before the other starts. No window of time has more work than fits. A task that cannot
 * come before another, or before the end of a group, starts after all such are done; and the same backwards.
 */
export class NoOverlap extends Propagator {
  constructor(
    private readonly starts: readonly Term[],
    private readonly lengths: readonly Term[],
    origin: Restated,
  ) {
    super([...starts, ...lengths], origin);
    this.work = starts.length ** 2;
  }

  override eventsOf(): number {
    return BOUNDS_MOVED;
  }

  narrow(solver: Narrower): boolean {
    return narrowBothWays(solver, this.starts, this.lengths, (tasks) => {
      tasks.sort(byRelease);
      followPredecessors(tasks);
      return tasks.every(({ deadline }) => findEdges(tasks, deadline));
    });
  }
}

/** The tasks are in order of release. After Vilím's "detectable precedences", 2004. */
function followPredecessors(tasks: readonly Task[]): void {
  for (const task of tasks) {
    notePass(tasks);
    const soonestEnd = task.release + task.length;
    let done = -Infinity;
    for (const other of tasks) {
      if (other !== task && other.deadline - other.length < soonestEnd)
        done = Math.max(done, other.release) + other.length;
    }
    if (done > task.earliest) task.earliest = done;
  }
}

/**
 * The group is the tasks that must end by `deadline`. Another task that does not fit in with some of them comes after
 * them. After Nuijten's edge finding, 1994.
 */
function findEdges(tasks: readonly Task[], deadline: number): boolean {
  notePass(tasks);
  let done = -Infinity;
  let workLeft = 0;
  for (const task of tasks) {
    if (task.deadline > deadline) continue;
    done = Math.max(done, task.release) + task.length;
    workLeft += task.length;
  }
  if (done > deadline) return false;
  // The latest end of a part of the group that starts with a task already passed.
  let crowded = -Infinity;
  for (const task of tasks) {
    if (task.deadline <= deadline) {
      crowded = Math.max(crowded, task.release + workLeft);
      workLeft -= task.length;
    } else if (Math.max(crowded, task.release + workLeft) + task.length > deadline && done > task.earliest) {
      task.earliest = done;
    }
  }
  return true;
}
