import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMAND, folderWith, relato, SMALL_HEAP, terminal } from './command.js';

const run = (input, ...flags) => relato(['run', ...flags, '-'], { input });
const runFile = (content) => relato(['run', 'a.scm'], { files: { 'a.scm': content } });
const success = (stdout) => ({ status: 0, stdout, stderr: '' });

test('runs files in order in one environment, and prints a value a line', () => {
  const files = { 'a.scm': '(define n 1) n', 'b.scm': '(display "open") (run* (q) (== q m)) "text"' };
  const result = relato(['run', 'a.scm', '-', 'b.scm'], { files, input: '(define m (+ n 1))' });
  expect(result).toEqual(success('1\nopen\n(2)\n"text"\n'));
});

test('an empty file prints nothing', () => expect(runFile('')).toEqual(success('')));

test('counts tests, and shows a failure as expected against got', () => {
  expect(run('(test "one" 1 1)')).toEqual(success('1 passed, 0 failed\n'));
  expect(run('(test "one" 1 1)\n(test "sum" (+ 1 1) 3)')).toEqual({
    status: 1,
    stdout: '<stdin>:2:1: FAILED sum\n  expected: 3\n  got:      2\n1 passed, 1 failed\n',
    stderr: '',
  });
});

test('load looks beside the loading file, then in the working directory', () => {
  const files = {
    'lib/main.scm': '(load "a.scm") (load "b.scm") (list a b)',
    'lib/a.scm': "(define a 'beside)",
    'a.scm': "(define a 'working)",
    'b.scm': "(define b 'working)",
  };
  expect(relato(['run', 'lib/main.scm'], { files })).toEqual(success('(beside working)\n'));
});

test("load passes over miniKanren's own macros, but not over a file of the same name that is the user's", () => {
  const input = '(load "mk.scm") (load "matche.scm") (load "numbers.scm") (run* (q) (== q ten))';
  const files = { 'mk.scm': '(define == #f)\n(define-syntax fresh 1)', 'numbers.scm': '(define ten 10)' };
  expect(relato(['run', '-'], { input, files })).toEqual(success('(10)\n'));
  const unreadable = { 'numbers.scm': Buffer.from('"café"', 'latin1') };
  expect(relato(['run', '-'], { input, files: unreadable }).stderr).toContain('is not UTF-8');
});

test.each([
  ['1\n  (car (list 1)', /^a\.scm:2:3: /],
  ['(run* (q)\n  (apendo q q q))', /^a\.scm:2:\d: .*apendo.*appendo/],
  ['(run* (q) (appendo q))', /^a\.scm:1:11: .*appendo/],
  ['(run* (q) 5)', /^a\.scm:1:\d+: .*goal/],
  ['\n(load "none.scm")', /^a\.scm:2:\d: .*none\.scm: there is no such file/],
])('%j is a located error', (text, message) => {
  expect(runFile(text)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('an error points into a long line, and sends the terminal no control character', () => {
  const { stderr } = runFile(`(list ${'1 '.repeat(500)}"\x1b[2J" unknown ${'2 '.repeat(500)})`);
  const [, excerpt, pointer] = stderr.split('\n');
  expect(excerpt.slice(pointer.indexOf('^'))).toMatch(/^unknown.{0,60}…$/);
  expect(stderr).not.toContain('\x1b');
});

describe('files', () => {
  const utf16 = () => Buffer.from('\uFEFF"é"', 'utf16le');

  test.each([
    ['a byte-order mark and CRLF', '\uFEFF; note\r\n"é"\r\n'],
    ['UTF-16LE', utf16()],
    ['UTF-16BE', utf16().swap16()],
  ])('reads %s', (_, content) => expect(runFile(content)).toEqual(success('"é"\n')));

  test.each([
    ['line 2, column 5 is not UTF-8', Buffer.from('1\n"café"', 'latin1')],
    ['NUL bytes', Buffer.from('(+ 1 2)', 'utf16le')],
    ['not valid UTF-16', utf16().subarray(0, 5)],
    ['limit of 16 MiB', ' '.repeat(2 ** 24 + 1)],
  ])('refuses with "%s"', (reason, content) => {
    expect(runFile(content)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
  });

  test.each([
    ['none.scm', 'there is no such file'],
    ['.', 'it is a directory'],
  ])('cannot read %s', (path, reason) => {
    expect(relato(['run', path])).toEqual({
      status: 1,
      stdout: '',
      stderr: `relato: cannot read ${path}: ${reason}\n`,
    });
  });
});

describe('limits', () => {
  const ENDLESS = "(run* (q) (conde [(== q 'early)] [(nevero)]))";

  test.each([
    ['--max-steps', '1000', '1000 steps'],
    ['--timeout', '0.3', '300 ms'],
    ['--timeout', '300ms', '300 ms'],
  ])('%s %s stops a search and shows its answers', (flag, value, limit) => {
    const { status, stdout, stderr } = run(ENDLESS, flag, value);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(limit);
    expect(stderr).toContain('answers so far: (early)');
  });

  test('a stopped search for the best answer shows the best so far', () => {
    const program = '(maximize (cost) (conde ((membero cost (iota 30))) (nevero)))';
    expect(run(program, '--max-steps', '5000').stderr).toContain('best answer so far: 29');
  });

  test('each form has a limit of its own', () => {
    expect(run('(run* (q) (== q 1))'.repeat(500), '--max-steps', '100')).toEqual(success('(1)\n'.repeat(500)));
  });

  test.each([
    '(run* (x y z) (appendo x y z))',
    '(defrel (wide) (conde [(wide)] [(wide)])) (run* (q) (wide))',
    "(let grow ([all '()]) (grow (cons all all)))",
  ])('%s is stopped before memory runs out', (input) => {
    const result = relato(['run', '-'], { input, env: SMALL_HEAP });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('memory') });
  });
});

describe('pipes', () => {
  test('long output arrives whole, even before an error', () => {
    const { status, stdout } = run(
      '(let loop ([n 0]) (if (< n 100000) (begin (display "0123456789") (loop (+ n 1))) (car n)))',
    );
    expect([status, stdout.length]).toEqual([1, 1_000_001]);
  });

  test('an endless program ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [COMMAND, 'run', '-'], { timeout: 60_000 });
    child.stdin.end('(let loop () (display "y\\n") (loop))');
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([stderr, status]).toEqual([[], 0]);
  });
});

describe('usage', () => {
  test.each(['run', 'a.scm', '--nothing', 'run - --timeout soon', 'run - --timeout 0', 'run - --max-steps 1.5'])(
    'relato %s exits 2',
    (line) =>
      expect(relato(line.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^error: /) }),
  );

  test('gives its version and help', () => {
    expect(relato(['--version'])).toEqual(success(`${version}\n`));
    expect(relato(['run', '--help'])).toEqual(success(expect.stringContaining('--max-steps')));
  });
});

