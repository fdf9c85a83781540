import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentFor, readFragment } from '../../src/playground/link.js';

// People keep links, so this one must open for ever.
const VERSION_1 =
  '#v=1&work=H4sIAAAAAAAAA6tWKklMUrJSKijKTy9KzC1W0oExlayUNHJTc5NSi_IVKhTUNUoyDq9UOLdbU1OpFgBbJg4WNQAAAA';

const carrying = (json) => `#v=1&work=${gzipSync(json).toString('base64url')}`;

test('a version 1 link opens', async () => {
  expect(await readFragment(VERSION_1)).toEqual({ tab: 'programs', program: "(membero x '(thé λ))" });
});

test('a link carries any text of the open tab, and nothing of the other', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (puzzle) => {
      const fragment = await fragmentFor({ tab: 'puzzles', program: 'private', puzzle });
      expect(fragment).toMatch(/^#v=1&work=[\w-]+$/);
      expect(await readFragment(fragment)).toEqual({ tab: 'puzzles', puzzle });
    }),
  );
});

test('a link cut short anywhere is called damaged', async () => {
  for (let length = 1; length < VERSION_1.length; length++) {
    await expect(readFragment(VERSION_1.slice(0, length))).rejects.toThrow('damaged');
  }
});

test.each(['null', '[]', '{"program":5}', '{'])('a link that holds %s is called damaged', async (json) => {
  await expect(readFragment(carrying(json))).rejects.toThrow('damaged');
});

test('a newer link says so', async () => {
  await expect(readFragment('#v=2&other=1')).rejects.toThrow('newer playground');
});

test('too much work is refused, both ways', async () => {
  const work = { tab: 'programs', program: 'a'.repeat(2_000_000), puzzle: '' };
  await expect(fragmentFor(work)).rejects.toThrow('at most 1 MB');
  await expect(readFragment(carrying(JSON.stringify(work)))).rejects.toThrow('at most 1 MB');
});
