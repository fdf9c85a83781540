import { expect, test } from 'vitest';
import { draw, explain } from '../../src/playground/programs/explaining.js';
import { indentAfter } from '../../src/playground/programs/indentation.js';
import { Runner } from '../../src/playground/programs/runner.js';
import { layOut } from '../../src/playground/programs/tree/layout.js';

function linesOf(text) {
  const lines = [];
  new Runner((line) => lines.push(line), 100_000).answer({ kind: 'run', text });
  return lines;
}

test('each kind of result can be asked about', () => {
  const text = `(membero x '(a b)) (== 1 2) (length (run* (q) (== q 1) (== q 3))) (+ 1 2) (test "t" (run* (q) (== q 4)) '())`;
  const accounts = linesOf(text)
    .filter(({ topic }) => topic && topic.kind !== 'query')
    .map(({ topic }) =>
      explain({ kind: 'why', text, topic })
        .lines.map((line) => line.text)
        .join('\n'),
    );
  const expected = ['a is an answer', 'b is an answer', '1 is not 2', '1 is not 3', 'was not expected'];
  expect(accounts).toEqual(expected.map((part) => expect.stringContaining(part)));
});

test.each([
  "(run* (q) (conde [(membero q '(1 2))] [fail] [(membero q '(a b))]))",
  "(define p (facts '((1) (2) (3)))) (run* (q) (p q) (=/= q 2))",
  '(run* (q) (conda [(== 1 2)] [(conde [(== q 1)] [(== q 2)])] [(== q 3)]))',
  "(run* (q) (infd q '(1 2 3)) (noto (== q 2)))",
  "(define r (tabled (x) (conde [(r x)] [(== x 1)]))) (run* (q) (r q) (onceo (membero q '(1 1))))",
])('the picture of %s has its answers in their order, and can be drawn at every turn', (text) => {
  const lines = linesOf(text);
  const tree = draw({ kind: 'tree', text, topic: lines[0].topic });
  const found = tree.turns.filter(({ end }) => end === 'answers').map(({ values }) => `q = ${values}`);
  expect(found).toEqual(lines.filter(({ kind }) => kind === 'answer').map((line) => line.text));
  for (const [at, { branch }] of tree.turns.entries())
    expect(layOut(tree, at + 1, new Map()).map((node) => node.branch)).toContain(branch);
  expect(layOut(tree, tree.turns.length, new Map())[0].counts.waits).toBe(0);
});

test.each([
  ['(help)', 'press Run'],
  ['(help appendo)', 'whole is front followed by back'],
  ['(help apendo)', 'did you mean appendo?'],
  ['(define (help) "mine") (help)', 'mine'],
  ['(runn 2 (q) (== q 1))', 'did you mean run?'],
  ['(appendo (a b) (c) q)', "a list needs a quote, as in '(a b)"],
  ['(run* (q) (== q ((a) b)))', "a list needs a quote, as in '((a) b)"],
])('%s says "%s"', (text, part) => {
  expect(linesOf(text).at(-1).text).toContain(part);
});

test('a misspelt goal is not taken for a list', () => {
  expect(linesOf("(onceo (membro x '(1)))").at(-1).text).toMatch(/did you mean membero\?$/);
});

test.each([
  ['(conde', 2],
  ['(conde [(a)]', 7],
  ['(conde\n  [(a)\n   (b)]', 2],
  ['(conde\n  ((a)', 3],
  ['  (fresh (x) ; (\n', 4],
  ["(appendo '(1)", 9],
  ['(f "(" #\\( (g))', 0],
])('the line after %j starts at column %i', (text, column) => {
  expect(indentAfter(text)).toBe(column);
});
