// Each job's tasks run in order, and a machine does one task at a time. When can the last one end?
import { eq, fresh, type Goal, type Var } from 'relato';
import { atMost, noOverlap, plus, range, within } from 'relato/fd';

export interface Task {
  readonly machine: number;
  readonly time: number;
}

/** `starts` lists when each task starts, job after job. All are over by `end`. */
export function jobShop(jobs: readonly (readonly Task[])[], end: Var<number>, starts: Var<number[]>): Goal {
  const tasks = jobs.flatMap((job) => job.map((task, step) => ({ ...task, isLast: step === job.length - 1 })));
  const horizon = tasks.reduce((total, { time }) => total + time, 0);
  const machines = [...new Set(tasks.map(({ machine }) => machine))];
  return fresh<number>(tasks.length, (start) => [
    eq(starts, start),
    within([start, end], range(0, horizon)),
    tasks.map(({ time, isLast }, at) => atMost(plus(start[at], time), isLast ? end : start[at + 1])),
    machines.map((machine) => {
      const own = [...tasks.keys()].filter((at) => tasks[at].machine === machine);
      return noOverlap(
        own.map((at) => start[at]),
        own.map((at) => tasks[at].time),
      );
    }),
  ]);
}

/** From Fisher and Thompson, "Probabilistic learning combinations of local job-shop scheduling rules", 1963. */
export const ft06: Task[][] = [
  { machines: [2, 0, 1, 3, 5, 4], times: [1, 3, 6, 7, 3, 6] },
  { machines: [1, 2, 4, 5, 0, 3], times: [8, 5, 10, 10, 10, 4] },
  { machines: [2, 3, 5, 0, 1, 4], times: [5, 4, 8, 9, 1, 7] },
  { machines: [1, 0, 2, 3, 4, 5], times: [5, 5, 5, 3, 8, 9] },
  { machines: [2, 1, 4, 5, 0, 3], times: [9, 3, 5, 4, 3, 1] },
  { machines: [1, 3, 5, 0, 4, 2], times: [3, 3, 9, 10, 4, 1] },
].map(({ machines, times }) => machines.map((machine, step) => ({ machine, time: times[step] })));