describe('--search', () => {
  const input = "(run* (q) (conde ((membero q '(1 2 3))) ((== q 4))))";

  test.each([[['run', '--search', 'depth-first', '-']], [['--search', 'depth-first']]])(
    '%j gives the order of Prolog',
    (args) => {
      expect(relato(args, { input })).toMatchObject({ status: 0, stdout: '(1 2 3 4)\n' });
    },
  );

  test('interleaves unless told otherwise', () => {
    expect(run(input, '--search', 'interleave')).toEqual(run(input));
    expect(run(input).stdout).toMatch(/^\(.*4.*3\)/);
  });

  test('reordered answers come in the same order where generated code is forbidden', () => {
    const args = ['run', '--search', 'reorder', '-'];
    const input = '(run 1000 (a b c) (pluso a b c))';
    const env = { NODE_OPTIONS: '--disallow-code-generation-from-strings' };
    expect(relato(args, { input, env })).toEqual({ ...relato(args, { input }), status: 0 });
  });

  test('a timeout suggests reordering, under which the query ends', () => {
    const hanging = "(run* (q) (listo q) (== q '(1)))";
    expect(run(hanging, '--timeout', '0.2').stderr).toContain('--search reorder');
    expect(run(hanging, '--search', 'reorder')).toEqual(success('((1))\n'));
    expect(run('(run* (q) (nevero))', '--timeout', '0.2', '--search', 'reorder').stderr).not.toContain('--search');
    expect(run('(let loop () (loop))', '--timeout', '0.2').stderr).not.toContain('--search');
  });

  test('names the orders when given another', () => {
    expect(run(input, '--search', 'wide')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('interleave, depth-first'),
    });
  });
});

test('what a form prints shows while it is still at work', async () => {
  const files = {
    'endless.scm': '(defrel (nevero) (fresh () (nevero))) (begin (display "begun") (run 1 (q) (nevero)))',
  };
  await terminal(['run', join(folderWith(files), 'endless.scm')]).type('', 'begun');
});

test('what a form has printed comes before its error', async () => {
  const files = { 'faulty.scm': '(begin (display "be") (display "gun") (car 5))' };
  const session = terminal(['run', join(folderWith(files), 'faulty.scm')]);
  await session.type('', 'begun\n', 'car: expected a pair');
  expect(await session.exited).toBe(1);
});
