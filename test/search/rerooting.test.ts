import fc from 'fast-check';
import { conde, cons, defrel, eq, fresh, neq, run } from 'relato';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Version } from '../../src/kernel/store.js';
import { engineFor } from '../../src/search/engines.js';
import { Budget } from '../../src/search/limits.js';
import { RunState } from '../../src/search/state.js';
import { effort } from '../support/effort.js';

/** Goes to a recent branch, and makes it longer. Each change is to the variable so far back among those that it has. */
const moves = fc.array(
  fc.record({
    back: fc.oneof(fc.nat(3), fc.nat(60)),
    length: fc.constantFrom(0, 1, 10, 70, 300),
    reach: fc.constantFrom(1, 2, 5, 1000),
  }),
  { maxLength: 60, size: 'max' },
);

test('a version has its own bindings and attachments, whichever way the store came to it', () => {
  const law = (all) => {
    const state = new RunState(engineFor(), new Budget({}));
    const branches = [{ version: state.version, cells: [] }];
    for (const { back, length, reach } of all) {
      const branch = branches.at(-1 - (back % branches.length));
      state.restore(branch.version);
      const cells = [...branch.cells];
      const wrong = cells.filter(
        (cell) => cell.variable.value !== cell.value || cell.variable.attached !== cell.attached,
      );
      expect(wrong.length).toBe(0);
      for (let made = 0; made < length; made++) {
        cells.push({ variable: state.newVariable(), value: undefined, attached: null });
        state.branch();
        const at = cells.length - 1 - ((made * 7) % Math.min(reach, cells.length));
        const { variable, value, attached } = cells[at];
        if (value === undefined && made % 3 > 0) state.bind(variable, branches.length);
        else state.setAttached(variable, { constraint: {}, data: made, next: attached });
        cells[at] = { variable, value: variable.value, attached: variable.attached };
        if (made === length >> 1) branches.push({ version: state.version, cells: [...cells] });
      }
      branches.push({ version: state.version, cells });
    }
  };
  fc.assert(fc.property(moves, law), { numRuns: effort(60, 400) });
});

const along = defrel((items, mark, answer) =>
  fresh((head, tail) => [
    neq(items, mark),
    eq(items, cons(head, tail)),
    conde(eq(answer, mark), along(tail, mark, answer)),
  ]),
);

test.each([2, 5])('%d deep branches that take turns undo as much for each answer, however many there are', (count) => {
  const undo = vi.spyOn(Version.prototype, 'undo');
  onTestFinished(() => undo.mockRestore());
  const marks = Array.from({ length: count }, (_, at) => at);
  const undoneFor = (answers) => {
    undo.mockClear();
    const found = run(answers, (q) => fresh((items) => conde(...marks.map((mark) => along(items, mark, q)))));
    expect(new Set(found)).toEqual(new Set(marks));
    return undo.mock.calls.length;
  };
  // Four times the answers would cost sixteen times as much if each turn undid a whole branch.
  expect(undoneFor(8000)).toBeLessThan(5 * undoneFor(2000));
});
