import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

export const HOME = inject('url');

function chromiumOnPath() {
  const folders = process.env.PATH.split(delimiter);
  const found = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (!found) throw new Error('The browser tests need chromium on PATH. On Debian: apt-get install chromium');
  return found;
}

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: chromiumOnPath(), args: ['--disable-gpu', '--disable-quic'] });
});
afterAll(() => browser?.close());

/** The page as a new visitor finds it. The test fails if it throws, logs an error or asks anything of another origin. */
export async function visit(url = HOME, options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  context.on('weberror', (event) => faults.push(event.error().message));
  // What the content security policy blocks is logged as an error.
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().startsWith(HOME) || faults.push(`asked for ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name });
export const examples = (page) => page.getByRole('combobox', { name: 'Example' });
export const editor = (page) => page.locator('.cm-content');
export const output = (page) => page.locator('#output');
export const puzzleBox = (page) => page.getByRole('textbox', { name: 'Puzzle', exact: true });

/** Matchers on an element's text, which wait until they hold. */
export const expectText = (locator) => expect.poll(() => locator.innerText());

export async function write(page, program) {
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(program);
}

/** Another tab of the same browser. */
export async function secondTab(page) {
  const another = await page.context().newPage();
  await another.goto(HOME);
  return another;
}

export async function share(page) {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

export const rows = (page) => page.locator('#kept .open');
export const titles = (page) => rows(page).locator('.title').allInnerTexts();

/** How to write and read in each of the page's two editors. */
export const EDITORS = [
  { name: 'Programs', box: editor, read: (page) => editor(page).innerText(), write },
  {
    name: 'Puzzles',
    box: puzzleBox,
    read: (page) => puzzleBox(page).inputValue(),
    write: (page, text) => puzzleBox(page).fill(text),
  },
];

/** The text of every document listed after a reload, found by opening each. An open example is not counted. */
export async function textsAfterReload(page, read) {
  await page.reload();
  const texts = [];
  for (const row of await rows(page).filter({ hasNotText: 'saved once edited' }).all()) {
    await row.click();
    texts.push(await read(page));
  }
  return texts.sort();
}

export async function run(page, program) {
  await write(page, program);
  await button(page, 'Run').click();
}

/** Pastes a puzzle, and waits until it has been read. */
export async function paste(page, puzzle) {
  await tab(page, 'Puzzles').click();
  await puzzleBox(page).fill(puzzle);
  await page.locator('.puzzles:not(.stale) .verdict').waitFor();
}

/** A cell of the grid, by its row and column, as in "Ada, cat". */
export const cell = (page, name) => page.getByRole('grid').locator(`[aria-label^="${name}:"]`);

/** The player's own marks, in the order of the grid. */
export async function marks(page) {
  await page.locator('.puzzles:not(.stale) .staircase').waitFor();
  return page.locator('.staircase :is(.yes, .no)').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
}

export const PETS = `Name: Ada, Ben, Cleo
Pet: cat, dog, fish

1. Ada has the cat.
2. Ben does not have the dog.
`;

/** Presses the key until the element has the focus, which fails if anything on the way traps the keyboard. */
export async function reach(element, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if (await element.evaluate((node) => node === document.activeElement)) return;
    await element.page().keyboard.press(key);
  }
  expect.fail(`${key} does not lead to ${element}`);
}
