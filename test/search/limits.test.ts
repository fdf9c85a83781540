import fc from 'fast-check';
import * as relato from 'relato';
import * as fd from 'relato/fd';
import { Scheme } from 'relato/scheme';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Budget } from '../../src/search/limits.js';
import { effort } from '../support/effort.js';
import { build, firstAnswers, programs, terms } from '../support/programs.js';

const { _, absento, conda, conde, eq, fresh, neq, query, runAll, tabled } = relato;
const { less, notEqual, range, times, within } = fd;

const zeros = (count) => Array(count).fill(0);
const creep = (x, y) => [less(times(2, x), times(3, y)), less(times(3, y), times(2, x))];
const wide = (x, y) => within([x, y], range(0, 1e15));

// Each would take many seconds, or for ever, in what is written as a few goals.
const LONG_STEPS = {
  propagation: (x, y) => [wide(x, y), creep(x, y)],
  'propagation in a table': (x, y) => tabled((a, b) => [wide(a, b), creep(a, b)])(x, y),
  'propagation in a question': (x, y) => conda([[wide(x, y), creep(x, y)]]),
  'propagation after a label': (bit) =>
    fresh((x, y) => [
      [within(bit, [0, 1]), wide(x, y)],
      less(times(2, x), fd.plus(times(3, y), times(bit, 1e15))),
      less(times(3, y), fd.plus(times(2, x), times(bit, 1e15))),
    ]),
  absento: (_q) => absento([...zeros(60_000), 1], zeros(60_000)),
  fresh: (q) => fresh(1e9, (_many) => eq(q, 1)),
};

describe.each(Object.entries(LONG_STEPS))('%s', (_name, body) => {
  test('stops at maxSteps', () => {
    expect(() => runAll(body, { maxSteps: 500 })).toThrow('500 steps');
  });

  test('lets a timer abort it', async () => {
    const reading = async () => {
      for await (const _answer of query(body, { signal: AbortSignal.timeout(50) }));
    };
    await expect(reading()).rejects.toMatchObject({ reason: 'signal' });
  });
});

test('the occurs check and a pattern with shared wildcards count as steps', () => {
  const many = (_q) => fresh(2000, (xs) => fresh(2000, (ys) => eq(xs, Array(2000).fill(ys))));
  expect(() => runAll(many, { maxSteps: 500 })).toThrow('500 steps');
  const shared = zeros(60).reduce((tree) => [tree, tree], _);
  expect(() => runAll((q) => eq(q, shared), { maxSteps: 500 })).toThrow('500 steps');
});

test('a pattern with many keys counts as steps', () => {
  const pattern = Object.fromEntries(zeros(30_000).map((zero, at) => [`k${at}`, zero]));
  for (const record of [_, pattern]) {
    expect(() => runAll((_q) => relato.partial(record, pattern), { maxSteps: 500 })).toThrow('500 steps');
  }
});

test('a large count of fresh variables gives them all', () => {
  const counted = (q) => fresh(4500, (xs) => eq(q, new Set(xs).size));
  expect(runAll(counted)).toEqual([4500]);
});

test('putting off work changes no answer, and no order', () => {
  const variable = fc.record({ v: fc.nat(7) });
  const language = {
    ...relato,
    small: (x) => within(x, range(0, 3)),
    less: (x, y) => [within([x, y], range(0, 3)), less(x, y)],
    notEqual: (x, y) => [within([x, y], range(0, 1)), notEqual(x, y)],
  };
  const kinds = (goals) => [
    fc.tuple(fc.constant('absento'), terms, terms),
    fc.tuple(fc.constant('small'), variable),
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom('less', 'notEqual'), variable, variable) },
    fc.tuple(fc.constantFrom('conda', 'condu'), fc.array(goals, { minLength: 1, maxLength: 2 })),
  ];
  const overdue = vi.spyOn(Budget.prototype, 'isOverdue', 'get');
  onTestFinished(() => overdue.mockRestore());
  const law = (program) => {
    overdue.mockReturnValue(false);
    const expected = firstAnswers(build(program, language), { search: 'depth-first' });
    overdue.mockReturnValue(true);
    const { length } = expected.answers;
    const got = firstAnswers(build(program, language), { search: 'depth-first', maxSteps: 50_000 }, length);
    overdue.mockClear();
    expect(got.answers).toEqual(expected.answers);
  };
  fc.assert(fc.property(programs(kinds), law), { numRuns: effort(100, 1000) });
  overdue.mockReturnValue(true);
  const late = (q) => fresh((x) => [zeros(150).map((_zero, at) => neq(x, at)), conde(eq(x, 0), eq(x, 150)), eq(q, x)]);
  expect(runAll(late)).toEqual([150]);
});

describe('reporting n constraints takes fewer than 40 n steps', () => {
  const COUNT = 2048;
  const BITS = '(define (bits i n) (if (= n 0) (list) (cons (mod i 2) (bits (div i 2) (- n 1)))))';
  test.each([
    ['(=/= x item)', '(list i i)'],
    ['(=/= x item)', '(bits i 11)'],
    ['(=/= (list x y) item)', '(list 0 i)'],
    ['(=/= x (cons y item))', 'i'],
    ['(=/= x item)', '(record (number->string i) 1)'],
    ['(absento item x)', 'i'],
    ['(absento item x)', '(list i i)'],
  ])('%s for each %s', (constraint, item) => {
    const scheme = new Scheme({ maxSteps: 40 * COUNT });
    const items = new Scheme().evaluate(`${BITS} (map (lambda (i) ${item}) (iota ${COUNT}))`);
    const goal = `(everyo (lambda (item) ${constraint}) items)`;
    const [[_values, ...kinds]] = scheme.define('items', items).evaluate(`(run* (x y) ${goal})`);
    expect(kinds.map((kind) => kind.length - 1)).toEqual([COUNT]);
  });
});

test('of many disequalities, just those that no other implies are reported', () => {
  const part = fc.oneof(fc.nat(2), fc.constantFrom('x', 'y', 'z'));
  const value = fc.oneof(part, fc.tuple(part, part));
  const disequality = fc.array(fc.tuple(fc.constantFrom('x', 'y', 'z'), value), { minLength: 1, maxLength: 2 });
  const sides = (bindings, scope) => {
    const term = (each) => (Array.isArray(each) ? each.map(term) : (scope[each] ?? each));
    return [0, 1].map((side) => bindings.map((binding) => term(binding[side])));
  };
  const isPossible = (barred, equal) =>
    runAll((x, y, z) => [barred.map((each) => neq(...sides(each, { x, y, z }))), eq(...sides(equal, { x, y, z }))])
      .length > 0;
  const law = (all) => {
    const needed = new Set(all);
    for (const each of all)
      if (
        !isPossible(
          [...needed].filter((other) => other !== each),
          each,
        )
      )
        needed.delete(each);
    const [answer] = runAll((x, y, z) => all.map((each) => neq(...sides(each, { x, y, z }))));
    fc.pre(answer !== undefined);
    expect(relato.constraintsOf(answer)).toHaveLength(needed.size);
  };
  const lists = fc.array(
    disequality.filter((bindings) => bindings.some(([name, other]) => name !== other)),
    { minLength: 10, maxLength: 40, size: 'max' },
  );
  fc.assert(fc.property(lists, law), { numRuns: effort(50, 500) });
});
