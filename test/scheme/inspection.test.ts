import { expect, test } from 'vitest';
import { mayLookAtArguments } from '../../src/scheme/inspection.js';
import { readAll } from '../../src/scheme/reader.js';
import { Session } from '../../src/scheme/session.js';

// A needless yes is no wrong answer, but leaves every caller of the relation uncompiled.
test.each([
  ['(conda ((== x `(,y))) ((r y x)))', false],
  ['(project (x) (let ((n (twice x))) (if (< n 3) (== y n) fail)))', false],
  ['(fresh (z) (== z x) (project (z) (== y (length z))))', false],
  ['(matche (x) (((,a . ,d)) (onceo (r d y))))', false],
  ['(project (x) (== x (twice y)))', true],
  ['(conda ((if x succeed fail)))', true],
  ['(let ((both (list x y))) (== 1 (length both)))', true],
  ['(conda ((x y)))', true],
  ['(everyo twice x)', true],
])('whether %s may look at x or y', (body, looks) => {
  const session = new Session({ write() {} });
  const text = `(define (twice n) (* 2 n)) (defrel (r x y) ${body})`;
  for (const form of readAll({ file: 'program', text })) session.execute(form);
  expect(mayLookAtArguments(session.globals.get('r').value.lambda)).toBe(looks);
});
