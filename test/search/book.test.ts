import { readFileSync } from 'node:fs';
import { appendo, conde, defrel, eq, fresh, membero, nevero, not, run, runAll } from 'relato';
import { less, minimize, range, within } from 'relato/fd';
import { evaluate, print, Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';
import { expectAnswersOfInterleaving } from '../support/same-answers.js';

const search = 'book';
const inScheme = (text) => print(evaluate(text, { search }));

test("a hundred random queries have the order and the printing of the book's own code", () => {
  const scheme = new Scheme({ search });
  scheme.evaluate(readFileSync('test/search/book-order.scm', 'utf8'));
  expect(scheme.tests.filter(({ passed }) => passed)).toHaveLength(100);
});

test('only defrel suspends', () => {
  const declared = defrel((x) => eq(x, 1));
  const plain = (x) => fresh(() => conde(eq(x, 1)));
  expect(runAll((q) => conde(declared(q), eq(q, 2)), { search })).toEqual([2, 1]);
  expect(runAll((q) => conde(plain(q), eq(q, 2)), { search })).toEqual([1, 2]);
  const query = '(run* q (conde ((oneo q)) ((== q 2))))';
  expect(inScheme(`(defrel (oneo x) (== x 1)) ${query}`)).toBe('(2 1)');
  expect(inScheme(`(define (oneo x) (fresh () (== x 1))) ${query}`)).toBe('(1 2)');
  expect(inScheme(`(define (oneo x) (lambda (s) (lambda () ((== x 1) s)))) ${query}`)).toBe('(2 1)');
});

test('one variable in brackets gives lists, and constraints use the same names', () => {
  expect(inScheme('(list (run* q succeed) (run* (q) succeed) (run* q (=/= q 1)))')).toBe(
    '((_0) ((_0)) ((_0 (=/= ((_0 1))))))',
  );
});

test('a search that ends has the same answers as interleaving', () => {
  expectAnswersOfInterleaving({ search, maxSteps: 20_000 });
});

test('it has negation and finite domains', () => {
  expect(runAll((x) => [within(x, range(1, 4)), not(membero(x, [2, 3]))], { search })).toEqual([1, 4]);
  expect(minimize((x, y) => [within([x, y], range(1, 4)), less(y, x)], { search })).toEqual([2, 1]);
});

test('it takes no stack, and a limit stops it', () => {
  const long = Array(30_000).fill(0);
  expect(runAll((q) => appendo(long, [1], q), { search })[0]).toHaveLength(30_001);
  expect(() => run(2, (q) => conde(nevero(), eq(q, 1)), { search, maxSteps: 9999 })).toThrow(
    expect.objectContaining({ reason: 'maxSteps', answers: [1] }),
  );
});
