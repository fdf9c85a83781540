import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('every types.check.ts compiles under strict, with each error that it expects', () => {
  const files = readdirSync('test', { recursive: true }).filter((file) => file.endsWith('types.check.ts'));
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram(
    files.map((file) => `test/${file}`),
    options,
  );
  expect(files).not.toEqual([]);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost(options))).toBe('');
});
