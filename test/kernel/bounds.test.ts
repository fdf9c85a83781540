import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const text = readdirSync('src/kernel')
  .map((file) => readFileSync(`src/kernel/${file}`, 'utf8'))
  .join('');

test('the kernel can be read in one sitting, and speaks of nothing above it', () => {
  expect(text.split('\n').length).toBeLessThanOrEqual(900);
  expect(
    text.match(/compil|tabl(ed|ing)|commit|conda|scheme|\bplan|work(s|ing)? ahead|depth-first|\w+\/\w+\.ts/gi),
  ).toBeNull();
});
