import fc from 'fast-check';
import { aggregate, conde, defrel, disj, eq, fresh, holds, membero, not, runAll, tabled } from 'relato';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const VALUES = [0, 1, 2];
const RELATIONS = 8;
const FIRST_UPPER = 4;

// A clause of relation r is about (a, b), with one more variable. Its calls name those three by number.
const call = fc.record({ callee: fc.nat(RELATIONS - 1), from: fc.nat(2), to: fc.nat(2) });
const clause = fc.record({
  calls: fc.array(call, { maxLength: 3 }),
  denied: fc.option(call, { freq: 2 }),
  pair: fc.option(fc.tuple(fc.nat(2), fc.nat(2)), { freq: 2 }),
  // Work that ends a table's turn at any point.
  delay: fc.oneof(fc.constant(0), fc.nat(300)),
});
const programs = fc.array(fc.array(clause, { maxLength: 4 }), { minLength: RELATIONS, maxLength: RELATIONS });

/** The lower relations call only each other, and only they are negated. */
function stratified(program) {
  const lower = (each) => ({ ...each, callee: each.callee % FIRST_UPPER });
  return program.map((clauses, at) =>
    clauses.map(({ calls, denied, pair, delay }) => ({
      calls: at < FIRST_UPPER ? calls.map(lower) : calls,
      denied: at < FIRST_UPPER ? null : denied && lower(denied),
      pair: pair ?? (calls.length === 0 ? [0, 1] : null),
      delay,
    })),
  );
}

function fixedPoint(program) {
  const known = program.map(() => new Set());
  const triples = VALUES.flatMap((a) => VALUES.flatMap((b) => VALUES.map((c) => [a, b, c])));
  const derive = (at) => {
    const before = known[at].size;
    for (const values of triples) {
      const has = ({ callee, from, to }) => known[callee].has(`${values[from]},${values[to]}`);
      const key = `${values[0]},${values[1]}`;
      const fits = ({ calls, denied, pair }) =>
        calls.every(has) && !(denied && has(denied)) && (!pair || `${pair}` === key);
      if (program[at].some(fits)) known[at].add(key);
    }
    return known[at].size > before;
  };
  const all = [...program.keys()];
  for (const stratum of [all.slice(0, FIRST_UPPER), all]) while (stratum.some(derive));
  return known.map((pairs) => [...pairs].sort());
}

const walkThrough = defrel((list) =>
  conde(
    eq(list, []),
    fresh((rest) => [eq(list, [rest]), walkThrough(rest)]),
  ),
);
const pause = (length) => walkThrough(Array.from({ length }).reduce((inner) => [inner], []));

function relationsOf(program) {
  const goalsOf = ({ calls, denied, pair, delay }, variables) => {
    const ask = ({ callee, from, to }) => relations[callee](variables[from], variables[to]);
    return [
      pause(delay),
      pair ? eq(variables.slice(0, 2), pair) : [],
      calls.map(ask),
      variables.map((variable) => membero(variable, VALUES)),
      denied ? not(ask(denied)) : [],
    ];
  };
  const relations = program.map((clauses) =>
    tabled((a, b) => disj(clauses.map((each) => fresh((c) => goalsOf(each, [a, b, c]))))),
  );
  return relations;
}

test('relations that call and negate each other have the answers of a plain fixed-point loop', () => {
  const law = (program) => {
    const expected = fixedPoint(program);
    const relations = relationsOf(program);
    const pairsOf = (goalFor) => runAll(goalFor).map(String).sort();
    for (const [at, relation] of relations.entries()) {
      expect(pairsOf((a, b) => relation(a, b))).toEqual(expected[at]);
      expect(pairsOf((a, b) => [membero(a, VALUES), membero(b, VALUES), relation(a, b)])).toEqual(expected[at]);
    }
    const counts = relations.map((relation, at) => aggregate('count', (a, b) => relation(a, b), expected[at].length));
    expect(holds(counts)).toBe(true);
  };
  fc.assert(fc.property(programs.map(stratified), law), { numRuns: effort(40, 100) });
});

test('an answer is the same whether it is small or large, and however it was put together', () => {
  const lists = fc.array(fc.oneof(fc.nat(1), fc.record({ a: fc.nat(1) })), { maxLength: 40, size: 'max' });
  const law = (values) => {
    const piecewise = (x, list) => fresh(list.length, (items) => [eq(x, items), eq(items, list)]);
    const some = tabled((x) => disj(values.flatMap((list) => [eq(x, list), piecewise(x, list)])));
    const texts = (answers) => answers.map((answer) => JSON.stringify(answer)).sort();
    expect(texts(runAll((x) => some(x)))).toEqual([...new Set(texts(values))]);
  };
  fc.assert(fc.property(fc.array(lists, { maxLength: 30, size: 'max' }), law), { numRuns: effort(15, 100) });
});
