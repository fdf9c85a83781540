import type { Restated } from '../../kernel/constraint.js';
import type { Term } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import { isSafeInteger } from '../errors.js';
import { BOUNDS_MOVED, type Narrower, notePass, Propagator } from '../propagator.js';
import { byRelease, narrowBothWays, type Task } from './tasks.js';
import { Thrift } from './thrift.js';

/** From `start` up to `end`, this much is in use wherever the tasks go. */
interface Load {
  readonly start: number;
  readonly end: number;
  readonly used: number;
}

/**
 * At no time do the running tasks use more than the capacity. A task whose latest start is before its earliest end
 * surely runs in between, and the bounds of the others keep clear of where they would not fit beside those. It also
 * fails if a window of time has more work than fits.
 */
export class Cumulative extends Propagator {
  private readonly thrift = new Thrift();

  constructor(
    private readonly starts: readonly Term[],
    private readonly lengths: readonly Term[],
    private readonly uses: readonly Term[],
    private readonly capacity: Term,
    origin: Restated,
  ) {
    super([...starts, ...lengths, ...uses, capacity], origin);
    this.work = starts.length ** 2;
  }

  override eventsOf(): number {
    return BOUNDS_MOVED;
  }

  narrow(solver: Narrower): boolean {
    const { starts, lengths, capacity } = this;
    const most = domainOf(capacity).max;
    const uses = this.uses.map((use) => Math.max(domainOf(use).min, 0));
    const fitsAlone = (use: Term, at: number): boolean => {
      if (domainOf(lengths[at]).min === 0) return uses[at] <= most || solver.keepBetween(lengths[at], 0, 0);
      return solver.keepBetween(use, 0, most) && solver.keepBetween(capacity, uses[at], Infinity);
    };
    if (!this.uses.every(fitsAlone)) return false;
    return narrowBothWays(solver, starts, lengths, (tasks) => {
      const loads = sureLoads(tasks, uses);
      const peak = loads.reduce((highest, { used }) => Math.max(highest, used), 0);
      for (const task of tasks) avoidLoads(task, uses[task.at], loads, most);
      return solver.keepBetween(capacity, peak, Infinity) && this.hasRoom(tasks, uses, most);
    });
  }

  private hasRoom(tasks: Task[], uses: readonly number[], capacity: number): boolean {
    if (!this.thrift.isDue()) return true;
    tasks.sort(byRelease).reverse();
    const hasRoom = tasks.every(({ deadline }) => {
      notePass(tasks);
      let work = 0;
      return tasks.every((task) => {
        if (task.deadline > deadline) return true;
        work += task.length * uses[task.at];
        return !(work > capacity * (deadline - task.release) && isSafeInteger(work));
      });
    });
    this.thrift.note(!hasRoom);
    return hasRoom;
  }
}

/** In order of time. */
function sureLoads(tasks: readonly Task[], uses: readonly number[]): Load[] {
  const changes: { time: number; by: number }[] = [];
  for (const { at, release, deadline, length } of tasks) {
    if (deadline - length >= release + length) continue;
    changes.push({ time: deadline - length, by: uses[at] }, { time: release + length, by: -uses[at] });
  }
  changes.sort((a, b) => a.time - b.time);
  const loads: Load[] = [];
  let used = 0;
  for (let at = 0; at < changes.length - 1; at++) {
    const [start, end] = [changes[at].time, changes[at + 1].time];
    used += changes[at].by;
    if (used > 0 && start < end) loads.push({ start, end, used });
  }
  return loads;
}

function avoidLoads(task: Task, use: number, loads: readonly Load[], capacity: number): void {
  const { release, deadline, length } = task;
  if (length === 0 || release + length === deadline) return;
  notePass(loads);
  for (const { start, end, used } of loads) {
    if (start >= task.earliest + length) return;
    const isOwn = start >= deadline - length && end <= release + length;
    if (end > task.earliest && !isOwn && used + use > capacity) task.earliest = end;
  }
}
