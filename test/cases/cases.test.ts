import { readdirSync, readFileSync } from 'node:fs';
import { Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';

test.each(readdirSync('test/cases').filter((file) => file.endsWith('.scm')))('%s', (file) => {
  const text = readFileSync(`test/cases/${file}`, 'utf8');
  const scheme = new Scheme();
  scheme.evaluate(text, file);
  expect(scheme.tests.filter(({ passed }) => !passed)).toEqual([]);
  expect(scheme.tests).toHaveLength(text.match(/^\(test/gm).length);
});
