import { expect, test } from 'vitest';
import { readAll } from '../../src/scheme/reader.js';
import { Session } from '../../src/scheme/session.js';
import { Pager } from '../../src/session/pager.js';

function pagerOn(text, isFull = () => false) {
  const lines = [];
  const { query } = new Session({ write() {} }).ask(readAll({ file: 'test', text })[0]);
  const screen = {
    describe: (_names, [value]) => value,
    show: (line) => lines.push(line),
    isFull: () => isFull(lines),
  };
  return { pager: new Pager(query, screen), lines };
}

test('a full screen ends the page and loses no answer', () => {
  let room = 2;
  const { pager, lines } = pagerOn("(membero x '(1 2 3 4))", (shown) => shown.length >= room);
  pager.showPage();
  expect([lines, pager.hasMore]).toEqual([[1, 2], true]);
  room = Infinity;
  pager.showPage();
  expect([lines, pager.shown, pager.hasMore]).toEqual([[1, 2, 3, 4], 4, false]);
});

test('a search that throws has no more answers', () => {
  const { pager } = pagerOn("(fresh () (membero x '((1) 2)) (project (x) (== 1 (car x))))");
  pager.showPage(1);
  expect(pager.hasMore).toBe(true);
  expect(() => pager.showPage(1)).toThrow('car');
  expect(pager.hasMore).toBe(false);
});
