import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, terminal } from './command.js';

const [CTRL_C, CTRL_D, UP] = ['\x03', '\x04', '\x1b[A'];
const PROMPT = 'relato> ';

async function repl(env) {
  const screen = terminal([], env);
  await screen.type('', PROMPT);
  return screen;
}

test('Ctrl-C stops a runaway query or loop, and keeps the definitions', async () => {
  const { type, exited } = await repl();
  await type('(defrel (teao drink)\r', '...> ');
  await type("  (== drink 'tea))\r", PROMPT);
  for (const runaway of ['(run* (q) (teao q) (nevero))', '(let loop () (loop))']) {
    await type(`(begin (display (* 111 3)) ${runaway})\r`, '333');
    await type(CTRL_C, 'Interrupted', PROMPT);
    await type('(teao x)\r', 'x = tea', 'step', PROMPT);
  }
  await type(CTRL_D);
  expect(await exited).toBe(0);
});

test('Ctrl-C shows the answers so far', async () => {
  const { type } = await repl();
  await type('(define (spin) (display (* 111 3)) (let loop () (loop)))\r', PROMPT);
  await type("(run* (q) (membero q '(tea milk 0)) (project (q) (if (number? q) (spin) succeed)))\r", '333');
  await type(CTRL_C, 'Interrupted', 'answers so far: (tea milk)', PROMPT);
});

test('a file can be loaded again after Ctrl-C cut it short', async () => {
  const file = join(folderWith({ 'spin.scm': '(display (* 111 3)) (let loop () (loop))' }), 'spin.scm');
  const { type } = await repl();
  for (let turn = 0; turn < 2; turn++) {
    await type(`(load "${file}")\r`, '\n333');
    await type(CTRL_C, 'Interrupted', PROMPT);
  }
});

test('Ctrl-C at the prompt drops an unfinished form', async () => {
  const { type } = await repl();
  await type('(list 1\r', '...> ');
  await type(`(half${CTRL_C}`, PROMPT);
  await type('(+ 20 22)\r', '\n42\n');
});

test('Tab completes a name, and Enter gives more answers', async () => {
  const { type } = await repl();

  await type("(membero x '(1 2 3 4 5 6))\r", 'x = 5', 'more', PROMPT);
  await type('\r', 'x = 6', 'no more', PROMPT);
  await type('(define a-long-name 42)\r', PROMPT);
  await type('a-lo', 'a-lo');
  await type('\t', 'ng-name');
  await type('\r', '\n42\n');
});

test('history is kept between uses', async () => {
  const HOME = folderWith();
  const first = await repl({ HOME });
  await first.type('(* 6 7)\r', '\n42\n', PROMPT);
  await first.type(CTRL_D);
  await first.exited;
  const second = await repl({ RELATO_HISTORY: join(HOME, '.relato_history') });
  await second.type(`${UP}\r`, '\n42\n');
});

test('a home that cannot be written is no error', async () => {
  const { type, exited } = await repl({ HOME: join(folderWith({ file: '' }), 'file') });
  await type('(* 6 7)\r', '\n42\n', PROMPT);
  await type(':quit\r');
  expect(await exited).toBe(0);
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
  [{ FORCE_COLOR: '0' }, false],
  [{ TERM: 'dumb' }, false],
  [{ TERM: 'dumb', FORCE_COLOR: '1' }, true],
])('with %j, colour is %s', async (env, coloured) => {
  const { type, raw } = await repl(env);
  await type('(== x 1)\r', 'x = 1', PROMPT);
  expect(/\[\d+m/.test(raw())).toBe(coloured);
});

test('Ctrl-C in relato --js keeps the definitions', async () => {
  const { type } = terminal(['--js']);
  await type('', 'relato.js> ');
  await type('const spin = defrel((x) => spin(x)), kept = 6\r', 'undefined');
  await type('const stop = new AbortController()\r', 'undefined');
  await type('runAll((q) => (console.log(111 * 3), spin(q)), { signal: stop.signal })\r', '333');
  await type(CTRL_C, 'interrupted', 'relato.js> ');
  // The dropped run must not hold the next to its limits.
  await type('stop.abort()\r', 'undefined');
  await type('runAll((q) => eq(q, kept * 7))\r', '[ 42 ]');
});
