import fc from 'fast-check';
import * as relato from 'relato';
import { less, within } from 'relato/fd';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const { aggregate, conde, defrel, eq, facts, forall, fresh, membero, neq, not, runAll, when } = relato;

const VALUES = [0, 1, 2];
const EDGES = [
  [0, 1],
  [1, 1],
  [1, 2],
];
const edge = facts(EDGES);
const odd = relato.constraint('odd', (n) => (relato.isVar(n) ? undefined : n % 2 === 1));

// A formula is [kind, …parts]. An operand is a value, or { v } for a variable, counted from the innermost.
const operand = fc.oneof({ weight: 4, arbitrary: fc.record({ v: fc.nat(3) }) }, fc.constantFrom(...VALUES));
/** How a variable gets its values, and whether that is written first. */
const range = fc.record({ by: fc.constantFrom('membero', 'within'), isFirst: fc.boolean() });
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { depthSize: 'medium', maxDepth: 4 },
    fc.tuple(fc.constantFrom('eq', 'neq', 'edge', 'less', 'when', 'odd'), operand, operand),
    fc.tuple(fc.constantFrom('and', 'or'), tie('formula'), tie('formula')),
    fc.tuple(fc.constantFrom('not', 'not', 'defrel', 'tabled'), tie('formula')),
    fc.tuple(fc.constantFrom('some', 'every'), range, tie('formula')),
    fc.tuple(fc.constant('count'), range, tie('formula'), operand),
  ),
}));

const valueIn = (scope) => (part) => (typeof part === 'number' ? part : scope[part.v % scope.length]);
const firstFour = (scope) => [0, 1, 2, 3].map((v) => valueIn(scope)({ v }));

function isTrue([kind, ...parts], scope) {
  const [a, b] = parts;
  const value = valueIn(scope);
  const passing = () => VALUES.filter((each) => isTrue(b, [each, ...scope])).length;
  return {
    eq: () => value(a) === value(b),
    neq: () => value(a) !== value(b),
    edge: () => EDGES.some(([from, to]) => from === value(a) && to === value(b)),
    less: () => value(a) < value(b),
    when: () => (value(a) + 1) % 3 === value(b),
    odd: () => value(a) % 2 === 1,
    and: () => isTrue(a, scope) && isTrue(b, scope),
    or: () => isTrue(a, scope) || isTrue(b, scope),
    not: () => !isTrue(a, scope),
    defrel: () => isTrue(a, firstFour(scope)),
    tabled: () => isTrue(a, firstFour(scope)),
    some: () => passing() > 0,
    every: () => passing() === VALUES.length,
    count: () => passing() === value(parts[2]),
  }[kind]();
}

const valuesOf = ({ by }, x) => (by === 'within' ? within(x, VALUES) : membero(x, VALUES));
const ranging = (how, x, goal) => (how.isFirst ? [valuesOf(how, x), goal] : [goal, valuesOf(how, x)]);

function goalOf([kind, ...parts], scope) {
  const [a, b] = parts;
  const term = valueIn(scope);
  const inner = (x) => goalOf(b, [x, ...scope]);
  const relation = (form) => form((w, x, y, z) => goalOf(a, [w, x, y, z]))(...firstFour(scope));
  return {
    eq: () => eq(term(a), term(b)),
    neq: () => neq(term(a), term(b)),
    edge: () => edge(term(a), term(b)),
    less: () => less(term(a), term(b)),
    when: () => when([term(a)], (value) => eq(term(b), (value + 1) % 3)),
    odd: () => odd(term(a)),
    and: () => [goalOf(a, scope), goalOf(b, scope)],
    or: () => conde(goalOf(a, scope), goalOf(b, scope)),
    not: () => not(goalOf(a, scope)),
    defrel: () => relation(defrel),
    tabled: () => relation(relato.tabled),
    some: () => fresh((x) => ranging(a, x, inner(x))),
    every: () => forall((x) => valuesOf(a, x), inner),
    count: () => aggregate('count', (x) => ranging(a, x, inner(x)), term(parts[2]), { distinct: true }),
  }[kind]();
}

test('a formula holds of the values that brute force finds, wherever its variables get them', () => {
  const law = (whole, first, second) => {
    const pairs = VALUES.flatMap((x) => VALUES.filter((y) => isTrue(whole, [x, y])).map((y) => `${x},${y}`));
    const answers = runAll((x, y) => ranging(first, x, ranging(second, y, goalOf(whole, [x, y]))));
    expect([...new Set(answers.map(String))].sort()).toEqual(pairs);
  };
  fc.assert(fc.property(formula, range, range, law), { numRuns: effort(300, 1500) });
});
