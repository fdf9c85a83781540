import { readdirSync, readFileSync } from 'node:fs';

const manual = readdirSync('docs').filter((name) => name.endsWith('.md'));

/** The Markdown of the README and of each page of the manual, by its path. */
export const pages = new Map(
  ['README.md', ...manual.map((name) => `docs/${name}`)].map((page) => [page, readFileSync(page, 'utf8')]),
);
