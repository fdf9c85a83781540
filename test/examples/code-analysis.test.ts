import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { effort } from '../support/effort.js';
import { analyse } from './code-analysis.js';

const planted = new Map(
  Object.entries({
    'main.ts': `import start, { a as renamed } from './lib/barrel.js'; import * as all from './whole.js';
      import './ring/one.js'; import ts from 'typescript'; export const api = 1;`,
    'lib/barrel.ts': `export * from './parts.js'; export * from './barrel.js'; export { b as c } from './parts.js';
      export * as space from '../spaced.js'; export default 1;`,
    'lib/parts.ts': `export const a = 1, { b, deep: [d, , e] } = source; export default function named() {}
      export type T = 1; const hidden = 1; export { hidden as shown }; export class __Odd {}`,
    'whole.ts': 'export function f() {} export interface I {}',
    'spaced.ts': 'export enum E {}',
    'ring/one.ts': "import { two } from './two.js'; import type { T } from '../lib/parts.js'; export const one = 1;",
    'ring/two.ts': "import './one.js'; import {} from '../lib/parts.js'; export const two = 2;",
  }),
);

function reportOf(sources, entries) {
  const { unusedExports, cycles, mostImported } = analyse(sources, entries);
  return {
    unused: unusedExports()
      .map((row) => row.join(' '))
      .sort(),
    cycles: cycles()
      .map(([file, circle]) => `${file}: ${circle.sort().join(' ')}`)
      .sort(),
    most: mostImported().sort(),
  };
}

/** The same in plain JavaScript. The type checker says what a file exports. */
function expectedOf(sources, entries) {
  const files = [...sources.keys()];
  const trees = new Map(
    files.map((file) => [file, ts.createSourceFile(file, sources.get(file), ts.ScriptTarget.Latest)]),
  );
  const host = { ...ts.createCompilerHost({}), getSourceFile: (file) => trees.get(file) };
  const checker = ts.createProgram(files, { noLib: true, noResolve: true, types: [] }, host).getTypeChecker();
  const links = files.flatMap((file) =>
    trees.get(file).statements.flatMap((statement) => {
      const target = posix.join(file, '..', statement.moduleSpecifier?.text ?? '').replace(/\.js$/, '.ts');
      return sources.has(target) ? [{ file, target, statement }] : [];
    }),
  );
  const isUsed = (file, name, seen = []) =>
    entries.includes(file) ||
    links.some(({ file: user, target, statement }) => {
      if (target !== file) return false;
      if (name === 'default' && statement.importClause?.name) return true;
      const bindings = statement.importClause?.namedBindings ?? statement.exportClause;
      if (bindings) return bindings.elements?.some((each) => (each.propertyName ?? each.name).text === name) ?? true;
      const isPassedOn = ts.isExportDeclaration(statement) && name !== 'default' && !seen.includes(user);
      return isPassedOn && isUsed(user, name, [...seen, user]);
    });
  const exportsOf = (file) => [...(checker.getSymbolAtLocation(trees.get(file))?.exports.values() ?? [])];
  const reached = new Map(
    files.map((file) => {
      const found = new Set(links.filter((link) => link.file === file).map(({ target }) => target));
      for (const each of found) for (const link of links) if (link.file === each) found.add(link.target);
      return [file, found];
    }),
  );
  const circleOf = (file) => [...reached.get(file)].filter((other) => reached.get(other).has(file)).sort();
  const importers = (file) => new Set(links.filter(({ target }) => target === file).map((link) => link.file)).size;
  const most = Math.max(...files.map(importers));
  return {
    unused: files
      .flatMap((file) => exportsOf(file).map(({ name }) => [file, name]))
      .filter(([file, name]) => name !== '__export' && !isUsed(file, name))
      .map((row) => row.join(' '))
      .sort(),
    cycles: files
      .filter((file) => reached.get(file).has(file))
      .map((file) => `${file}: ${circleOf(file).join(' ')}`)
      .sort(),
    most: files
      .filter((file) => importers(file) === most)
      .map((file) => [file, most])
      .sort(),
  };
}

test('it finds what was planted in a small project', () => {
  const report = reportOf(planted, ['main.ts']);
  expect(report).toEqual({
    unused: [
      'lib/barrel.ts c',
      'lib/barrel.ts space',
      'lib/parts.ts __Odd',
      'lib/parts.ts d',
      'lib/parts.ts default',
      'lib/parts.ts e',
      'lib/parts.ts shown',
      'ring/one.ts one',
    ],
    cycles: [
      'lib/barrel.ts: lib/barrel.ts',
      'ring/one.ts: ring/one.ts ring/two.ts',
      'ring/two.ts: ring/one.ts ring/two.ts',
    ],
    most: [['lib/parts.ts', 3]],
  });
  expect(report).toEqual(expectedOf(planted, ['main.ts']));
});

test("it agrees with plain JavaScript on this project's sources", () => {
  const wanted = effort(/^(index|kernel|plan|language|fd).*\.ts$/, /\.ts$/);
  const files = readdirSync('src', { recursive: true }).filter((file) => wanted.test(file));
  const sources = new Map(files.map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')]));
  const entries = ['index.ts'];
  const report = reportOf(sources, entries);
  expect(report.unused).not.toEqual([]);
  expect(report).toEqual(expectedOf(sources, entries));
});
