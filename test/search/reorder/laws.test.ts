import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { print, read, Scheme } from 'relato/scheme';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { permuter, shuffled } from '../../../bench/reorder/shuffle.js';
import { ChosenLane, WrittenLane } from '../../../src/search/reorder/lane.js';
import { effort } from '../../support/effort.js';
import { build, firstAnswers, inspecting, lenient, programs, relational, withTables } from '../../support/programs.js';
import { compilation } from '../../support/switches.js';

const search = 'reorder';

afterEach(() => {
  vi.restoreAllMocks();
  compilation.afterCalls = 0;
});

describe('relations that are written in the obvious way', () => {
  const forms = read(readFileSync('bench/reorder/programs.scm', 'utf8'));
  function expectAllToPass(program) {
    const scheme = new Scheme({ search, maxSteps: 200_000 });
    scheme.evaluate(program.map(print).join('\n'));
    expect(scheme.tests.filter(({ passed }) => !passed)).toEqual([]);
    expect(scheme.tests).toHaveLength(8);
  }

  test('end in every direction, compiled or not', () => {
    expectAllToPass(forms);
    compilation.afterCalls = Infinity;
    expectAllToPass(forms);
  });

  test('end with every conjunction shuffled', () => {
    const law = (seed) => expectAllToPass(forms.map((form) => shuffled(form, permuter(seed))));
    fc.assert(fc.property(fc.noShrink(fc.nat()), law), { numRuns: effort(10, 100) });
  });
});

/** A short search would never get as far as the written order. With these, each goal is a turn or a fixed part of one. */
const shares = fc.constantFrom(null, [300, 300], [1000, 30], [40, 1000], [1e9, 1]);

function race(costs) {
  vi.restoreAllMocks();
  if (costs === null) return;
  vi.spyOn(ChosenLane.prototype, 'costOf').mockReturnValue(costs[0]);
  vi.spyOn(WrittenLane.prototype, 'costOf').mockReturnValue(costs[1]);
}

/** Equivalent constraints may print differently. */
const meaning = (answer) => answer.replace(/ where .*/, ' where …');

const negating = (goals) => [...relational(goals), fc.tuple(fc.constant('not'), goals)];

/** Null if it ends in an error, as a negation on a hidden variable may. */
function interleaved(program) {
  try {
    return firstAnswers(build(program), { search: 'interleave' }, 200);
  } catch {
    return null;
  }
}

describe.each([
  ['plain', programs()],
  ['with constraints, facts and tables', programs(relational)],
  ['with negation', programs(negating)],
  ['with goals that are not relational', programs((goals) => [...relational(goals), ...inspecting(goals)])],
  ['with tabled relations', withTables(programs())],
])('random programs, %s', (_name, arbitrary) => {
  test('give the answers of interleaving where that ends, however the two orders share the work', () => {
    let compared = 0;
    const law = (program, costs) => {
      const expected = interleaved(program);
      if (!expected?.complete || expected.answers.length === 200) return;
      // Another order may decide a negation that this one leaves waiting.
      if (expected.answers.some((answer) => answer.includes('not'))) return;
      race(costs);
      const got = firstAnswers(build(program), { search, maxSteps: 300_000 }, 1000);
      expect(got.complete).toBe(true);
      expect(got.answers.map(meaning).sort()).toEqual(expected.answers.map(meaning).sort());
      if (expected.answers.length > 1) compared++;
    };
    const numRuns = effort(100, 800);
    fc.assert(fc.property(lenient(arbitrary), shares, law), { numRuns });
    expect(compared).toBeGreaterThan(numRuns / 20);
  });
});

test('answers come in the same order at every run, also when the two orders take turns at them', () => {
  const law = (program, costs) => {
    race(costs);
    const body = build(program);
    const first = firstAnswers(body, { search, maxSteps: 3000 });
    const again = firstAnswers(body, { search, maxSteps: 3000, timeoutMs: 1e6 });
    expect(again).toEqual(first);
  };
  fc.assert(fc.property(lenient(programs()), shares, law), { numRuns: effort(100, 1000) });
});
