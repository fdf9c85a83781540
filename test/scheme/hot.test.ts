// A procedure that is called often is compiled, which must change nothing.
import fc from 'fast-check';
import { evaluate, print, Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';

const spaced = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));
const name = fc.constantFrom('a', 'b', 'c');
const { expression } = fc.letrec((tie) => {
  const part = tie('expression');
  return {
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(name, name, fc.constantFrom('1', '-7', '2147483647', '1.5', '#f', "'(1 2 3)", "'#(4 5)", '"s"', 'car')),
      spaced(
        '(',
        fc.constantFrom('cons', 'list', 'eq?', 'equal?', '+', '<', 'fxsra', 'vector-ref', 'and', 'or', 'begin'),
        part,
        part,
        ')',
      ),
      spaced(
        '(',
        fc.constantFrom('car', 'cadr', 'not', 'pair?', 'null?', 'procedure?', 'vector', 'vector?', 'symbol?'),
        part,
        ')',
      ),
      spaced('(if', part, part, part, ')'),
      spaced('`(1 ,', part, '. ,', part, ')'),
      spaced('(let ((', name, part, '))', part, ')'),
      spaced('(letrec ((', name, part, '))', part, ')'),
      spaced('(begin (set!', name, part, ')', part, ')'),
      spaced('(let ((later (lambda (', name, ')', part, '))) (cons (later', part, ')', part, '))'),
      spaced('(apply (lambda', name, part, ') (list', part, '))'),
      spaced('(call/cc (lambda (leave) (list (leave', part, '))))'),
      spaced('(run* (', name, ') (==', part, part, '))'),
    ),
  };
});

test('the first call and the three hundredth have the same outcome', () => {
  const law = (body) => {
    const scheme = new Scheme();
    scheme.evaluate(`(define (outer c) (lambda (a b) ${body}))`);
    const outcome = () => {
      try {
        return scheme.evaluate(`(format "~s" ((outer '(8 9)) 3 'b))`);
      } catch (error) {
        return error.message;
      }
    };
    const first = outcome();
    for (let turn = 0; turn < 300; turn++) outcome();
    expect(outcome()).toBe(first);
  };
  fc.assert(fc.property(expression, law), { numRuns: effort(60, 500) });
});

test.each([
  ['(define (f n) (if (= n 0) 0 (+ 1 (f (- n 1))))) (f 300000)', '300000'],
  ['(define (f n) (if (= n 0) 0 (car (map (lambda (m) (+ 1 (f m))) (list (- n 1)))))) (f 50000)', '50000'],
  ['(define (f n) (if (= n 0) 0 (g (- n 1)))) (define (g . all) (apply f all)) (f 2500000)', '0'],
  ['(define (f n k) (if (= n 0) (k 7) (list (f (- n 1) k)))) (call/cc (lambda (k) (f 50000 k)))', '7'],
  ['(define (f n) (call/cc (lambda (k) (if (= n 0) (k 7) (f (- n 1)))))) (f 2100000)', '7'],
  ["(define (f x) (car x)) (map f (make-list 500 '(1))) (define car cdr) (f '(1 2))", '(2)'],
])('%s', (text, printed) => expect(print(evaluate(text))).toBe(printed));

test('a limit stops a loop that calls no built-in', () => {
  expect(() => evaluate('(define (f) (f)) (f)', { maxSteps: 50_000 })).toThrow('limit of 50000 steps');
});
