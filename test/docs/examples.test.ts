import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examplesIn, typeErrors, wrongResults } from './examples.js';

describe('the examples in README.md and docs/', () => {
  const manual = existsSync('docs') ? readdirSync('docs').filter((name) => name.endsWith('.md')) : [];
  const pages = ['README.md', ...manual.map((name) => `docs/${name}`)];
  const examples = pages.flatMap((page) => examplesIn(page, readFileSync(page, 'utf8')));

  test('compile under strict', () => {
    expect(examples).not.toEqual([]);
    expect(typeErrors(examples)).toEqual([]);
  });

  for (const example of examples) {
    test(`${example.page}:${example.line} gives the results it shows`, async () => {
      expect(await wrongResults(example)).toEqual([]);
    });
  }
});

describe('the checker', () => {
  const example = (code) => examplesIn('page.md', `# Title\n\`\`\`ts\n${code}\n\`\`\`\n`)[0];

  test.each([
    ['[1, 2]; // => [1,2]', []],
    ['await Promise.resolve([1, 2]);\n// => [\n//   1, 2,\n//   ]\n// A remark.', []],
    ['1 + 1; // => 3', ['page.md:3: the result is 2']],
    ["'a b'; // => 'ab'", ["page.md:3: the result is 'a b'"]],
    ['const two = 2; // => 2', ['page.md:3: no expression gave this result']],
    ['if (false) {\n  1; // => 1\n}', ['page.md:4: no expression gave this result']],
  ])('judges %j', async (code, faults) => {
    expect(await wrongResults(example(code))).toEqual(faults);
  });

  test('fails on an example that throws', async () => {
    await expect(wrongResults(example("throw new Error('broken');"))).rejects.toThrow('broken');
  });

  test('finds an error that only strict mode has', () => {
    expect(typeErrors([example('const n: number = null;')])).toEqual([expect.stringMatching(/^page.md:3: .*'null'/)]);
  });
});
