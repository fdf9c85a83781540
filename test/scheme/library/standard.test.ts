import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { itemsOf, list, NIL, pair, Struct, Variable } from '../../../src/kernel/terms.js';
import { isEqual } from '../../../src/scheme/library/equality.js';
import { standardProcedures } from '../../../src/scheme/library/standard.js';
import { write } from '../../../src/scheme/printer.js';
import { Builtin, Char } from '../../../src/scheme/procedures.js';
import { Budget } from '../../../src/search/limits.js';
import { effort } from '../../support/effort.js';

const builtins = new Map(standardProcedures.map((spec) => new Builtin(spec)).map((builtin) => [builtin.name, builtin]));
const named = (name) => builtins.get(name);
const of = (...items) => list(items);

function apply(builtin, args, context = { budget: new Budget({}), write() {} }) {
  if (builtin.spec.run) return builtin.spec.run(args, context);
  const calls = builtin.spec.calls(args, context);
  let step = calls.next();
  while (!step.done) step = calls.next(apply(step.value[0], step.value[1], context));
  return step.value;
}

const call = (name, ...args) => apply(named(name), args);

test('no name is defined twice, and only constructors build', () => {
  expect(builtins.size).toBe(standardProcedures.length);
  const builders = [...builtins.values()].filter(({ spec }) => spec.conduct === 'builds');
  expect(builders.map(({ name }) => name)).toEqual(['cons', 'list', 'cons*', 'list*']);
});

test.each([
  ['third', [of(1, 2, 3)], '3'],
  ['last', [of(1, 2, 3)], '3'],
  ['take', [of(1, 2, 3), 2], '(1 2)'],
  ['drop', [of(1, 2, 3), 2], '(3)'],
  ['iota', [3, 1, 2], '(1 3 5)'],
  ['flatten', [of(1, of(of(2), NIL), 3)], '(1 2 3)'],
  ['remove-duplicates', [of(0, of(2), 0, of(2), false)], '(0 (2) #f)'],
  ['foldl', [named('cons'), NIL, of(1, 2)], '(2 1)'],
  ['reduce', [named('-'), 0, of(1, 2, 4)], '3'],
  ['reduce', [named('-'), 7, NIL], '7'],
  ['append-map', [named('iota'), of(1, 2)], '(0 0 1)'],
  ['partition', [named('odd?'), of(1, 2, 3)], '((1 3) (2))'],
  ['count', [named('odd?'), of(1, 2, 3)], '2'],
  ['build-list', [2, named('add1')], '(1 2)'],
  ['sort', [of(2, 1), named('<')], '(1 2)'],
  ['/', [1, 4], '0.25'],
  ['/', [10n ** 400n, 4n * 10n ** 400n], '0.25'],
  ['expt', [2, -2], '0.25'],
  ['log', [8, 2], '3'],
  ['string-join', [of('a', 'b'), '-'], '"a-b"'],
])('%s, case %#', (name, args, expected) => {
  expect(write(call(name, ...args))).toBe(expected);
});

test.each([
  ['car', [5], 'expected a pair, but got 5'],
  ['cadr', [of(1)], 'expected a pair whose cdr is a pair, but got (1)'],
  ['length', [pair(1, 2)], 'expected a list, but got (1 . 2)'],
  ['list-ref', [of(1), 1], 'expected a list of at least 2 items'],
  ['list-tail', [of(1), -1], 'not negative'],
  ['map', [named('+'), of(1), NIL], 'lengths 1 and 0'],
  ['filter', [5, NIL], 'expected a procedure'],
  ['<', [2, 1, 'a'], 'expected a number'],
  ['/', [1, 0], 'divide by zero'],
  ['modulo', [1, 0], 'divide by zero'],
  ['expt', [0, -1], 'divide by zero'],
  ['sqrt', [-1], 'not a real number'],
  ['exact', [0.5], 'no exact fractions'],
  ['expt', [10, 10n ** 400n], 'too large'],
  ['make-list', [1e12], 'too large'],
  ['make-string', [1e12], 'too large'],
  ['substring', ['abc', 2, 1], 'an end from 2 to 3'],
  ['integer->char', [0xd800], 'surrogate'],
  ['format', ['~a ~a', 1], 'takes 2 values, but got 1'],
  ['format', ['~q'], 'unknown directive'],
  ['error', [Symbol.for('f'), 'bad input', 'x', 1], 'f: bad input "x" 1'],
  ['error', [Symbol.for('f'), 'no ~s here', 1], 'f: no 1 here'],
  ['error', ['went wrong:', 'x'], 'went wrong: "x"'],
  ['assert', [false], 'assertion failed'],
])('%s refuses case %#', (name, args, message) => {
  expect(() => call(name, ...args)).toThrow(message);
});

