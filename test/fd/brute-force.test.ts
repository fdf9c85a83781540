import fc from 'fast-check';
import { eq, fresh, neq, runAll } from 'relato';
import * as library from 'relato/fd';
import { expect, test } from 'vitest';
import { Domain } from '../../src/fd/domain.js';
import { effort } from '../support/effort.js';

const fd = { ...library };
const COUNT = 3;
const index = fc.nat(COUNT - 1);
const small = fc.integer({ min: -4, max: 5 });
const values = fc.uniqueArray(fc.oneof({ weight: 6, arbitrary: small }, fc.integer({ min: -70, max: 70 })), {
  minLength: 1,
  maxLength: 8,
});

const ARITHMETIC = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
  distance: (a, b) => Math.abs(a - b),
};
const COMPARISONS = {
  equal: (a, b) => a === b,
  notEqual: (a, b) => a !== b,
  less: (a, b) => a < b,
  atMost: (a, b) => a <= b,
  greater: (a, b) => a > b,
  atLeast: (a, b) => a >= b,
};

const leaf = fc.oneof({ weight: 3, arbitrary: index.map((at) => ({ at })) }, small);
const over = (part) => fc.oneof(leaf, fc.tuple(fc.constantFrom(...Object.keys(ARITHMETIC)), part, part));
const expression = over(over(leaf));
const evaluate = (node, operators, xs) =>
  Array.isArray(node)
    ? operators[node[0]](evaluate(node[1], operators, xs), evaluate(node[2], operators, xs))
    : typeof node === 'number'
      ? node
      : xs[node.at];

// Each constraint is a goal on variables, and a test of values.
const rule = (source, goal, holds) => ({ goal, holds, toString: () => JSON.stringify(source) });
const comparison = fc.tuple(fc.constantFrom(...Object.keys(COMPARISONS)), expression, expression).map(([name, a, b]) =>
  rule(
    [name, a, b],
    (xs) => fd[name](evaluate(a, fd, xs), evaluate(b, fd, xs)),
    (xs) => COMPARISONS[name](evaluate(a, ARITHMETIC, xs), evaluate(b, ARITHMETIC, xs)),
  ),
);
const allDifferent = fc.array(over(leaf), { maxLength: 4 }).map((items) =>
  rule(
    items,
    (xs) => fd.distinct(items.map((item) => evaluate(item, fd, xs))),
    (xs) => new Set(items.map((item) => evaluate(item, ARITHMETIC, xs))).size === items.length,
  ),
);
const ON_PAIRS = {
  eq: [eq, (a, b) => a === b],
  neq: [neq, (a, b) => a !== b],
};
const onPair = fc.tuple(fc.constantFrom(...Object.keys(ON_PAIRS)), index, index).map(([name, a, b]) =>
  rule(
    [name, a, b],
    (xs) => ON_PAIRS[name][0](xs[a], xs[b]),
    (xs) => ON_PAIRS[name][1](xs[a], xs[b]),
  ),
);

const problem = fc
  .tuple(
    fc.array(values, { minLength: COUNT, maxLength: COUNT }),
    fc.array(fc.oneof(comparison, comparison, allDifferent, onPair), { maxLength: 4 }),
  )
  .chain(([domains, rules]) => {
    const all = [
      ...rules,
      ...domains.map((domain, at) =>
        rule(
          { at, domain },
          (xs) => fd.within(xs[at], domain),
          () => true,
        ),
      ),
    ];
    return fc.tuple(fc.constant(domains), fc.shuffledSubarray(all, { minLength: all.length }));
  });

test('the answers are those of brute force, once each, whatever the order of goals and whichever are hidden', () => {
  fc.assert(
    fc.property(problem, fc.nat(COUNT), ([domains, rules], shown) => {
      const tuples = domains.reduce(
        (rows, domain) => rows.flatMap((row) => domain.map((value) => [...row, value])),
        [[]],
      );
      const expected = tuples
        .filter((xs) => rules.every(({ holds }) => holds(xs)))
        .map((xs) => xs.slice(0, shown).join());
      const answers = runAll((q) =>
        fresh(COUNT, (xs) => [rules.map(({ goal }) => goal(xs)), eq(q, xs.slice(0, shown))]),
      );
      expect(answers.flat().some((value) => Object.is(value, -0))).toBe(false);
      expect(answers.map(String).sort()).toEqual([...new Set(expected)].sort());
    }),
    { numRuns: effort(100, 500) },
  );
});

test('domains behave as sets, narrow or wide', () => {
  const set = fc.oneof(values, fc.uniqueArray(fc.integer({ min: -16, max: 17 }), { maxLength: 34 }));
  const sorted = (items) => [...new Set(items)].sort((a, b) => a - b);
  fc.assert(
    fc.property(set, set, small, (a, b, n) => {
      const [left, right] = [Domain.of(a), Domain.of(b)];
      const check = (domain, items) =>
        expect([domain.values(), domain.size]).toEqual([sorted(items), sorted(items).length]);
      check(left.union(right), [...a, ...b]);
      check(
        left.intersect(right),
        a.filter((value) => b.includes(value)),
      );
      check(
        left.subtract(right),
        a.filter((value) => !b.includes(value)),
      );
      check(
        left.without(n),
        a.filter((value) => value !== n),
      );
      check(
        left.shift(n),
        a.map((value) => value + n),
      );
      check(
        left.negate(),
        a.map((value) => 0 - value),
      );
    }),
    { numRuns: effort(60, 300) },
  );
});
