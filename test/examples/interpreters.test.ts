import { readFileSync } from 'node:fs';
import { print, read, Scheme } from 'relato/scheme';
import { beforeAll, describe, expect, test } from 'vitest';
import { evaluate } from './evaluate.js';

const SEARCH_TIMEOUT_MS = 120_000;
const load = (file) => readFileSync(new URL(`../../examples/${file}`, import.meta.url), 'utf8');

function example(file) {
  const scheme = new Scheme({ load });
  beforeAll(() => void scheme.evaluate(load(file), file), SEARCH_TIMEOUT_MS);
  return (text) => scheme.evaluate(text);
}

describe('quines.scm', { timeout: SEARCH_TIMEOUT_MS }, () => {
  const ask = example('quines.scm');

  test.each([
    ['quines', 20, '(run 20 (programs) (fresh (p) (quineo p) (== programs (list p))))'],
    ['twines', 3, '(run 3 (p q) (twineo p q))'],
    ['thrines', 1, '(run 1 (p q r) (thrineo p q r))'],
  ])('finds %s: different programs, each of which evaluates to the next', (_name, count, query) => {
    const cycles = ask(query).map(([programs]) => programs);
    expect(new Set(cycles.map(print)).size).toBe(count);
    for (const programs of cycles) {
      expect(new Set(programs.map(print)).size).toBe(programs.length);
      expect(programs.map((program) => evaluate(program))).toEqual([...programs.slice(1), programs[0]]);
    }
  });

  test('a parameter shadows a keyword', () => {
    expect(print(ask("(run* (q) (evalo '((lambda (quote) (quote (list))) (lambda (x) (list x))) q))"))).toBe('((()))');
  });
});

describe('letrec-interpreter.scm', { timeout: SEARCH_TIMEOUT_MS }, () => {
  const ask = example('letrec-interpreter.scm');

  test.each([
    ['((lambda (x y) (cons y x)) 1 2)', '((2 . 1))'],
    ["(list (if '() 1 2) (if #f 1 2))", '((1 2))'],
    ["(list (pair? '(1)) (pair? '()) (pair? 'a) (pair? (lambda () 1)))", '((#t #f #f #f))'],
    ["(list (equal? '(1 a) (list 1 'a)) (equal? 1 2) (null? '()) (null? 0))", '((#t #f #t #f))'],
    ['((lambda (car) (car 1)) (lambda (x) (list x x)))', '((1 1))'],
    ['(((lambda (x) (lambda (y) x)) 1) 2)', '(1)'],
    ["(letrec ((last (lambda (l) (if (null? (cdr l)) (car l) (last (cdr l)))))) (last '(1 2 3)))", '(3)'],
    ['((lambda (x) x) 1 2)', '()'],
    ['((lambda (x x) x) 1 2)', '()'],
    ['(car (lambda (x) x))', '()'],
    ['unbound', '()'],
  ])('%s has the values %s', (program, values) => {
    expect(print(ask(`(run* (q) (evalo '${program} q))`))).toBe(values);
  });

  test('append runs backwards', () => {
    const splits = ask("(run* (x y) (evalo (with-append '(car front) `(append ',x ',y)) '(1 2 3)))");
    expect(splits).toEqual([0, 1, 2, 3].map((at) => [[1, 2, 3].slice(0, at), [1, 2, 3].slice(at)]));
  });

  test('a hole in append is filled so that it works on other lists', () => {
    const [head] = ask("(run 1 (head) (evalo (with-append head '(append '(a b) '(c d))) '(a b c d)))");
    expect(evaluate(ask(`(with-append '${print(head)} '(append '(1 2 3) '(4)))`))).toEqual([1, 2, 3, 4]);
  });

  test('programs found for a value have that value', () => {
    const programs = ask("(run 40 (program) (evalo program '(a (b))))");
    expect(programs).toHaveLength(40);
    // An answer with constraints is (program constraint …), and no program starts a list with one of these.
    const isConstraint = (part) => /^\((=\/=|num|sym|absento) /.test(print(part));
    for (const answer of programs) {
      const program = isConstraint(answer[1]) ? answer[0] : answer;
      const numbers = answer.find((part) => print(part).startsWith('(num '))?.slice(1) ?? [];
      expect([evaluate(program, new Map(numbers.map((name) => [name, 0])))]).toEqual(read('(a (b))'));
    }
  });
});
