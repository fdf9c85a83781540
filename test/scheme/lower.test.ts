import { _, defrel, eq, runAll } from 'relato';
import { evaluate, print, Scheme } from 'relato/scheme';
import { afterEach, describe, expect, test } from 'vitest';
import { placeOf } from '../../src/plan/places.js';
import { Host, nodesOf } from '../../src/plan/plan.js';
import { isCompiled, planOf, rulesReachedBy } from '../support/compiled.js';
import { compilation } from '../support/switches.js';

function schemeWith(text) {
  const scheme = new Scheme();
  scheme.evaluate(text, 'rules.scm');
  return scheme;
}

afterEach(() => {
  compilation.afterCalls = 0;
});

// A needless yes is no wrong answer, but makes every caller keep variables that it could have done without.
test.each([
  ['(conda ((== x `(,y))) ((r y x)))', false],
  ['(project (x) (let ((n (twice x))) (fresh () (== y n) (== #t (< n 3)))))', false],
  ['(fresh (z) (== z x) (project (z) (== y (length z))))', false],
  ['(matche (x) (((,a . ,d)) (onceo (r d y))))', false],
  ['(project (x) (== x (twice y)))', true],
  ['(conda ((if x succeed fail)))', true],
  ['(let ((both (list x y))) (== 1 (length both)))', true],
  ['(conda ((x y)))', true],
])('whether %s may look at x or y', (body, looks) => {
  const scheme = schemeWith(`(define (twice n) (* 2 n)) (defrel (r x y) ${body})`);
  expect(planOf(scheme.get('r')(_, _)).looksAtArguments).toBe(looks);
});

describe.each([0, Infinity])('compiled after %d calls', (afterCalls) => {
  const printed = (text) => {
    compilation.afterCalls = afterCalls;
    let output = '';
    const value = evaluate(text, { write: (part) => (output += part) });
    return output + print(value);
  };

  test.each([
    ['a bound variable is still a variable', '(fresh (a) (== a 1) (kind a q))', '(variable)'],
    ['also after a choice on it', '(fresh (a) (== a 1) (conde ((== a 2)) ((== a 1) (kind a q))))', '(variable)'],
    ['also inside a pair', '(fresh (a) (== a 1) (conde ((first-kind (list a) q))))', '(variable)'],
    ['also inside a conda', '(fresh (a) (== a 1) (conda ((kind a q))))', '(variable)'],
    ['a computed value is none', '(fresh (a) (== a 1) (project (a) (kind (+ a 1) q)))', '(value)'],
    ['an effect comes as its clause is entered', '(conde ((say 1) fail (say 2)) ((say 3) (== q 0)))', '123(0)'],
    ['and once for all answers', "(fresh () (membero q '(a b)) (say 1))", '1(a b)'],
    ['a name that is assigned to is shared', '(fresh (a) (begin (set! a 5) succeed) (conde ((== q a))))', '(5)'],
    ['a goal is a value', '(both (== q 1) (=/= q 2))', '(1)'],
    [
      'a relation is a value',
      "(fresh (a) (each wrapo '(1) a) (each == a q) (each (lambda (x y) (wrapo x y)) '(1) q))",
      '(((1)))',
    ],
    ['a list is itself', '(fresh (a) (let ((l (list a))) (identical l l q)))', '(#t)'],
    ['also as a key', '(let* ((k (list q)) (env `((,k . found)))) (== q (cdr (assq k env))))', '(found)'],
    ['a body may define a name twice', '(let () (define a 1) (define g (fresh () (== q a))) (define a 2) g)', '(2)'],
    ['a letrec may define a name late', '(letrec ((goal (fresh () (== q late))) (late 7)) goal)', '(7)'],
    [
      'a loop sees what is outside it',
      "(fresh (a) (== a 1) (let loop ((l '(2))) (conde ((== l '()) (kind a q)) ((== l '(2)) (loop '())))))",
      '(variable)',
    ],
    [
      'loops nest, and call each other',
      "(let rows ((a '(1 2))) (fresh (x d) (== a (cons x d)) (let cells ((b '(3 4))) (conde ((== b '()) (rows d)) ((fresh (y e) (== b (cons y e)) (conde ((== q (list x y))) ((cells e)))))))))",
      '((1 3) (1 4) (2 3) (2 4))',
    ],
    [
      'a loop is a value',
      "(let loop ((a '((1))) (b (list (list q)))) (conde ((== a 1) (== b 1)) ((each loop a b))))",
      '(1)',
    ],
    ['and is itself', '(let loop ((a 0)) (conde ((== a 0) (loop loop)) ((=/= a 0) (identical a loop q))))', '(#t)'],
    [
      'a loop may be assigned to',
      '(let loop ((a 0)) (fresh () (begin (set! loop wrapo) succeed) (fresh () (loop a q))))',
      '((0))',
    ],
    ['a fault in a clause that is not reached is none', '(conda ((== q 1)) ((car 5)) ((unknown q)))', '(1)'],
  ])('%s', (_name, body, expected) => {
    const text = `
      (defrel (kind x out) (== out (if (var? x) 'variable 'value)))
      (defrel (first-kind x out) (kind (car x) out))
      (define (say n) (display n) succeed)
      (defrel (wrapo x y) (== y (list x)))
      (defmatche (each r xs ys) ((,r () ())) ((,r (,x . ,xd) (,y . ,yd)) (r x y) (each r xd yd)))
      (defrel (identical a b out) (== out (eq? a b)))
      (defrel (both a b) a b)
      (defrel (r q) ${body})
      (run* (q) (r q))`;
    expect(printed(text)).toBe(expected);
  });

  test('a loop inside a relation has the variables of its own call, however long it runs', () => {
    const text = `
      (defrel (all-are x items)
        (let loop ((items items)) (conde ((== items '())) ((fresh (rest) (== items (cons x rest)) (loop rest))))))
      (run* (a b) (all-are a (make-list 500 1)) (all-are b (make-list 500 2)))`;
    expect(printed(text)).toBe('((1 2))');
  });

  test('a relation sees each new definition and assignment', () => {
    const text = `
      (define (wrap x) (list x)) (define n 1) (defrel (inner x) (== x (wrap n))) (defrel (r x) (fresh () (inner x)))
      (define (ask) (display (run* (q) (r q))))
      (ask) (define n 2) (ask) (set! n 3) (ask) (define (wrap x) x) (ask) (defrel (inner x) (== x 5)) (ask) 'end`;
    expect(printed(text)).toBe('((1))((2))((3))(3)(5)end');
  });
});

