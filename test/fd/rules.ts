// Random constraints on a few variables. Each is a goal, and a test of values that owes nothing to the solver.
import fc from 'fast-check';
import { eq, neq } from 'relato';
import * as library from 'relato/fd';

const fd = { ...library };
export const COUNT = 3;

export const between = (low, high) => Array.from({ length: high - low + 1 }, (_item, at) => low + at);
export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const allDiffer = (values) => new Set(values).size === values.length;
export const tuplesOf = (domains) =>
  domains.reduce((tuples, domain) => tuples.flatMap((tuple) => domain.map((value) => [...tuple, value])), [[]]);

export function isCircuit(next) {
  const seen = new Set();
  for (let stop = 0; !seen.has(stop); stop = next[stop]) seen.add(stop);
  return seen.size === next.length && allDiffer(next) && next.every((stop) => seen.has(stop) && stop in next);
}

export const areApart = (starts, lengths) =>
  lengths.every((length) => length >= 0) &&
  starts.every((start, a) =>
    starts.every((other, b) => a === b || start + lengths[a] <= other || other + lengths[b] <= start),
  );

export const fitCapacity = (starts, lengths, uses, capacity) =>
  [...lengths, ...uses, capacity].every((amount) => amount >= 0) &&
  starts.every(
    (time) => total(uses.filter((_use, at) => starts[at] <= time && time < starts[at] + lengths[at])) <= capacity,
  );

/** A function gives NaN where it has no value. */
const FUNCTIONS = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
  distance: (a, b) => Math.abs(a - b),
  quotient: (a, b) => (b === 0 ? Number.NaN : Math.trunc(a / b)),
  remainder: (a, b) => a % b,
  minimum: (items) => Math.min(...items),
  maximum: (items) => Math.max(...items),
  element: (items, index) => items[index] ?? Number.NaN,
  occurrences: (items, value) => items.filter((item) => item === value).length,
};
const TESTS = {
  equal: (a, b) => a === b,
  notEqual: (a, b) => a !== b,
  less: (a, b) => a < b,
  atMost: (a, b) => a <= b,
  greater: (a, b) => a > b,
  atLeast: (a, b) => a >= b,
  eq: (a, b) => a === b,
  neq: (a, b) => a !== b,
  within: (value, domain) => domain.includes(value),
  table: (values, rows) => rows.some((row) => row.every((cell, at) => cell === values[at])),
  distinct: allDiffer,
  circuit: isCircuit,
  noOverlap: areApart,
  cumulative: fitCapacity,
  all: (...verdicts) => verdicts.every(Boolean),
  either: (...verdicts) => verdicts.some(Boolean),
  implies: (premise, consequence) => !premise || consequence,
  reify: (verdict, bit) => bit === Number(verdict),
};
const GOALS = { ...fd, eq, neq, all: (...goals) => goals };

// A node is a constant, `{ at }` for a variable, `{ name, args }` for a call, or an array of nodes.
function evaluate(node, xs, apply) {
  if (Array.isArray(node)) return node.map((item) => evaluate(item, xs, apply));
  if (typeof node !== 'object') return node;
  return 'at' in node ? xs[node.at] : apply(node.name, evaluate(node.args, xs, apply));
}

export const goalOf = (rule, xs) => evaluate(rule, xs, (name, args) => GOALS[name](...args));

export const holds = (rule, values) =>
  evaluate(rule, values, (name, args) => {
    const isDefined = !args.flat().some(Number.isNaN);
    if (name in TESTS) return isDefined && TESTS[name](...args);
    return isDefined ? FUNCTIONS[name](...args) : Number.NaN;
  });

const call = (names, ...args) => fc.record({ name: fc.constantFrom(...names.split(' ')), args: fc.tuple(...args) });
const listOf = (item, minLength, maxLength = minLength) => fc.array(item, { minLength, maxLength });
const variable = fc.record({ at: fc.nat(COUNT - 1) });
export const small = fc.integer({ min: -4, max: 5 });
export const values = fc.uniqueArray(fc.oneof({ weight: 6, arbitrary: small }, fc.integer({ min: -70, max: 70 })), {
  minLength: 1,
  maxLength: 8,
});
const leaf = fc.oneof({ weight: 3, arbitrary: variable }, small);
const amount = fc.oneof(variable, fc.nat(3), fc.nat(3));

