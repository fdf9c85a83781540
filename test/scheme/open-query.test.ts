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
])('the variables of %s', (text, variables) => {
  expect(variablesOf(text)).toEqual(variables);
});
