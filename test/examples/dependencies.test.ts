import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { shortestChains } from './dependencies.js';

const needing = (...names) => ({ dependencies: Object.fromEntries(names.map((name) => [name, '*'])) });

test('a nested copy hides the one above it, and a cycle does no harm', () => {
  const packages = {
    '': needing('a', '@scope/b', 'absent'),
    'node_modules/a': needing('c', 'd'),
    'node_modules/a/node_modules/c': needing('a', 'e'),
    'node_modules/a/node_modules/e': {},
    'node_modules/@scope/b': needing('d'),
    'node_modules/c': {},
    'node_modules/d': needing('c', 'a'),
    'node_modules/e': {},
    'node_modules/tool': { link: true, resolved: 'packages/tool' },
    'packages/tool': needing('c'),
  };
  expect(Object.fromEntries(shortestChains({ packages }))).toEqual({
    '': [],
    'node_modules/a': ['a'],
    'node_modules/a/node_modules/c': ['a', 'c'],
    'node_modules/a/node_modules/e': ['a', 'c', 'e'],
    'node_modules/@scope/b': ['@scope/b'],
    'node_modules/c': ['tool', 'c'],
    'node_modules/d': ['@scope/b', 'd'],
    'packages/tool': ['tool'],
  });
});

test("it agrees with a breadth-first search on this project's lock file", () => {
  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const resolve = (from, name) => {
    const path = posix.join(from, 'node_modules', name);
    if (path in lock.packages) return path;
    return from === '' || from === '.' ? undefined : resolve(posix.dirname(from), name);
  };
  const chains = new Map([['', []]]);
  for (const [from, names] of chains) {
    const kinds = Object.entries(lock.packages[from]).filter(([key]) => /dependencies$/i.test(key));
    for (const name of kinds.flatMap(([, ranges]) => Object.keys(ranges)).sort()) {
      const path = resolve(from, name);
      if (path !== undefined && !chains.has(path)) chains.set(path, [...names, name]);
    }
  }
  expect(chains.size).toBe(Object.keys(lock.packages).length);
  expect(shortestChains(lock)).toEqual(chains);
});