test('a loop inside a relation has no host code', () => {
  const scheme = schemeWith(`(defrel (r x items)
    (let loop ((items items)) (conde ((== items '())) ((fresh (rest) (== items (cons x rest)) (loop rest))))))`);
  const plans = rulesReachedBy(scheme.get('r')(_, _)).map((definition) => planOf({ definition }));
  expect(plans).toHaveLength(2);
  expect(plans.flatMap(nodesOf).filter((node) => node instanceof Host || node.computation)).toEqual([]);
});

test('a body with host code is compiled, and so is its caller', () => {
  const scheme = schemeWith(`
    (defrel (r x y) (conde ((project (x) (== y (+ x 1)))) ((conda ((== y (list (pair? x))))))))
    (defrel (caller y) (fresh (x) (== x 1) (r x y)))`);
  expect(scheme.evaluate('(run* (q) (caller q))').sort()).toEqual([2, [false]]);
  expect([scheme.get('r')(_, _), scheme.get('caller')(_)].map(isCompiled)).toEqual([true, true]);
});

test("a redefinition drops its own session's code and no other, and a caller in TypeScript sees it", () => {
  const [one, other] = [1, 2].map((n) => schemeWith(`(define n ${n}) (defrel (r x) (== x n)) (run* (q) (r q))`));
  const caller = defrel((x) => [one.get('r')(x), eq(x, x)]);
  expect(runAll((q) => caller(q))).toEqual([1]);
  const codeOf = () => [other.get('r')(_), caller(_)].map(({ definition }) => definition.derived.code);
  const before = codeOf();
  one.evaluate('(define n 3)');
  expect(runAll((a, b) => [caller(a), other.get('r')(b)])).toEqual([[3, 2]]);
  expect(codeOf()).toEqual(before);
});

test('work that the search does not reach is not charged to it', () => {
  const text = '(run* (q) (conde ((== q 1)) (fail (fresh () (== q (iota 4000000))))))';
  expect(evaluate(text, { maxSteps: 1000 })).toEqual([1]);
});

test.each([
  ['(define (id x) x) (run 1 (q) (id 5))', '1:30: expected a goal, but got 5'],
  ['(run 1 (q) (conj succeed 5))', '1:12: conj: expected a goal, but got 5'],
])('%s blames the call', (text, message) => {
  expect(() => evaluate(text)).toThrow(message);
});

test('each session counts its own symbols', () => {
  expect([1, 2].map(() => print(evaluate('(list (gensym) (gensym))')))).toEqual(['(g0 g1)', '(g0 g1)']);
});

test('each goal of a plan has the place where it is written', () => {
  const scheme = schemeWith('(defrel (r x)\n  (conde ((== x 1))\n    ((r x) (x))))');
  const places = nodesOf(planOf(scheme.get('r')(_))).flatMap((node) => placeOf(node) ?? []);
  expect(places.map(({ file, line, column }) => `${file}:${line}:${column}`).sort()).toEqual(
    ['2:11', '2:3', '3:12', '3:6'].map((place) => `rules.scm:${place}`),
  );
});
