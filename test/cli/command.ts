import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, inject, onTestFinished, vi } from 'vitest';

export const COMMAND = inject('command');
export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=64' };

/** A folder with these files, which lasts as long as the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'relato-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the command to its end, through pipes. */
export function relato(args, { input = '', files = {}, env = {} } = {}) {
  const cwd = folderWith(files);
  const options = { cwd, input, env: { HOME: cwd, ...env }, encoding: 'utf8', timeout: 100_000, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, stdout, stderr };
}

/** Starts the command on a real pseudo-terminal, which script(1) provides. */
export function terminal(args = [], env = {}) {
  const line = `stty cols 80 rows 24; exec "$NODE" "$RELATO" ${args.join(' ')}`;
  const scriptArgs =
    process.platform === 'linux' ? ['-qefc', line, '/dev/null'] : ['-q', '/dev/null', 'sh', '-c', line];
  const own = { PATH: process.env.PATH, HOME: folderWith(), TERM: 'xterm', NODE: process.execPath, RELATO: COMMAND };
  const child = spawn('script', scriptArgs, { env: { ...own, ...env } });
  onTestFinished(() => void child.kill());
  let raw = '';
  let seen = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    raw += text;
  });
  const unseen = () => stripVTControlCharacters(raw).replaceAll('\r', '').slice(seen);
  return {
    raw: () => raw,
    exited: new Promise((resolve) => child.on('close', resolve)),
    /** Presses the keys, then waits for each text to appear after the one before. */
    async type(keys, ...texts) {
      child.stdin.write(keys);
      for (const text of texts) {
        await vi.waitFor(() => expect(unseen()).toContain(text), { timeout: 30_000, interval: 10 });
        seen += unseen().indexOf(text) + text.length;
      }
    },
  };
}
