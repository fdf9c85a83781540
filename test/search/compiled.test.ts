import * as relato from 'relato';
import { less, plus, range, within } from 'relato/fd';
import { Scheme } from 'relato/scheme';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NAMES, readProgram } from '../../bench/chez/programs.js';
import { Call } from '../../src/kernel/goals.js';
import { SOLVED } from '../../src/kernel/streams.js';
import { Host, Let, nodesOf } from '../../src/plan/plan.js';
import { bookRelations } from '../../src/relations/arithmetic/book.js';
import * as library from '../../src/relations/index.js';
import { StepWriter } from '../../src/search/compile/match.js';
import { engineFor } from '../../src/search/engines.js';
import { Budget } from '../../src/search/limits.js';
import { RunState } from '../../src/search/state.js';
import { isCompiled, planOf, rulesReachedBy } from '../support/compiled.js';

const { _, conda, conde, cons, defrel, eq, everyo, facts, fresh, onceo, project, runAll, tabled } = relato;

/** The names of those that one call leaves uncompiled, or that have host code. */
function notWhollyCompiled(goal) {
  const isHostCode = (node) => node instanceof Host || (node instanceof Let && node.computation !== undefined);
  return rulesReachedBy(goal)
    .map((rule) => new Call(rule, Array(rule.arity).fill(_)))
    .filter((call) => {
      call.start(new RunState(engineFor(), new Budget({})), SOLVED);
      const { body } = planOf(call);
      // One that only passes its arguments on is inlined in its callers.
      return nodesOf({ body }).some(isHostCode) || !(isCompiled(call) || nodesOf({ body }).at(-1) === body);
    })
    .map(({ definition }) => definition.name);
}

const { everyo: _takesFunction, toBits, fromBits, ...relations } = { ...library, ...bookRelations };

test.each(Object.entries(relations))('%s is compiled', (name, relation) => {
  expect(notWhollyCompiled(relation(...Array(name === 'ntho' ? 3 : relation.length).fill(_)))).toEqual([]);
});

test.each(NAMES)("every relation of the benchmark's %s is compiled", (name) => {
  const { text } = readProgram(name);
  const scheme = new Scheme();
  scheme.evaluate(text);
  const headers = [...text.matchAll(/^\(defrel \((.*?)\)/gm)].map(([, header]) => header.split(' '));
  expect(headers.length).toBeGreaterThan(1);
  for (const [relation, ...parameters] of headers) {
    expect(notWhollyCompiled(scheme.get(relation)(...parameters.map(() => _)))).toEqual([]);
  }
});

const row = facts([[1], [2]]);
const remembered = tabled((x) => row(x));
const date = new Date(0);

test.each([
  ['project', (x) => project([x], (value) => eq(value, 1))],
  ['conda', (x) => conda([eq(x, 2), relato.fail], eq(x, 1))],
  ['onceo', (x) => onceo(row(x))],
  ['everyo', (x) => everyo((item) => eq(item, x), [1, 1])],
  ['facts and tables', (x) => [remembered(x), row(x)]],
  ['finite domains', (x) => [within(x, range(0, 1)), less(0, plus(x, x))]],
  ['an object from outside', (x) => relato.neq(x, date)],
  ['a callback that throws', (x) => conde(eq(x, 1), [relato.fail, fresh(() => x + 1)])],
])('a body with %s is compiled, and so is its caller', (_name, part) => {
  const ones = defrel((list) =>
    conde(
      eq(list, []),
      fresh((head, tail) => [eq(list, cons(head, tail)), part(head), ones(tail)]),
    ),
  );
  const caller = defrel((list) => [eq(list, [1, 1]), ones(list)]);
  expect(runAll((q) => caller(q))).toEqual([[1, 1]]);
  expect([caller(_), ones(_)].map(isCompiled)).toEqual([true, true]);
});

test('a fault in the compiler is raised', () => {
  const step = vi.spyOn(StepWriter.prototype, 'step').mockImplementation(() => {
    throw new Error('a fault');
  });
  onTestFinished(() => step.mockRestore());
  const one = defrel((x) => eq(x, 1));
  expect(() => runAll((q) => one(q))).toThrow('a fault');
});
