import { expect, test } from 'vitest';
import { accountOf } from './explaining.js';
import programs from './faults.scm';

const faults = programs.split(/^;;; /m).slice(1);

test('the account of a planted fault names its line among the first three places, and fits on a screen', () => {
  const missed = faults.filter((text) => {
    const planted = 1 + text.split('\n').findIndex((line) => line.endsWith('; planted'));
    const { lines } = accountOf(`; ${text}`);
    expect(lines.length).toBeLessThanOrEqual(22);
    const places = lines.flatMap(({ place }) => place?.line ?? []);
    return !places.slice(0, 3).includes(planted);
  });
  expect(faults).toHaveLength(20);
  // There five clauses all fail at their first goal, and the planted one is the third.
  expect(missed.map((text) => text.split('\n')[0])).toEqual(['the wrong type constraint, in an interpreter']);
});
