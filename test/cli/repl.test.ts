import { describe, expect, test } from 'vitest';
import { relato, SMALL_HEAP } from './command.js';

const piped = (lines, options, args = []) => relato(args, { input: `${lines.join('\n')}\n`, ...options });

describe('the REPL with piped input', () => {
  test('prints results only, with their cost on standard error', () => {
    const { status, stdout, stderr } = piped(['(define (twice n)', '  (* 2 n))', '(twice 4)', ':quit', '1']);
    expect([status, stdout]).toEqual([0, '8\n']);
    expect(stderr).toMatch(/^; [\d.]+ m?s, \d+ steps?\n$/);
  });

  test.each([
    ["(appendo x y '(1))", 'x = (), y = (1)\nx = (1), y = ()\n'],
    ["(membero 1 '(1 1))", 'yes\n'],
    ["(membero x '())", 'no\n'],
    ['(numbero x)', 'x = _.0 where (num _.0)\n'],
  ])('asks %s', (goal, answers) => expect(piped([goal]).stdout).toBe(answers));

  test('gives more answers on request', () => {
    const goal = "(membero x '(1 2 3 4 5 6 7 8 9))";
    const values = (...more) => piped([goal, ...more]).stdout.replace(/\D/g, '');
    expect([values(), values(':more 2'), values(';')]).toEqual(['12345', '1234567', '123456789']);
  });

  test('breaks a long value into lines', () => {
    const lines = piped([`'(${'(some long words) '.repeat(20)})`]).stdout.split('\n');
    expect(lines.join(' ').match(/words/g)).toHaveLength(20);
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
  });

  test('goes on after errors, gives their lines, and exits 1', () => {
    const { status, stdout, stderr } = piped(['1', ')', 'unknown', ':what', '2', '(list']);
    expect([status, stdout]).toEqual([1, '1\n2\n']);
    expect(stderr.match(/^(<stdin>:\d+:\d+|relato):/gm).join(' ')).toBe(
      '<stdin>:2:1: <stdin>:3:1: relato: <stdin>:6:1:',
    );
  });

  test('has :help', () => {
    const { stdout, stderr } = piped([':help', ':help appendo', ':help apendo']);
    expect(stdout).toMatch(/:trace.*\n\(appendo /s);
    expect(stderr).toContain('did you mean appendo?');
  });

  test('has :load and :trace', () => {
    const files = { 'my file.scm': '(defrel (oneo n) (== n 1))' };
    const { stdout } = piped([':load my file.scm', ':trace', '(oneo x)', ':trace', '(oneo y)'], { files });
    expect(stdout).toBe('| call (oneo _.0)\n| exit (oneo 1)\nx = 1\ny = 1\n');
  });

  test('outlives queries that would exhaust memory, and is not misled by their garbage', () => {
    const greedy = '(run* (x y z) (appendo x y z))';
    const lines = ['(define kept 300)', greedy, greedy, '(length (run kept (x y z) (appendo x y z)))'];
    const { stdout, stderr } = piped(lines, { env: SMALL_HEAP });
    expect(stderr.match(/memory/g)).toHaveLength(2);
    expect(stdout).toBe('300\n');
  });
});

describe('relato --js with piped input', () => {
  test.each([
    ['runAll((x, y) => appendo(x, y, [1]))', '[ [ [], [ 1 ] ], [ [ 1 ], [] ] ]'],
    ['runAll((q) => eq({ a: q, b: _ }, { a: 1, b: 2 }))', '[ 1 ]'],
    ['runAll((q) => neq(q, 1))', '_.0 where _.0 =/= 1'],
    ['run(1, (q) => membero(1, q))', '[ cons(1, _.0) ]'],
    ['eq(1, 1)', '[Goal'],
    ['run(1, () => succeed)', 'TypeError: run'],
  ])('prints %s', (line, text) => expect(piped([line], {}, ['--js']).stdout).toContain(text));

  test('outlives a query that would exhaust memory', () => {
    const lines = ['const split = (x, y, z) => appendo(x, y, z)', 'runAll(split)', 'run(300, split).length'];
    expect(piped(lines, { env: SMALL_HEAP }, ['--js']).stdout).toMatch(/memory.*\n300\n/);
  });
});
