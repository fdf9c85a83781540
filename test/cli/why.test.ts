import { expect, test } from 'vitest';
import { relato } from './command.js';

const files = {
  'p.scm': `(defrel (evenso l)
  (conde
    [(== l '())]
    [(fresh (d) (== l (cons 0 d)) (evenso d))]))`,
};
const typed = (...lines) => relato(['--max-steps', '5000'], { input: [':load p.scm', ...lines].join('\n'), files });

test(':why speaks of the last query, whichever way it came out', () => {
  expect(typed('(evenso l)', ':why 2', ':more 1').stdout).toContain(
    '(0) is an answer:\n  p.scm:4  (evenso (0))  — clause 2',
  );
  expect(typed("(evenso '(0 1))", ':why').stdout).toContain(
    'p.scm:4      clause 2: (== l (cons 0 d)) fails: 1 is not 0',
  );
  expect(typed('(run* (q) (evenso q) (== q 1))', ':why').stdout).toMatch(/evenso calls itself.*--search reorder/s);
});

test(':why prints nothing of the program again, and refuses what it cannot take', () => {
  const { stdout, stderr } = typed(
    ':why',
    '(run 1 (q) (project () (begin (display "once") succeed)))',
    ':why',
    ':why x',
  );
  expect(stdout.match(/once/g)).toHaveLength(1);
  expect(stderr).toMatch(/no query to explain.*:why takes/s);
});

test(':why says when the definitions are not those that the query ran with', () => {
  const { stdout } = typed('(evenso l)', '(defrel (evenso l) (== l 1))', ':why');
  expect(stdout).toContain('Definitions have changed');
  expect(typed('(evenso l)', '(define other 1)', ':why').stdout).not.toContain('changed');
});

test(':trace shows depth, exits and failures, with one name for each variable', () => {
  expect(typed(':trace', '(run 1 (x) (evenso (list x x)))', "(evenso '(1))").stdout.split('\n')).toEqual([
    '| call (evenso (_.0 _.0))',
    '|   call (evenso (0))',
    '|     call (evenso ())',
    '|     exit (evenso ())',
    '|   exit (evenso (0))',
    '| exit (evenso (0 0))',
    '(0)',
    '| call (evenso (1))',
    '| fail (evenso (1))',
    'no',
    '',
  ]);
});

test(':trace takes names and a cap, past which the search goes on', () => {
  const { stdout } = typed(':trace evenso 3', '(length (run 10 (q) (listo q) (evenso q)))');
  expect(stdout).toMatch(/^(\| +\w+ \(evenso .*\n){3}\| … the trace stops at 3 lines.*\n10\n$/);
});

test('run --why explains each failed test, empty result and stop, and nothing else', () => {
  const input = `(test "fine" (run* (q) (evenso '(1))) '())
(test "sum" (+ 1 1) 3)
(test "wrong" (run* (q) (evenso (list q))) '(2))
(run* (q) (evenso '(3)))
(run* (q) (evenso q))`;
  const { status, stdout, stderr } = relato(['run', '--why', '--max-steps', '5000', 'p.scm', '-'], { input, files });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^<stdin>:2:1: FAILED sum\n.*\n.*\n<stdin>:3:1: FAILED wrong/);
  expect(stdout).toMatch(/2 is missing.*2 is not 0.*Answer 1 was not expected.*\n\(\)\n.*3 is not 0/s);
  expect(stderr).toMatch(/mostly in evenso.*evenso calls itself/s);
});

test('relato --js has all three functions, and prints their accounts', () => {
  const input = 'why((q) => eq(q, 1))\nwhyNot((q) => eq(1, 2))\nprofile((q) => eq(q, 1))';
  expect(relato(['--js'], { input }).stdout).toMatch(/1 is an answer.*1 is not 2.*The query ends, with 1 answer/s);
});
