import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { inspect } from 'node:util';
import ts from 'typescript';

/** A fenced block. Blank lines pad its code, so that line numbers are those of the page. */
export interface Example {
  page: string;
  line: number;
  language: string;
  code: string;
}

/** `// => value` after a statement or on the next line. The value may go on in comment lines indented further. */
const CLAIM = /^\s*\/\/ =>(.*(?:\n\s*\/\/ {2}.*)*)/;

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

export function examplesIn(page: string, markdown: string): Example[] {
  return [...markdown.matchAll(/^ *```(\w*).*\n([\s\S]*?)^ *```/gm)].map((block) => {
    const line = lineAt(markdown, block.index);
    return { page, line, language: block[1], code: '\n'.repeat(line) + block[2] };
  });
}

/** An example's relative imports start at its page, wherever its code is put. */
function withAbsoluteImports({ page, code }: Example): string {
  return code.replace(/(?<=from )'(\.\.?\/.*)'/g, (_, path) => JSON.stringify(resolve(dirname(page), path)));
}

/** Checks each example as a module of its own, under the project's tsconfig.json. */
export function typeErrors(examples: Example[]): string[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const files = new Map(examples.map((example, at) => [ts.sys.resolvePath(`example-${at}.mts`), example]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (files.has(path) ? withAbsoluteImports(files.get(path)) : ts.sys.readFile(path));
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files].flatMap(([path, { page }]) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start = 0, messageText }) =>
        `${page}:${lineAt(file.text, start)}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  });
}

/** Rewrites each `expression; // => value` to record the expression's result under the line of its comment. */
function instrument(code: string): string {
  let rewritten = '';
  let copied = 0;
  const visit = (node: ts.Node) => {
    const claim = ts.isExpressionStatement(node) && CLAIM.exec(code.slice(node.end));
    if (!claim) return void ts.forEachChild(node, visit);
    const line = lineAt(code, code.indexOf('// =>', node.end));
    const record = `recordResult(${line}, (${node.expression.getText()}));`;
    rewritten += code.slice(copied, node.getStart()) + record;
    copied = node.end;
  };
  visit(ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true));
  return rewritten + code.slice(copied);
}

/** Drops the spaces and trailing commas outside strings. */
const withoutLayout = (text: string) => text.replace(/((['"`])(?:\\.|(?!\2).)*\2)|\s+|,(?=\s*[\]}])/g, '$1');

/** Runs an example and reports each `// =>` that was not reached, or is not its result as Node prints it. */
export async function wrongResults(example: Example): Promise<string[]> {
  const { page, code } = example;
  const results: { line: number; text: string }[] = [];
  const recordResult = (line: number, value: unknown) =>
    results.push({ line, text: inspect(value, { depth: null, maxArrayLength: null, breakLength: Infinity }) });
  Object.assign(globalThis, { recordResult });
  const folder = mkdtempSync(join(tmpdir(), 'relato-docs-'));
  try {
    writeFileSync(join(folder, 'example.ts'), instrument(withAbsoluteImports(example)));
    await import(join(folder, 'example.ts'));
  } finally {
    rmSync(folder, { recursive: true });
  }
  return [...code.matchAll(/\/\/ =>/g)].flatMap(({ index }) => {
    const line = lineAt(code, index);
    const claimed = CLAIM.exec(code.slice(index))[1].replace(/\n\s*\/\//g, '');
    const found = results.filter((result) => result.line === line);
    if (found.length === 0) return [`${page}:${line}: no expression gave this result`];
    return found
      .filter(({ text }) => withoutLayout(text) !== withoutLayout(claimed))
      .map(({ text }) => `${page}:${line}: the result is ${text}`);
  });
}
