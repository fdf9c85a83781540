import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { pages } from './pages.js';

const withoutBlocks = (markdown) => markdown.replace(/^ *```[\s\S]*?^ *```/gm, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  const headings = withoutBlocks(readFileSync(path, 'utf8')).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function brokenLinks(page, markdown) {
  const links = withoutBlocks(markdown).match(/(?<=\]\()(?!https?:)[^)\s]+(?=\))/g) ?? [];
  return links.filter((link) => {
    const [file, anchor] = link.split('#');
    const path = file === '' ? page : join(dirname(page), file);
    return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  });
}

test.each([...pages.keys()])('the relative links of %s resolve', (page) => {
  expect(brokenLinks(page, pages.get(page))).toEqual([]);
});

test('a link to a missing file or heading is found', () => {
  const markdown = '[a](api.md#lists) [b](api.md#none) ![c](none.png) [d](#none) [e](../src)';
  expect(brokenLinks('docs/search.md', markdown)).toEqual(['api.md#none', 'none.png', '#none']);
});

test('the README links to every page', () => {
  const [readme, ...manual] = pages.keys();
  expect(manual.filter((page) => !pages.get(readme).includes(`](${page})`))).toEqual([]);
});

test.each([
  ['relato', ['api'], () => import('relato')],
  ['relato/debug', ['debugging'], () => import('relato/debug')],
  ['relato/fd', ['finite-domains'], () => import('relato/fd')],
  ['relato/scheme', ['scheme'], () => import('relato/scheme')],
  ['relato/puzzle', ['api', 'grids', 'puzzle-files', 'setting'], () => import('relato/puzzle')],
])('every value that %s exports is named in %j', async (_entry, names, load) => {
  const text = names.map((name) => pages.get(`docs/${name}.md`)).join('\n');
  const unnamed = Object.keys(await load()).filter((name) => !new RegExp(`\`${name}\\b|\\b${name}\\(`).test(text));
  expect(unnamed).toEqual([]);
});
