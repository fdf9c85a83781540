import { partial, run, runAll } from 'relato';
import { maximize, minimize } from 'relato/fd';
import { expect, test } from 'vitest';
import { bicycle } from '../../puzzles/configurator.js';
import { ft06, jobShop } from '../../puzzles/job-shop.js';
import { fortnight, rota } from '../../puzzles/rota.js';

test('ft06 ends at its published optimum, with no two tasks at once in a job or on a machine', () => {
  const [end, starts] = minimize((last, all) => jobShop(ft06, last, all));
  const tasks = ft06.flatMap((steps, job) =>
    steps.map((task, step) => ({ ...task, job, start: starts[6 * job + step] })),
  );
  const isBefore = (a, b) => a.start + a.time <= b.start;
  for (const [at, task] of tasks.entries()) {
    for (const later of tasks.slice(at + 1)) {
      if (later.job === task.job) expect(isBefore(task, later)).toBe(true);
      if (later.machine === task.machine) expect(isBefore(task, later) || isBefore(later, task)).toBe(true);
    }
  }
  expect([end, Math.max(...tasks.map(({ start, time }) => start + time))]).toEqual([55, 55]);
});

test('the rota keeps every rule, with no label', () => {
  const [people] = run(1, (plan) => rota(fortnight, plan), { maxSteps: 1e6 });
  const count = (shifts, wanted) => shifts.filter((shift) => shift === wanted).length;
  for (let day = 0; day < 14; day++) {
    const shifts = people.map((person) => person[day]);
    expect(['early', 'late', 'off'].map((shift) => count(shifts, shift))).toEqual([3, 2, 5]);
  }
  for (const person of people) {
    expect(count(person, 'off')).toBeGreaterThanOrEqual(6);
    expect(person.join()).not.toContain('late,early');
  }
});

test('the configurator gives the cheapest bicycle, the dearest, and what follows from a choice', () => {
  expect(minimize(bicycle)).toEqual([460, { frame: 'city', tyres: 'slick', brakes: 'rim', motor: 'none' }]);
  expect(maximize(bicycle)[0]).toBe(650 + 130 + 900);
  expect(runAll((price, choice) => [bicycle(price, choice), partial(choice, { frame: 'road', motor: 'hub' })])).toEqual(
    [[780 + 130 + 500, { frame: 'road', tyres: 'slick', brakes: 'disc', motor: 'hub' }]],
  );
});
