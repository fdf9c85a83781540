import { readFileSync } from 'node:fs';

export const NAMES = ['einstein', 'reverse', 'expo', 'logo', 'factors', 'quines', 'twines', 'thrines', 'append'];

/** A file's definitions, with those of the files it loads in place. An example's own queries are left out. */
function definitions(url) {
  return readFileSync(url, 'utf8')
    .split('\n\n')
    .filter((paragraph) => !/^\(run/m.test(paragraph))
    .join('\n\n')
    .replace(/^\(load "(.+)"\)$/gm, (_, path) => definitions(new URL(path, url)));
}

/** A self-contained text that defines `(main)`. Its first line is its title, and its last says what to ask how often. */
export function readProgram(name) {
  const text = definitions(new URL(`../programs/${name}.scm`, import.meta.url));
  const [, times, query] = /\(repeat (\d+) \(lambda \(\) \((\S+)/.exec(text);
  return { name, text, title: /^;; (.*)/.exec(text)[1], times: Number(times), asksForAll: query === 'run*' };
}
