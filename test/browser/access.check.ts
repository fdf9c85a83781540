import { expect, test } from 'vitest';
import {
  button,
  editor,
  expectText,
  HOME,
  output,
  PETS,
  puzzleBox,
  reach,
  rows,
  run,
  tab,
  titles,
  visit,
  write,
} from './page.js';

test('a program is written, run and continued by keyboard', async () => {
  const page = await visit();
  await reach(editor(page));
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type("(run 1 (q) (membero q '(a b)))");
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectText(output(page)).toContain('1 answer so far');
  await expect.poll(() => button(page, 'More').isEnabled()).toBe(true);
  await reach(button(page, 'More'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expectText(output(page)).toContain('q = b');
});

test('a puzzle is written, opened and stepped through by keyboard', async () => {
  const page = await visit();
  await reach(tab(page, 'Programs'));
  await page.keyboard.press('ArrowRight');
  await reach(puzzleBox(page));
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(PETS);
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.locator('td:focus').waitFor();
  await reach(button(page, 'Explain'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await page.locator('.counter').waitFor();
  await page.keyboard.press('Enter');
  await expectText(page.locator('.counter')).toMatch(/^Step 1 of/);
});

test.each([320, 390])('nothing scrolls sideways on a phone %i pixels wide', async (width) => {
  const page = await visit(HOME, { viewport: { width, height: 700 } });
  const overflow = () => page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth);
  await run(page, `(run* (q) (== q '${'long'.repeat(50)}))`);
  await expectText(output(page)).toContain('q =');
  await button(page, 'Share').click();
  await button(page, 'Dismiss').waitFor();
  expect(await overflow()).toBe(0);
  await tab(page, 'Puzzles').click();
  await button(page, 'Show solution').click();
  await button(page, 'Explain').click();
  await button(page, 'Next').click();
  expect(await overflow()).toBe(0);
});

test.each([1280, 320])(
  'documents are made, opened, deleted and restored by keyboard, %i pixels wide',
  async (width) => {
    const page = await visit(HOME, { viewport: { width, height: 700 } });
    const press = async (element, key = 'Tab') => {
      await reach(element, key);
      await page.keyboard.press('Enter');
    };
    const unfold = () => width === 320 && press(page.locator('#documents-toggle'), 'Shift+Tab');
    const long = 'long'.repeat(15);
    await write(page, long);
    await press(button(page, 'New program'), 'Shift+Tab');
    await page.keyboard.type('second');
    await unfold();
    await press(rows(page).last());
    await expectText(editor(page)).toBe(long);
    await unfold();
    await press(button(page, `Delete ${long}`));
    await expectText(editor(page)).toBe('second');
    await press(button(page, `Restore ${long}`));
    expect(await titles(page)).toEqual(['second', long]);
    expect(
      await rows(page)
        .last()
        .evaluate((node) => node === document.activeElement),
    ).toBe(true);
    expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  },
);

test('the page follows the light or dark setting', async () => {
  const page = await visit(HOME, { colorScheme: 'light' });
  const redInText = async () =>
    Number((await editor(page).evaluate((node) => getComputedStyle(node).color)).match(/\d+/)[0]);
  expect(await redInText()).toBeLessThan(100);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(redInText).toBeGreaterThan(155);
});
