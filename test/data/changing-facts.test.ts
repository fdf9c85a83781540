import fc from 'fast-check';
import { _, conde, defrel, eq, facts, fresh, project, query, run, runAll, succeed, tabled } from 'relato';
import { Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';
import { FactStore, loadTable } from '../../src/data/fact-store.js';
import { effort } from '../support/effort.js';

const upTo = (count) => Array.from({ length: count }, (_item, at) => at);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const cell = fc.constantFrom(0, 1, 'a', [1], { k: [] });
// In a record, null stands for a key that the row lacks.
const row = fc.tuple(cell, cell, fc.constantFrom(0, 1, null));
const pattern = fc.tuple(...[cell, cell, fc.constantFrom(0, 1)].map((each) => fc.option(each, { freq: 2 })));
const which = fc.nat(1);
const rows = fc.array(row, { maxLength: 40, size: 'max' });
const action = fc.oneof(
  fc.record({ kind: fc.constantFrom('add', 'remove'), which, rows }),
  // Enough to have the table replaced.
  fc.record({ kind: fc.constant('churn'), which, row }),
  fc.record({ kind: fc.constantFrom('ask', 'open'), which, pattern }),
  fc.record({ kind: fc.constant('read'), which: fc.nat() }),
);

const asRecord = ([a, b, c]) => (c === null ? { a, b } : { a, b, c });
const shapes = {
  tuples: { encode: (each) => each, call: (relation, args) => relation(...args), has: () => true },
  records: { encode: asRecord, call: (relation, [a, b, c]) => relation({ c, b, a }), has: (each) => each[2] !== null },
};

test.each(Object.keys(shapes))('%s change as an array does, and open queries keep their rows', (shape) => {
  const { encode, call, has } = shapes[shape];
  const law = (loaded, actions) => {
    const models = [[[0, 0, 0], ...loaded], []];
    const relations = models.map((model) => facts(model.map(encode)));
    const rules = relations.map((relation) => defrel((a, b, c) => call(relation, [a, b, c])));
    const open = [];
    const change = (kind, at, given) => {
      const before = models[at];
      models[at] = kind === 'add' ? [...before, ...given] : before.filter((a) => !given.some((b) => same(a, b)));
      const result = relations[at][kind](...given.map(encode));
      if (kind === 'remove') expect(result).toBe(before.length - models[at].length);
    };
    for (const { kind, which, rows, row, pattern } of actions) {
      if (kind === 'add' || kind === 'remove') change(kind, which, rows);
      else if (kind === 'churn') {
        change('add', which, Array(200).fill(row));
        change('remove', which, [row]);
      } else if (kind === 'read') {
        const reader = open[which % open.length];
        if (reader) expect(reader.answers.next().value).toEqual(reader.expected.shift());
      } else {
        const fits = (each) => has(each) && pattern.every((value, at) => value === null || same(value, each[at]));
        const expected = models[which].filter(fits);
        // The first answer starts the run without touching the relation.
        const answers = query((q) =>
          conde(
            eq(q, 'started'),
            fresh(3, (cells) => [
              pattern.map((value, at) => (value === null ? succeed : eq(cells[at], value))),
              eq(q, cells),
              rules[which](...cells),
            ]),
          ),
        )[Symbol.iterator]();
        expect(answers.next().value).toBe('started');
        if (kind === 'open') open.push({ answers, expected });
        else expect([...answers]).toEqual(expected);
      }
    }
    for (const { answers, expected } of open) expect([...answers]).toEqual(expected);
  };
  const actions = fc.array(action, { maxLength: 40, size: 'max' });
  fc.assert(fc.property(rows, actions, law), { numRuns: effort(40, 120) });
});

test('rules that ran while there were no rows see the first ones', () => {
  const edge = facts([]);
  const path = tabled((a, b) =>
    conde(
      edge(a, b),
      fresh((middle) => [path(a, middle), edge(middle, b)]),
    ),
  );
  const lopsided = defrel((a) => edge(a));
  expect(runAll((q) => conde(path(1, q), lopsided(q)))).toEqual([]);
  edge.add([1, 2], [2, 1]);
  expect(runAll((q) => path(1, q)).sort()).toEqual([1, 2]);
  expect(() => runAll((q) => lopsided(q))).toThrow('facts takes 2 arguments, but was given 1');
  expect(edge.remove([2, 1], [2, 1], [5, 5])).toBe(1);
  expect(runAll((q) => path(1, q))).toEqual([2]);
});

test('tables, nested runs and for await keep the rows of their query', async () => {
  const item = facts([[1], [2]]);
  const other = facts([['old']]);
  const viaTable = tabled((x) => other(x));
  const seen = [];
  const answers = query((x, inTable, inRun) => [
    item(x),
    project([x], (value) => {
      item.add([value + 10]);
      other.remove(['old']);
      other.add(['new']);
      return [viaTable(inTable), eq(inRun, runAll(viaTable))];
    }),
  ]);
  for await (const answer of answers) seen.push(answer);
  expect(seen.sort()).toEqual([1, 2].map((x) => [x, 'old', ['old']]));
  expect(runAll(other)).toEqual(['new', 'new']);
});

test('a relation that is made during a query is seen as that query first finds it', () => {
  const answers = runAll((q) =>
    project([q], () => {
      const local = facts([[1]]);
      local.add([2]);
      const first = runAll(local);
      local.add([3]);
      return eq(q, [first, runAll(local)].flat());
    }),
  );
  expect(answers).toEqual([[1, 2, 1, 2]]);
});

test('a key is known once any row has had it, and always in a relation that began empty', () => {
  const person = facts([{ name: 'Ada' }]);
  const aged = defrel((name, age) => person({ name, age }));
  expect(() => runAll((q) => aged(q, _))).toThrow('no fact has the key "age"');
  person.add({ name: 'Bo', age: 7 });
  expect(runAll((q) => aged(q, _))).toEqual(['Bo']);
  expect(person.remove({ name: 'Bo' }, { name: 'Bo', height: 1 })).toBe(0);
  expect(person.remove({ age: 7, name: 'Bo' })).toBe(1);
  expect(runAll((q) => aged(q, _))).toEqual([]);

  const pet = facts([]);
  pet.add({ name: 'Rex' });
  expect(runAll((age) => pet({ age }))).toEqual([]);
});

test('a bad row is named, and changes nothing', () => {
  const loop = [];
  loop.push(loop);
  const edge = facts([[1, 2]]);
  for (const verb of ['add', 'remove']) {
    const withThird = (third) => () => edge[verb]([1, 2], [3, 4], third);
    expect(withThird([5])).toThrow(`row 3 to ${verb} must be of length 2, as the relation's rows are`);
    expect(withThird({ a: 1 })).toThrow(`row 3 to ${verb} must be a tuple`);
    expect(withThird([5, [_]])).toThrow(`row 3 to ${verb}, column 2: a fact cannot hold a logic variable`);
    expect(withThird([loop, 6])).toThrow(`row 3 to ${verb}, column 1: cyclic data`);
  }
  expect(runAll(edge)).toEqual([[1, 2]]);

  const empty = facts([]);
  expect(() => empty.add([1], [1, 2])).toThrow('row 2 to add must be of length 1, as the first is');
  expect(empty.remove([1])).toBe(0);
  empty.add({ a: 1 });
  expect(runAll(empty)).toEqual([{ a: 1 }]);
});

test('a look-up on several columns costs by its answers', () => {
  const grid = facts(upTo(27_000).map((at) => [at % 30, Math.floor(at / 30) % 30, [Math.floor(at / 900)], at]));
  const limit = { maxSteps: 12 };
  expect(runAll((q) => grid(29, 29, [29], q), limit)).toEqual([26_999]);
  grid.add([29, 29, [29], 'late'], [29, 30, [0], 'odd']);
  expect(runAll((q) => grid(29, 29, [29], q), limit)).toEqual([26_999, 'late']);
  expect(run(1, (q) => grid(29, _, [29], q), limit)).toEqual([26_129]);
});

test('removed rows cost a look-up nothing', () => {
  const queue = facts(upTo(40_000).map((at) => [at < 20_000 ? 'hot' : 'cold', at]));
  for (const at of upTo(19_999)) {
    queue.remove(['hot', at]);
    if (at % 50 !== 0) continue;
    expect(run(1, (q) => queue('hot', q), { maxSteps: 10 })).toEqual([at + 1]);
    expect(run(1, (q) => queue(_, q), { maxSteps: 10 })).toEqual([at + 1]);
  }
});

test('removed rows do not pile up', () => {
  const store = new FactStore(loadTable(upTo(100).map((at) => [at])));
  for (const at of upTo(5000)) {
    store.add([[-at - 1]]);
    store.remove([[-at - 1]]);
  }
  expect(store.table.size).toBeLessThan(300);
});

test('either language changes the facts of the other', () => {
  const edge = facts([[1, 2]]);
  const scheme = new Scheme().define('edge', edge);
  scheme.evaluate("(defrel (from-one b) (edge 1 b)) (run* (q) (from-one q)) (add-facts! edge '(1 3))");
  edge.remove([1, 2]);
  expect(scheme.evaluate('(run* (q) (from-one q))')).toEqual([3]);
  scheme.evaluate("(define item (facts '((1)))) item").add([2]);
  expect(scheme.evaluate('(run* (q) (item q))')).toEqual([1, 2]);
});
