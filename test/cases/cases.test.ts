import { readdirSync, readFileSync } from 'node:fs';
import { print, read, Scheme } from 'relato/scheme';
import { expect, test } from 'vitest';
import { defaults } from '../support/switches.js';

const isFair = defaults.search === 'interleave';
const inAnyOrder = (value) => (Array.isArray(value) ? value.map(print).sort() : value);
// Only a search that ends gives the same answers depth-first. random.scm asks for the first few of each.
const files = readdirSync('test/cases').filter((file) => file.endsWith('.scm') && (isFair || file !== 'random.scm'));

test.each(files)('%s', (file) => {
  const forms = read(readFileSync(`test/cases/${file}`, 'utf8'))
    .map(print)
    .filter((form) => isFair || !/^\(test.*\(run \d/.test(form));
  const scheme = new Scheme();
  scheme.evaluate(forms.join('\n'), file);
  for (const { name, got, expected, error } of scheme.tests.filter(({ passed }) => !passed)) {
    expect({ name, error, value: isFair ? got : inAnyOrder(got) }).toEqual({
      name,
      value: isFair ? expected : inAnyOrder(expected),
    });
  }
  expect(scheme.tests).toHaveLength(forms.filter((form) => form.startsWith('(test')).length);
});
