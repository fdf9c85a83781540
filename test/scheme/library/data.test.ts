import { evaluate } from 'relato/scheme';
import { expect, test } from 'vitest';

test('a record reaches JavaScript as a plain object', () => {
  expect(evaluate(`(record 'name "Ada" 'tags '(1 2))`)).toEqual({ name: 'Ada', tags: [1, 2] });
});

test.each([
  ["(record 'a)", 'the key a has no value after it'],
  ['(record \'a 1 "a" 2)', 'the key "a" is given twice'],
  ['(record 1 2)', 'expected a symbol or a string as a key, but got 1'],
  ["(facts '(1 2))", 'expected a list or a record as a row, but got 1'],
  ["(facts '((1 2) (3)))", 'program:1:1: facts: fact 2 must be of length 2'],
  ["((facts '((1 2))) 1)", 'takes 2 arguments, but was given 1'],
  ["(add-facts! car '(1))", 'expected a relation made by facts'],
  ["(remove-facts! (facts '((1 2))) '(1 2) '(3))", 'remove-facts!: row 2 to remove must be of length 2'],
])('%s is refused', (text, reason) => {
  expect(() => evaluate(text)).toThrow(reason);
});
