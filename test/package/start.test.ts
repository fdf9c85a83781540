import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../cli/command.js';

test.each([
  ["console.log('solved')", 0],
  ["import './missing.js'", 1],
])('npm start on %j exits with %i', (main, status) => {
  const cwd = folderWith({ 'puzzles/main.ts': main });
  const env = { PATH: [resolve('node_modules/.bin'), process.env.PATH].join(delimiter) };
  const { start } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
  expect(spawnSync(start, { cwd, env, shell: true }).status).toBe(status);
});