const functionsOf = (part) => ({
  arithmetic: call('plus minus times distance', part, part),
  division: call('quotient remainder', part, part),
  extremes: call('minimum maximum', listOf(part, 1, 4)),
  element: call('element', listOf(part, 0, 4), part),
  occurrences: call('occurrences', listOf(part, 0, 4), part),
});
const shallow = fc.oneof({ weight: 5, arbitrary: leaf }, ...Object.values(functionsOf(leaf)));
const compare = (left, right) => call('equal notEqual less atMost greater atLeast', left, right);

function conditionsOf(simple, bit) {
  const over = (part) =>
    fc.oneof(
      call('implies', part, part),
      call('either all', part, part),
      call('either', part, part, part),
      call('reify', part, bit),
    );
  return over(fc.oneof(simple, simple, over(simple)));
}

const tableOf = (item, cell) =>
  fc.nat(3).chain((width) => call('table', listOf(item, width), listOf(listOf(cell, width), 0, 12)));
const simple = fc.oneof(
  { weight: 3, arbitrary: compare(shallow, leaf) },
  call('eq neq', variable, leaf),
  call('within', shallow, values),
  tableOf(leaf, small),
);
const tasks = (name, ...others) =>
  fc.nat(4).chain((count) => call(name, listOf(leaf, count), ...others.map((other) => other(count))));
const amounts = (count) => listOf(amount, count);

/** Rules on integers, by kind. */
export const KINDS = {
  ...Object.fromEntries(Object.entries(functionsOf(shallow)).map(([kind, part]) => [kind, compare(part, shallow)])),
  unification: call('eq neq', variable, variable),
  conditions: conditionsOf(simple, amount),
  table: tableOf(shallow, small),
  distinct: call('distinct', listOf(shallow, 0, 4)),
  circuit: call(
    'circuit',
    fc.shuffledSubarray([{ at: 0 }, { at: 1 }, { at: 2 }, { at: 0 }, 0, 1], { minLength: 1, maxLength: 4 }),
  ),
  noOverlap: tasks('noOverlap', amounts),
  cumulative: tasks('cumulative', amounts, amounts, () => amount),
};
export const anyRule = fc.oneof(...Object.values(KINDS));

const word = fc.constantFrom('red', 'green', 'blue', 'grey');
export const words = fc.uniqueArray(word, { minLength: 1 });
const wordLeaf = fc.oneof({ weight: 2, arbitrary: variable }, word);
const simpleOnWords = fc.oneof(
  call('equal notEqual eq neq', variable, wordLeaf),
  call('within', variable, words),
  tableOf(wordLeaf, word),
  compare(call('occurrences', listOf(wordLeaf, 0, 4), wordLeaf), fc.nat(3)),
  call('equal', call('element', listOf(wordLeaf, 1, 3), fc.nat(3)), wordLeaf),
);
export const ruleOnWords = fc.oneof(
  simpleOnWords,
  call('distinct', listOf(wordLeaf, 0, 3)),
  conditionsOf(simpleOnWords, fc.nat(1)),
);

const mixedLeaf = fc.oneof({ weight: 2, arbitrary: variable }, word, small);
const onBoth = conditionsOf(
  fc.oneof(call('equal notEqual eq neq', variable, mixedLeaf), call('within', variable, fc.oneof(words, values))),
  fc.nat(1),
);

export const conditionOnBoth = call('either', onBoth);

/** Some rules, and among them in any order a domain for each variable. */
export const problemOf = (rules, domain = values) =>
  fc.tuple(listOf(domain, COUNT), rules).chain(([domains, drawn]) => {
    const all = [...drawn, ...domains.map((each, at) => ({ name: 'within', args: [{ at }, each] }))];
    return fc.record({ domains: fc.constant(domains), rules: fc.shuffledSubarray(all, { minLength: all.length }) });
  });

export const solutionsOf = ({ domains, rules }) =>
  tuplesOf(domains).filter((tuple) => rules.every((rule) => holds(rule, tuple)));
