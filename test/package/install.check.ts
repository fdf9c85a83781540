import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { library } from '../../tsup.config.js';
import { startPlayground } from '../cli/server.js';
import { examplesIn } from '../docs/examples.js';

const subpaths = Object.keys(library.entry).flatMap((output) => output.match(/^\w+(?=\/index$)/) ?? []);
const scratch = mkdtempSync(join(tmpdir(), 'relato-package-'));
const tarball = join(scratch, `relato-${manifest.version}.tgz`);
const tool = (name) => resolve('node_modules/.bin', name);

/** What the command prints. It must succeed. */
function output(command, args, cwd = '.', input = '') {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, input, encoding: 'utf8' });
  expect(status, `${command} ${args.join(' ')}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

/** A user's program: the Einstein puzzle as it stands in puzzles/, then both entry points at work on it. */
const PROGRAM = `${readFileSync('puzzles/einstein.ts', 'utf8')}
import { SearchStopped } from 'relato';
import { showPuzzle, solvePuzzle } from 'relato/puzzle';
${subpaths.map((subpath) => `import 'relato/${subpath}';`).join('\n')}

console.log(showPuzzle(solvePuzzle(einstein)));
try {
  solvePuzzle(einstein, { maxSteps: 1 });
} catch (error) {
  console.log('One class across entry points:', error instanceof SearchStopped);
}
`;

/** The manual's own constraint, with each result that it claims printed. */
const OWN_CONSTRAINT = examplesIn('negation.md', readFileSync('docs/negation.md', 'utf8'))
  .find(({ code }) => code.includes('constraint<'))
  .code.replace(/^(.*); \/\/ =>.*$/gm, 'console.log($1);');

beforeAll(() => void output('npm', ['pack', '--pack-destination', scratch]));
afterAll(() => rmSync(scratch, { recursive: true }));

test('publint finds no fault', () => {
  output(tool('publint'), ['run', tarball, '--strict']);
});

test('the types of every entry point resolve under node10, node16 and bundlers', () => {
  output(tool('attw'), [tarball, '--entrypoints', '.', ...subpaths]);
});

describe.each([
  ['tarball', tarball],
  // npm clones the last commit, so this one does not see uncommitted changes.
  ['git', `git+${pathToFileURL('.')}`],
])('installed from %s', (name, source) => {
  const project = join(scratch, name);

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    output('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], project);
    for (const file of ['einstein.mts', 'einstein.cts']) writeFileSync(join(project, file), PROGRAM);
    writeFileSync(join(project, 'even.mts'), OWN_CONSTRAINT);
    output(tool('tsc'), ['--strict', '--module', 'node16', 'einstein.mts', 'einstein.cts', 'even.mts'], project);
  });

  test('brings no other package', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['relato']);
  });

  test('brings the relato command', () => {
    const relato = (args, input) => output(join(project, 'node_modules/.bin/relato'), args, project, input);
    expect(relato(['--version'])).toBe(`${manifest.version}\n`);
    expect(relato(['run', '-'], "(run* (q) (membero q '(1 2)))")).toBe('(1 2)\n');
    expect(relato([], '(== x 1)')).toBe('x = 1\n');
    expect(relato(['--js'], "import('relato').then((own) => console.log('shared:', own.eq === eq))\n")).toContain(
      'shared: true',
    );
  });

  test('names the two copies when the ESM and CommonJS builds are mixed', () => {
    const mixed = `const { _ } = require('relato');
      import('relato').then(({ eq }) => eq(_, 1)).catch(({ message }) => console.log(message));`;
    expect(output(process.execPath, ['-e', mixed], project)).toMatch(/two copies .* ESM and CommonJS/);
  });

  test("runs the manual's own constraint", () => {
    expect(output(process.execPath, ['even.mjs'], project)).toBe("[ 2, 4 ]\n[ '_.0 where even(_.0)' ]\n");
  });

  test('leaves the relations that a program does not import out of its bundle', () => {
    const stdin = { contents: "export { membero, run } from 'relato';", resolveDir: project };
    const [{ text }] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
    expect(['membero', 'permuteo', 'timeso'].filter((name) => text.includes(`"${name}"`))).toEqual(['membero']);
  });

  test('serves the playground', async () => {
    const { url, stop } = await startPlayground(join(project, 'node_modules/.bin/relato'));
    onTestFinished(stop);
    const served = async (name) => (await fetch(url + name)).text();
    expect(await served('')).toContain('<title>relato playground</title>');
    for (const name of ['style.css', 'main.js', 'worker.js', 'LICENSES.txt'])
      expect(await served(name)).toBe(readFileSync(join(project, 'node_modules/relato/dist/playground', name), 'utf8'));
  });

  test.each(['einstein.mjs', 'einstein.cjs'])('%s finds the fish', (file) => {
    const printed = output(process.execPath, [file], project);
    expect(printed).toContain('The German keeps the fish.');
    expect(printed).toContain('One class across entry points: true');
  });
});
