// Programs as other people lay them out: with an engine of their own, or as Racket modules.
import { describe, expect, test } from 'vitest';
import { relato } from './command.js';

const run = (files, ...flags) => relato(['run', ...flags, Object.keys(files)[0]], { files });
const success = (stdout) => ({ status: 0, stdout, stderr: '' });

describe('an engine of its own', () => {
  // Its answers are in boxes, and it has no variables.
  const engine = `(define-syntax with-state (syntax-rules () ((_ (state) clause) (lambda (state) 'clause))))
(define-syntax run* (syntax-rules () ((_ (q) goal) (list (vector (goal 'start))))))
(define (== a b) (lambda (state) b))
(define initial-state 'start)`;
  const program = (text) => ({ 'main.scm': `(load "mk.scm") ${text}`, 'mk.scm': engine });

  test('runs only with --own-kanren', () => {
    const files = program('(run* (q) (== 1 1))');
    expect(run(files)).toEqual(success('(_.0)\n'));
    expect(run(files, '--own-kanren')).toEqual(success('(#(1))\n'));
  });

  test.each([
    'initial-state',
    '(with-state (s) ())',
    `(test "boxed" (run* (q) (== q 1)) '(#(1)))`,
    '(error "not boxed")',
    '(run* (q) (lambda (state) (car state)))',
  ])('%s suggests the flag', (text) =>
    expect(run(program(text))).toMatchObject({ status: 1, stderr: expect.stringContaining('--own-kanren') }),
  );

  test('another error does not', () => expect(run(program('(car unknown)')).stderr).not.toContain('--own-kanren'));

  test('with the flag, a missing file is an error', () => {
    expect(run({ 'main.scm': '(load "mk.scm")' }, '--own-kanren').stderr).toContain('mk.scm: there is no such file');
  });
});

test.each([
  ['load', 1],
  ['include', 1],
  ['require', 10],
])("%s of the book's code gets one note, unless the search is the book's", (form, column) => {
  const files = { 'main.scm': `(${form} "trs2-impl.scm") (${form} "trs2-impl.scm") (run* q succeed)` };
  expect(run(files)).toEqual({
    status: 0,
    stdout: '(_.0)\n',
    stderr: expect.stringMatching(new RegExp(`^main.scm:1:${column}: note: .*--search book\n$`)),
  });
  expect(run(files, '--search', 'book')).toEqual(success('(_0)\n'));
});

test('a slip is a warning on standard error', () => {
  expect(run({ 'main.scm': '(define (p x) (== x 1) succeed) (run* (q) (p q))' })).toEqual({
    status: 0,
    stdout: '(_.0)\n',
    stderr: expect.stringMatching(/^main.scm:1:15: warning: this goal is dropped.*\n$/),
  });
});

test('data can be read from a file', () => {
  const files = {
    'main.scm': '(with-input-from-file "data" (lambda () (let* ((a (read)) (b (read))) (list a (eof-object? b)))))',
    data: '(1 x)',
  };
  expect(run(files)).toEqual(success('((1 x) #t)\n'));
});

describe('Racket', () => {
  const library = `#lang racket
(require cKanren/miniKanren)
(provide teao (rename-out [hidden shown]) define-drink)
(display "once ")
(define (hidden) 'tea)
(define (take items) 'private)
(defrel (teao x) (== x (hidden)))
(define-syntax-rule (define-drink name) (define name (hidden)))
(module+ main (display "never"))`;
  const main = (text) => ({
    'main.rkt': `#lang racket\n${text}`,
    'lib/tea.rkt': library,
    'lib/more.rkt': '#lang racket (require "tea.rkt") (provide (all-from-out "tea.rkt"))',
  });

  test('a module runs once, and gives only what it provides', () => {
    const text = `(define (hidden) 'mine) (define (early) (shown)) (require "lib/tea.rkt" "lib/more.rkt") (define-drink drink)
      (list drink (hidden) (early) (take '(1 2) 1) (run* (q) (teao q)) null)`;
    expect(run(main(text))).toEqual(success('once \n(tea mine tea (1) (tea) ())\n'));
  });

  test('names can be chosen and changed', () => {
    const text = `(require (prefix-in t: (only-in "lib/tea.rkt" teao [shown drink])) (prefix-in mk: minikanren) (except-in rackunit fail))
      (mk:run* (q) (t:teao q) (mk:== q (t:drink)))`;
    expect(run(main(text))).toEqual(success('once \n(tea)\n'));
    expect(run(main('(require (except-in "lib/tea.rkt" shown)) (shown)')).stderr).toContain('unknown name shown');
  });

  test('submodules run last, with names of their own', () => {
    const text =
      '(module+ test (define n 2) (list n (f))) (define n 1) (define (f) n) (module+ main n) (module+ test n) 0';
    expect(run(main(text))).toEqual(success('0\n(2 1)\n2\n1\n'));
  });

  test('checks count as tests', () => {
    const text = `(require rackunit rackunit/text-ui)
(check-equal? (run* (q) (== q 1)) '(1))
(test-case "both" (check-true #t) (check-eq? 1 2 "a message"))
(define all (test-suite "outer" (test-equal? "broken" (car 1) 1) (test-suite "inner" (check-pred odd? 1) (check < 1 2))))
(run-tests all)`;
    const { status, stdout } = run(main(text));
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^main.rkt:4:35: FAILED both: a message\n.*2\n.*1\nmain.rkt:5:\d+: FAILED broken\n.*expected a pair.*\n4 passed, 2 failed\n$/,
    );
  });

  test.each([
    ['(require "none.rkt")', 'main.rkt:2:10: cannot read none.rkt'],
    ['(require "main.rkt")', 'is already being loaded'],
    ['(require plot)', 'main.rkt:2:10: there is no library plot'],
  ])('%s is an error', (text, message) => expect(run(main(text)).stderr).toContain(message));
});
