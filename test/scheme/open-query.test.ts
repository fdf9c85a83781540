import { expect, test } from 'vitest';
import { readAll } from '../../src/scheme/reader.js';
import { Session } from '../../src/scheme/session.js';

function variablesOf(text) {
  const session = new Session({ write() {} });
  return readAll({ file: 'prompt', text })
    .map((form) => session.ask(form).query?.variables)
    .at(-1);
}

test.each([
  ["(appendo x list '(1 2))", ['x', 'list']],
  ["(membero last '(1 2))", ['last']],
  ['(defrel (sameo a b) (== a b)) (sameo first length)', ['first', 'length']],
  ['(everyo listo items)', ['items']],
  ["(== q (map list '(1)))", ['q']],
  ["(define list '(1)) (membero x list)", ['x']],
  ["(map list '(1))", undefined],
  ['(list car cdr)', undefined],
  ["(define (ino x l) (membero x l)) (ino first '(1))", ['first']],
  ["(define (each f l) (map f l)) (each list '(1))", undefined],
  ["(appendo _ `(,x . ,_) '(1))", ['x']],
])('the variables of %s', (text, variables) => {
  expect(variablesOf(text)).toEqual(variables);
});

test('each _ is a variable of its own, and is not shown', () => {
  const ask = (text) => new Session({ write() {} }).ask(readAll({ file: 'prompt', text })[0]).query;
  const middle = ask("(appendo _ `(,x . ,_) '(1 2))");
  expect([middle.next().values, middle.next().values, middle.next()]).toEqual([[1], [2], null]);
  expect(ask("(appendo _ _ '(1))").next()).toEqual({ values: [], constraints: [] });
});

test.each([
  ['(+ x 1)', 'unknown name x'],
  ['(map car x)', 'unknown name x'],
  ['(record x 1)', 'unknown name x'],
  ['(== x (error \'parse "a logic variable is missing"))', 'parse: a logic variable is missing'],
])('%s is reported as "%s"', (text, message) => {
  expect(() => new Session({ write() {} }).ask(readAll({ file: 'prompt', text })[0]).query.next()).toThrow(message);
});
