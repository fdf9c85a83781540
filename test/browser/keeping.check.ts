import { expect, test } from 'vitest';
import { button, editor, expectText, HOME, PETS, puzzleBox, tab, visit, write } from './page.js';

const MINE = "(run* (q) (== q 'mine))";
const THEIRS = '(run* (q) (== q "théirs & <b>#</b>"))';

async function share(page) {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** A page with saved work, on which somebody else's link has been opened. */
async function followLink() {
  const sender = await visit();
  await write(sender, THEIRS);
  const link = await share(sender);
  const page = await visit();
  await write(page, MINE);
  await page.goto('about:blank');
  await page.goto(link);
  await expectText(editor(page)).toBe(THEIRS);
  return page;
}

test('both texts, and the open tab, survive a reload', async () => {
  const page = await visit();
  await write(page, MINE);
  await tab(page, 'Puzzles').click();
  await puzzleBox(page).fill(PETS);
  await page.reload();
  expect(await puzzleBox(page).inputValue()).toBe(PETS);
  await tab(page, 'Programs').click();
  await expectText(editor(page)).toBe(MINE);
});

test('a text that an example has replaced can be brought back after a reload', async () => {
  const page = await visit();
  await write(page, MINE);
  await page.locator('#example').selectOption({ index: 2 });
  await tab(page, 'Puzzles').click();
  await puzzleBox(page).fill(PETS);
  await page.locator('#puzzles').getByLabel('Examples').selectOption({ index: 2 });
  await page.reload();
  await button(page, 'Bring it back').click();
  expect(await puzzleBox(page).inputValue()).toBe(PETS);
  await tab(page, 'Programs').click();
  await button(page, 'Bring my program back').click();
  await expectText(editor(page)).toBe(MINE);
});

test('opening a link, and editing what it holds, leaves saved work alone', async () => {
  const page = await followLink();
  await write(page, 'edited');
  const another = await page.context().newPage();
  await another.goto(HOME);
  await expectText(editor(another)).toBe(MINE);
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Back to my work').click();
  await expectText(editor(page)).toBe(MINE);
});

test("a link's work is saved when the user asks", async () => {
  const page = await followLink();
  await button(page, 'Replace my work with this').click();
  await page.goto(HOME);
  await expectText(editor(page)).toBe(THEIRS);
});

test('a link carries a puzzle and a format version', async () => {
  const sender = await visit();
  await tab(sender, 'Puzzles').click();
  await puzzleBox(sender).fill(PETS);
  const link = await share(sender);
  expect(link).toContain('#v=1&');
  const page = await visit(link);
  await expect.poll(() => puzzleBox(page).inputValue()).toBe(PETS);
});

test.each([
  ['damaged', (link) => link.slice(0, -9)],
  ['newer', (link) => link.replace('#v=1&', '#v=99&')],
])('a %s link is explained, and saved work stays', async (word, spoil) => {
  const page = await visit();
  await write(page, MINE);
  await page.goto(spoil(await share(page)));
  await expectText(page.getByRole('alert')).toContain(word);
  await page.goto(HOME);
  await expectText(editor(page)).toBe(MINE);
});
