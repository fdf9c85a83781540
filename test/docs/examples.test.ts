import { solveText } from 'relato/puzzle';
import { Scheme } from 'relato/scheme';
import { describe, expect, test } from 'vitest';
import { examplesIn, typeErrors, wrongResults } from './examples.js';
import { pages } from './pages.js';

describe('the examples in README.md and docs/', () => {
  const examples = [...pages].flatMap(([page, markdown]) => examplesIn(page, markdown));
  const writtenIn = (language) => examples.filter((example) => example.language === language);

  test('are in just these languages, so that none escapes its check by a misspelt fence', () => {
    expect(new Set(examples.map(({ language }) => language))).toEqual(
      new Set(['ts', 'scheme', 'puzzle', 'console', 'sh']),
    );
  });

  test('compile under strict', () => {
    expect(typeErrors(writtenIn('ts'))).toEqual([]);
  });

  for (const example of writtenIn('ts')) {
    test(`${example.page}:${example.line} gives the results it shows`, async () => {
      expect(await wrongResults(example)).toEqual([]);
    });
  }

  for (const { page, line, code } of writtenIn('scheme')) {
    test(`${page}:${line} has tests, and passes them`, () => {
      const scheme = new Scheme();
      scheme.evaluate(code);
      expect(scheme.tests).not.toEqual([]);
      expect(scheme.tests.filter(({ passed }) => !passed)).toEqual([]);
    });
  }

  for (const { page, line, code } of writtenIn('puzzle')) {
    test(`${page}:${line} has one solution, which answers its questions`, () => {
      const { status, warnings, answers } = solveText(code);
      expect({ status, warnings }).toEqual({ status: 'unique', warnings: [] });
      expect(answers.filter(({ answer }) => answer === null)).toEqual([]);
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