test('the output procedures write to the program’s output', () => {
  const output = [];
  const context = { write: (text) => output.push(text) };
  apply(named('display'), ['a'], context);
  apply(named('write'), ['a'], context);
  apply(named('newline'), [], context);
  apply(named('printf'), ['~a~n', Char.of('b')], context);
  apply(named('format'), [true, '~s', 1], context);
  apply(named('pretty-print'), [of(2)], context);
  expect(output.join('')).toBe('a"a"\nb\n1(2)\n');
});

test('a logic variable is never looked through, even when it is bound', () => {
  const variable = new Variable(1, 1);
  variable.value = of(1);
  expect(call('pair?', variable)).toBe(false);
  expect(call('equal?', variable, of(1))).toBe(false);
  expect(call('cadr', of(0, variable))).toBe(variable);
  expect(() => call('+', 1, variable)).toThrow(/logic variable.*project/);
  expect(() => call('length', pair(0, variable))).toThrow(/ends in a logic variable.*project/);
});

describe('large values', () => {
  test('long lists need no stack', () => {
    const long = call('iota', 200_000);
    expect(apply(named('max'), itemsOf(long))).toBe(199_999);
    expect(call('length', call('append', long, call('map', named('add1'), long)))).toBe(400_000);
    expect(isEqual(call('fold-right', named('cons'), NIL, long), long)).toBe(true);
  });

  test('equality copes with depth and with sharing', () => {
    const nest = (leaf) => Array.from({ length: 100_000 }).reduce((inner) => pair(inner, inner), leaf);
    expect(isEqual(nest(NaN), nest(NaN))).toBe(true);
    expect(isEqual(pair(nest(1), 1), pair(nest(1), 2))).toBe(false);
  });

  test('a limit stops the making of a long list', () => {
    expect(() => apply(named('iota'), [1e6], { budget: new Budget({ maxSteps: 10 }) })).toThrow('10 steps');
  });
});

test('records are equal by their keys and fields', () => {
  const record = (key, value) => new Struct([key], [key], of(value));
  expect([record('a', 1), record('a', 2), record('b', 1)].map((other) => isEqual(record('a', 1), other))).toEqual([
    true,
    false,
    false,
  ]);
});

describe('laws', () => {
  const canonical = (n) => (Number.isSafeInteger(Number(n)) ? Number(n) : n);
  const integer = fc.oneof(...[4n, 27n, 53n, 54n, 200n].map((bits) => fc.bigInt(-(2n ** bits), 2n ** bits)));

  test.each([
    ['+', (a, b) => a + b],
    ['-', (a, b) => a - b],
    ['*', (a, b) => a * b],
    ['quotient', (a, b) => a / b],
    ['remainder', (a, b) => a % b],
    ['modulo', (a, b) => ((a % b) + b) % b],
  ])('%s is exact, and gives each integer its one form', (name, model) => {
    const divisor = integer.filter((n) => n !== 0n);
    fc.assert(
      fc.property(integer, divisor, (a, b) => {
        expect(call(name, canonical(a), canonical(b))).toBe(canonical(model(a, b)));
      }),
      { numRuns: effort(100, 500) },
    );
  });

  test('the root of a square is exact', () => {
    fc.assert(fc.property(integer, (n) => call('sqrt', canonical(n * n)) === canonical(n < 0n ? -n : n)));
  });

  test('an integer reads back in any radix', () => {
    fc.assert(
      fc.property(integer.map(canonical), fc.integer({ min: 2, max: 36 }), (n, radix) => {
        expect(call('string->number', call('number->string', n, radix), radix)).toBe(n);
      }),
    );
  });

  test('sort agrees with the sort of arrays', () => {
    fc.assert(
      fc.property(fc.array(fc.integer()), (items) => {
        expect(itemsOf(call('sort', named('<'), list(items)))).toEqual(items.toSorted((a, b) => a - b));
      }),
    );
  });
});
