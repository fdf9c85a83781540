import { defrel, eq, fresh, membero, neq, runAll, SearchStopped } from 'relato';
import { evaluate, print, Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';
import { readAll } from '../../src/scheme/reader.js';
import { Session } from '../../src/scheme/session.js';

test('values come back as JavaScript', () => {
  expect(evaluate('(define n 5) (list n "s" \'a #f (run* (q) (== q \'(1))))')).toEqual([
    5,
    's',
    Symbol.for('a'),
    false,
    [[1]],
  ]);
});

test('an answer from TypeScript prints as it would in Scheme', () => {
  expect(runAll((x, y) => [neq(x, 1), eq(y, [x])]).map(print)).toEqual(['((_.0 (_.0)) (=/= ((_.0 1))))']);
});

test('Scheme calls TypeScript', () => {
  const scheme = new Scheme()
    .define(
      'drinko',
      defrel((drink) => membero(drink, ['tea', { milk: 1 }])),
    )
    .define('both', (a, b) => [eq(a, 1), fresh(() => eq(b, [a]))])
    .define('twice', (procedure, x) => procedure(procedure(x)));
  expect(scheme.evaluate('(run* (q) (drinko q))')).toEqual(['tea', { milk: 1 }]);
  expect(scheme.evaluate('(run* (x y) (both x y))')).toEqual([[1, [1]]]);
  expect(scheme.evaluate('(twice list 1)')).toEqual([[1]]);
});

test('TypeScript calls Scheme, under its own limits', () => {
  const scheme = new Scheme();
  scheme.evaluate('(defrel (wrapo x y) (== `(,x) y)) (defrel (spino x) (let spin () (spin)))');
  expect(runAll((q) => scheme.get('wrapo')(q, [{ a: 1 }]))).toEqual([{ a: 1 }]);
  expect(() => runAll((q) => scheme.get('spino')(q), { maxSteps: 100 })).toThrow(SearchStopped);
  expect(() => scheme.get('warpo')).toThrow('unknown name warpo; did you mean wrapo?');
});

test('a stop keeps the answers and the definitions', () => {
  const scheme = new Scheme({ maxSteps: 5000 });
  expect(() => scheme.evaluate('(define x 1) (run* (q) (conde ((== q x)) ((nevero))))')).toThrow(
    expect.objectContaining({ name: 'SearchStopped', answers: [1] }),
  );
  expect(scheme.evaluate('x')).toBe(1);
});

test('tests that fail are recorded, and the program goes on', () => {
  const scheme = new Scheme();
  scheme.evaluate(
    `(test "a" 1 2) (test "b" (car 1) 1) (test-unordered "c" '(1 1 2) '(1 2 2)) (test-unordered "d" '(1 2) '(2 1))`,
  );
  expect(scheme.tests.map(({ passed }) => passed)).toEqual([false, false, false, true]);
  expect(scheme.tests[0]).toMatchObject({ expected: 2, got: 1 });
});

test('load goes through the host, and cannot loop', () => {
  const files = { a: '(define x 1)', b: '(load "b")' };
  expect(evaluate('(load "a") x', { load: (path) => files[path] })).toBe(1);
  expect(() => evaluate('(load "b")', { load: (path) => files[path] })).toThrow(
    'b:1:1: load: "b" is already being loaded',
  );
});

test('time says what an expression cost, and gives its value', () => {
  const lines = [];
  expect(evaluate('(time (run* (q) (== q 1)))', { write: (text) => lines.push(text) })).toEqual([1]);
  expect(lines).toEqual([expect.stringMatching(/^; [\d.]+ m?s, \d+ steps\n$/)]);
});

test.each(['time', 'test', 'run1', 'provide', 'exist'])('a program may define its own %s below its use', (name) => {
  expect(evaluate(`(defrel (f x) (${name} x)) (defrel (${name} x) (== x 9)) (run* (q) (f q))`)).toEqual([9]);
});

test.each([
  '(load "mk-vicare.scm") (load "../faster/mk.scm") (load "trs2-impl.scm")',
  '#lang racket\n(require minikanren minikanren/matche "mk.rkt") (provide (all-defined-out))',
  '(import (rnrs) (minikanren))',
  '(use-modules (minikanren))',
])('a program may start with %j', (opening) => {
  expect(evaluate(`${opening} (run* (q) (== q 1))`)).toEqual([1]);
});

test.each([
  ['(run* (q)\n  (apendo q q q))', '2:4: unknown name apendo; did you mean appendo?'],
  ['(let ((total 1)) totl)', 'did you mean total?'],
  ['(run* (q) (== q))', '1:11: == takes 2 arguments, but was given 1'],
  ['(defrel (f a) (== a 1)) (run* (q) (f))', '1:35: f takes 1 argument, but was given 0'],
  ['(run* (q) (== q 1) 5)', '1:20: expected a goal, but got 5'],
  ['(run* (q) (conde (== q 1)))', '1:19: expected a goal, but got #<procedure ==> (a pair of brackets too few?)'],
  ['(run* (q) ((== q 1)))', '#<goal> is not a procedure'],
  ['(run* (q) (conde (fresh (x) (== x q))))', 'needs another pair of brackets'],
  ['(run -1 (q) succeed)', '1:6: the number of answers must be a whole number'],
  ['(run (q) succeed)', 'run is written (run n (q …) goal …)'],
  ['(fresh (x x) succeed)', '1:11: x is bound twice'],
  ['(define-syntax a b)', '1:18: expected (syntax-rules'],
  ['(letrec ((a b) (b 1)) a)', 'b is used before it is defined'],
  ['(define (f) (+ 1 (f))) (f)', 'recursion is deeper than the limit'],
  ['(define (f) (run 1 (q) (== q (f)))) (f)', 'runs are nested deeper than the limit of 200'],
  ['(list ,a)', 'only inside a quasiquote'],
  ['(run* (q) (== q pea))', "1:17: unknown name pea; for a symbol write 'pea"],
  ['(run* (q) (== q (1 2)))', '1:17: 1 is not a procedure (a list needs a quote'],
  ['(run∗ (q) succeed)', 'did you mean run*?'],
  ['(run* (q) (condᵉ (succeed)))', 'did you mean conde?'],
  ['(define (f x) (pmatch x ((,a) a)))', '1:15: pmatch cannot be used'],
  ['((car (call/cc list)) 1)', 'it can only leave its call/cc'],
  ['(require minikanren plot)', '1:21: there is no library plot'],
  ["1 (eval '(car 1))", '1:3: car: expected a pair'],
  ["(eval (fold-left list '() (iota 600)))", 'code is nested deeper than the limit'],
  ["(define (f) (eval '(f))) (f)", 'nested too deeply'],
])('%j is a located error', (text, message) => {
  expect(() => evaluate(text)).toThrow(
    expect.objectContaining({ name: 'SchemeError', message: expect.stringContaining(message) }),
  );
});

test('at a prompt, a goal is a query and anything else is not', () => {
  const ask = (text) => new Session({ write() {} }).ask(readAll({ file: 'prompt', text })[0]);
  const { query } = ask("(fresh (z) (appendo y x '(1)) (== z x))");
  expect([query.variables, print(query.next().values), print(query.next().values), query.next()]).toEqual([
    ['y', 'x'],
    '(() (1))',
    '((1) ())',
    null,
  ]);
  expect(ask('(== 1 2)').query.next()).toBeNull();
  expect(ask('(+ 1 2)').value).toBe(3);
  expect(() => ask('(+ x 1)').query.next()).toThrow('unknown name x');
});

test.each(['the call stack is empty', 'too much recursion', 'Maximum call stack size exceeded'])(
  "a program's own error keeps its text: %s",
  (text) => {
    expect(() => evaluate(`(error 'parse "${text}")`)).toThrow(`1:1: parse: ${text}`);
  },
);

test.each([
  ['reading', `'(${'1 '.repeat(100_000)})`],
  ['expanding', `(lambda () ${'1 '.repeat(5000)})`],
  ['a built-in on a long list', '(begin (length long) (length long) (length long) (length long))'],
  ['printing', '(display long)'],
  ['comparing long strings', '(let ((s (make-string 99999))) (remove s (list s s s s s s)))'],
])('a signal is heeded while %s', (_name, text) => {
  let readsLeft = Infinity;
  const signal = {
    get aborted() {
      return --readsLeft < 0;
    },
  };
  const scheme = new Scheme({ signal, write() {} }).define('long', Array(100_000).fill(0));
  readsLeft = 4;
  expect(() => scheme.evaluate(text)).toThrow(SearchStopped);
});
