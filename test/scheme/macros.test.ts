// What macros give is in test/cases/macros.scm.
import { evaluate, print, Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';
import { readAll } from '../../src/scheme/reader.js';
import { Session } from '../../src/scheme/session.js';

const macro = (rules) => `(define-syntax m (syntax-rules () ${rules}))\n`;

test.each([
  [`${macro('((_ x) (car x))')}(list (m 1))`, '2:7: car: expected a pair'],
  [`${macro('((_ x) (list x))')}(m (car 1))`, '2:4: car: expected a pair'],
  [`${macro('((_) (list lost))')}(m)`, '2:1: unknown name lost'],
  [`${macro('((_ x) x)')}(m 1 2)`, '2:1: no rule of the macro m matches (m 1 2)'],
  [`${macro('((_ x) x)')}(map m '(1))`, '2:6: m is syntax, not a value'],
  [`${macro('((_ (a ...) (b ...)) (list (a b) ...))')}(m (1) ())`, '2:1: the macro repeats two lists together'],
  [macro('((_ x ...) x)'), 'x needs an ellipsis after it'],
  [macro('((_ x) (x ...))'), 'nothing in this repeats'],
  [macro('((_ x x) x)'), 'x is in this pattern twice'],
  [macro('((_ x ... y ...) 1)'), 'an ellipsis can follow just one item'],
  [`${macro('((_ x) (m x))')}(m 1)`, '2:1: the expansion of the macro m does not end'],
  [`${macro('((_ x ...) (m x ... x ...))')}(m 1)`, '2:1: the expansion of the macro m does not end'],
  [`${macro('((_) (list (m)))')}(m)`, 'does the expansion of a macro never end?'],
  [
    `${macro('((_) (let-syntax ((t (syntax-rules () ((_) (m))))) (t)))')}(m)`,
    'does the expansion of a macro never end?',
  ],
  ["(define-syntax m (lambda (x) (syntax-case x () ((_) #'1))))", '1:31: syntax-case is not supported'],
  ["(define-syntax (m x) (syntax-case x () ((_) #'1)))", 'syntax-case is not supported'],
  ['(define (f) (if 1 (define-syntax m (syntax-rules ())) 2))', 'a definition cannot stand here'],
])('%j is a located error', (text, message) => {
  expect(() => evaluate(text)).toThrow(
    expect.objectContaining({ name: 'SchemeError', message: expect.stringContaining(message) }),
  );
});

test.each([
  ['(define-syntax-rule (twice x ...) (list x ... x ...)) (twice 1 2)', '(1 2 1 2)'],
  ["(define-syntax m (syntax-rules ::: () ((_ x :::) '(x ::: ...)))) (m 1 2)", '(1 2 ...)'],
  [`${macro('((_) 1)')}(define (m) 2) (m)`, '2'],
  ['(define (if . all) all) (define call-with-values 0) (when #f 1) (let-values (((a) 1)) a)', '1'],
  ['(define (f) (check 1)) (define (check x) x) (f)', '1'],
  [
    '(define-record-type <p> (make-p y) p? (x p-x set-p-x!) (y p-y)) (define p (make-p 2)) (set-p-x! p 1) (list (p-x p) (p-y p))',
    '(1 2)',
  ],
  ['(struct p (x) #:transparent #:mutable) (define a (p 1)) (set-p-x! a 2) (list a (equal? a (p 2)))', '(#p(2) #t)'],
  [
    "(defrel (sameo x . others) (everyo (lambda (y) (== x y)) others)) (run* (a b) (sameo 1 a b) (apply sameo '(2 2)))",
    '((1 1))',
  ],
  ['(run* (q) (matcha (q) ((1) fail) ((,x) (membero x (list 2 3))) ((4))))', '(2 3)'],
  ['(run* (q) (matchu (q) ((,x) (membero x (list 2 3))) ((4))))', '(2)'],
  ["(run* (q) (membero q '((a closure) b)) (noo 'closure q))", '(b)'],
  ['#lang racket\n(define (f) (m 1)) (define-syntax-rule (m x) (+ x 1)) (f)', '2'],
  ['(defrel (trueo)) (run* (q) (trueo))', '(_.0)'],
  ['1 #!eof this ) is " no Scheme', '1'],
])('%s', (text, printed) => expect(print(evaluate(text))).toBe(printed));

test.each(['check', 'test-case', 'struct', 'parameterize', 'matcha', 'include', 'minimize', 'values'])(
  'a later text may define its own %s',
  (name) => {
    const scheme = new Scheme();
    scheme.evaluate(`(defrel (f x) (${name} x '(1))) (define (g) ${name})`);
    expect(scheme.evaluate(`(defrel (${name} x y) (== x y)) (run* (q) (f q) ((g) q q))`)).toEqual([[1]]);
  },
);

test('a relation that a macro has written takes the same steps as one written out', () => {
  const body = "(conde ((== n '())) ((fresh (m) (== n (list m)) (nato m))))";
  const stepsOf = (definitions) => {
    const session = new Session({ write() {} });
    const forms = readAll({ file: 'program', text: `${definitions} (run 300 (q) (nato q))` });
    return forms.map((form) => session.execute(form).steps).at(-1);
  };
  expect(stepsOf(`${macro(`((_ nato) (define (nato n) ${body}))`)}(m nato)`)).toBe(
    stepsOf(`(define (nato n) ${body})`),
  );
});

test('at a prompt, a use of a macro may be a query or a definition', () => {
  const session = new Session({ write() {} });
  const ask = (text) => session.ask(readAll({ file: 'prompt', text })[0]);
  ask(macro('((_ x) (fresh (y) (== y 1) (== x y))) ((_ name other) (define (name) other))'));
  expect(ask('(m f later)')).toHaveProperty('value');
  expect(ask('(m y)').query.next().values).toEqual([1]);
  expect(ask('(== struct 2)').query.variables).toEqual(['struct']);
});

test.each([
  ['(define (p x y)\n  (== x 1)\n  (== y 2))', ['2:3: this goal is dropped']],
  ['(lambda (x) (fresh () succeed) (== x 1) succeed)', ['1:13: this goal is dropped']],
  [
    '(define (p x) (later x) succeed) (defrel (later x) succeed) (run* (q) (p q) (p q))',
    ['1:15: this goal is dropped'],
  ],
  ['(defrel (p x) (cond ((== x 1)) ((== x 2) fail)))', ['1:15: cond takes any goal for true']],
  ['(defrel (p x) (cond ((later x) fail))) (defrel (later x) succeed) (run* (q) (p q))', ['1:15: cond takes any goal']],
  ['(define (p x) (display "") (define g (== x 1)) (cond (g g) ((null? x) fail))) (run* (q) (p q))', []],
  ['(run* (q) (cond (#s (== q 1)) (#s (== q 2))))', ['1:11: cond takes any goal']],
  ['(define (f n) (cond ((> n 0) (f (- n 1))) ((later) 1))) (define (later) fail) (f 500)', ['1:15: cond takes']],
  ['(define (f x) (once x) 2) (define (once x) x) (f 1)', []],
  ['(define (== a b) a) (define (p x) (== x 1) (cond ((== x 1) 2))) (p 1)', []],
])('%j warns of %j', (text, starts) => {
  const scheme = new Scheme({ write() {} });
  scheme.evaluate(text);
  expect(scheme.warnings).toEqual(starts.map((start) => expect.stringContaining(`program:${start}`)));
});
