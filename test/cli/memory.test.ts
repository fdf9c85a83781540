import { expect, test } from 'vitest';
import { relato, SMALL_HEAP } from './command.js';

const runInSmallHeap = (input) => relato(['run', '-'], { input, env: SMALL_HEAP });
const DOUBLING = '(define (d n) (if (= n 0) 1 (let ((x (d (- n 1)))) (list x x))))';

test.each(['(d 60)', '(pretty-print (d 60))', '(run* (q) (== q (d 60)))'])('%s is too long to print', (form) => {
  expect(runInSmallHeap(DOUBLING + form)).toMatchObject({ status: 1, stderr: expect.stringContaining('too long') });
});

test('a long text is printed in little more memory than it takes', () => {
  expect(runInSmallHeap(`${DOUBLING} (d 20)`).stdout).toHaveLength(4 * 2 ** 20 - 2);
});

test('a data file a fortieth the size of the heap is read, and a larger one is refused', () => {
  const file = (rows) => `(length '(${'(123456 ada "tea" 1234567890)\n'.repeat(rows)}))`;
  expect(runInSmallHeap(file(56_000))).toMatchObject({ status: 0, stdout: '56000\n' });
  expect(runInSmallHeap(file(300_000))).toMatchObject({ status: 1, stderr: expect.stringContaining('memory') });
});
