import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, folderWith, relato, terminal } from './command.js';

const HEAD = 'Name: Zoë, Bob\nPet: cat, dog\n';
const UNIQUE = `${HEAD}1. Zoë doesn’t have the dog.\nWho has the dog?\n`;
const ROWS = [
  ['Zoë', 'cat'],
  ['Bob', 'dog'],
];
const solve = (input, ...flags) => relato(['solve', '-', ...flags], { input });
const json = (input, ...flags) => JSON.parse(solve(input, '--json', ...flags).stdout);
const record = (id, text) => `${JSON.stringify({ id, text })}\n`;
const objects = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([
  ['harbour', 'Priya white squid, Omar blue herring, Inés green crab'],
  ['market', '$5 Felix lamp, $10 Dara kettle, $15 Yusuf mirror, $20 Hana clock'],
  ['band', 'Greta cello Porto, Kofi oboe Bergen, Lena flute Cork'],
])('puzzles/text/%s.txt', (name, expected) => {
  const { status, solutions } = json(readFileSync(`puzzles/text/${name}.txt`));
  expect([status, solutions[0].map((row) => row.join(' ')).join(', ')]).toEqual(['unique', expected]);
});

describe('one puzzle', () => {
  test('prints readings, the table, answers and the verdict', () => {
    const { status, stdout, stderr } = solve(UNIQUE);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^1\. Zoë doesn't have the dog\.\n {3}=> .*Zoë/);
    expect(stdout).toContain('Name  Pet\n----  ---\nZoë   cat\nBob   dog\n');
    expect(stdout).toMatch(/Who has the dog\? .*Bob.*\n\nThe solution is unique\.\n$/);
  });

  test('numbers rows in a line, and aligns wide characters', () => {
    const { stdout } = solve('Name: 李小龙, Bob\nPet: cat, dog\nBob is directly left of the cat.');
    expect(stdout).toContain('#  Name    Pet\n-  ------  ---\n1  Bob     dog\n2  李小龙  cat\n');
  });

  test('marks where two solutions differ', () => {
    const { status, stdout } = solve(HEAD);
    expect(status).toBe(3);
    for (const row of ['Zoë   cat *', 'Zoë   dog *']) expect(stdout).toContain(row);
  });

  test.each([
    [4, 'no solution', `${UNIQUE}Bob has the cat.`, []],
    [1, 'line 3', `${HEAD}Zed hums.`, []],
    [1, 'empty', '', []],
    [5, '--max-steps allows more', UNIQUE, ['--max-steps', '1']],
    [5, '--timeout allows more', UNIQUE, ['--timeout', '0.001ms']],
    [5, '--max-steps allows more', `${HEAD}${'Zed hums. '.repeat(900)}`, ['--max-steps', '10']],
    [2, 'Give seconds', UNIQUE, ['--timeout', 'soon']],
    [2, '--search', UNIQUE, ['--search', 'interleave']],
  ])('exits with %i and says %j', (code, words, text, flags) => {
    const { status, stdout, stderr } = solve(text, ...flags);
    expect(status).toBe(code);
    expect(stdout + stderr).toContain(words);
  });

  test('sends no control character to the terminal', () => {
    const text = 'T\x1b[2J\n\nName: A\x1b[1m\x9bn, Bob\nPet: cat, dog\nBob has the cat.';
    for (const flags of [[], ['--json']]) {
      const { stdout, stderr } = solve(text, ...flags);
      expect(stdout).toContain('Bob');
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
    }
  });

  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['UTF-8 with a mark', `\ufeff${UNIQUE}`],
    ['UTF-16', utf16(`\ufeff${UNIQUE}`)],
    ['UTF-16 with no mark', utf16(UNIQUE)],
    ['big-endian UTF-16 with no mark', utf16(UNIQUE).swap16()],
    ['Windows-1252', Buffer.from(UNIQUE.replace('’', '\x92'), 'latin1')],
  ])('reads %s', (_, bytes) => {
    expect(json(bytes)).toMatchObject({ status: 'unique', solutions: [ROWS] });
  });

  test.each([
    ['binary', 'NUL bytes'],
    ['mixed', 'line 5, column 1 is not UTF-8'],
    ['absent', 'no such file'],
  ])('--json gives one object for a file that is %s', (name, reason) => {
    const files = { binary: Buffer.alloc(9), mixed: Buffer.concat([Buffer.from(UNIQUE), Buffer.of(0xe9)]) };
    const { status, stdout } = relato(['solve', '--json', name], { files });
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'unreadable',
      solutions: [],
      warnings: [expect.stringContaining(reason)],
    });
  });
});

describe('--batch', () => {
  test('reports a bad line and goes on', () => {
    const lines = [
      record('a', UNIQUE),
      '\r\n{oops\n',
      'null\n',
      record(7, 5),
      `${'x'.repeat(5 * 2 ** 20)}\n`,
      record(0, HEAD).trim(),
    ];
    const { status, stdout, stderr } = solve(lines.join(''), '--batch');
    expect([status, stderr]).toEqual([1, '']);
    expect(objects(stdout).map(({ id, status, line }) => [id, status, line])).toEqual([
      ['a', 'unique', undefined],
      [null, 'unreadable', 3],
      [null, 'unreadable', 4],
      [7, 'unreadable', 5],
      [null, 'unreadable', 6],
      [0, 'multiple', undefined],
    ]);
  });

  test.each(['utf8', 'utf16le'])('reads %s across many chunks', (encoding) => {
    const input = Buffer.from(`\ufeff${record(1, UNIQUE + ' '.repeat(999)).repeat(200)}`, encoding);
    const { status, stdout } = solve(input, '--batch');
    expect(status).toBe(0);
    expect(objects(stdout).map(({ solutions }) => solutions)).toEqual(Array(200).fill([ROWS]));
  });

  test('answers a line before the input ends', async () => {
    const child = spawn(process.execPath, [COMMAND, 'solve', '--batch', '-']);
    onTestFinished(() => void child.kill());
    child.stdin.write(record(1, UNIQUE));
    const [data] = await once(child.stdout, 'data');
    expect(JSON.parse(data)).toMatchObject({ id: 1, status: 'unique' });
  });

  test('shows progress on a terminal', async () => {
    const folder = folderWith({ batch: record(1, UNIQUE) + record(2, HEAD) });
    await terminal(['solve', '--batch', join(folder, 'batch')]).type('', '2 puzzles: 1 unique, 1 multiple');
  });
});
