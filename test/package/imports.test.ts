import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const LAYERS = [
  ['kernel'],
  ['plan'],
  ['language'],
  ['relations', 'constraints', 'search', 'fd', 'control', 'data'],
  ['debug'],
  ['scheme', 'puzzle'],
  ['session'],
  ['cli', 'playground'],
];
const folders = LAYERS.flatMap((names, height) => names.map((name) => ({ name, height })));

/** A file, what it imports, and the rule that must refuse that, if any. */
const cases = [
  ...folders.flatMap((from) =>
    folders.map((to) => [
      `${from.name}/uses-${to.name}.ts`,
      `../${to.name}/part.js`,
      to.height > from.height ? 'noRestrictedImports' : undefined,
    ]),
  ),
  ['constraints/deep/nested.ts', '../../puzzle/part.js', 'noRestrictedImports'],
  ['kernel/by-root.ts', '../index.js', 'noRestrictedImports'],
  ['language/by-name.ts', 'relato', 'noRestrictedImports'],
  ['relations/by-entry.ts', 'relato/puzzle', 'noRestrictedImports'],
  ['search/hen.ts', './egg.js', 'noImportCycles'],
  ['search/egg.ts', './hen.js', 'noImportCycles'],
  ['playground/files.ts', 'node:fs', 'noNodejsModules'],
  ['cli/files.ts', 'node:fs', undefined],
  ['playground/editor.ts', '@codemirror/view', undefined],
  ['scheme/editor.ts', '@codemirror/view', 'noUndeclaredDependencies'],
  ['cli/editor.ts', '@codemirror/view', 'noRestrictedImports'],
  ['puzzle/dependency.ts', 'fast-check', 'noUndeclaredDependencies'],
];

const project = mkdtempSync(join(tmpdir(), 'relato-imports-'));
afterAll(() => rmSync(project, { recursive: true }));

function lintCases() {
  for (const file of ['biome.json', 'package.json', '.gitignore']) copyFileSync(file, join(project, file));
  for (const [file, imported] of cases) {
    const path = join(project, 'src', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import { part } from '${imported}';\n\nexport const whole = [part];\n`);
  }
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', 'src'];
  return spawnSync(process.execPath, biome, { cwd: project, encoding: 'utf8' });
}

test('the linter refuses exactly the imports that break the layers', () => {
  const lint = lintCases();
  const refused = [...lint.stdout.matchAll(/title=lint\/\w+\/(\w+),file=.*?src\/(.+?),/g)];
  const expected = cases.filter(([, , rule]) => rule).map(([file, , rule]) => `${file}: ${rule}`);
  expect(refused.map(([, rule, file]) => `${file}: ${rule}`).sort()).toEqual(expected.sort());
  expect(lint.status).toBe(1);
});
