import { describe, expect, test } from 'vitest';
import {
  button,
  EDITORS,
  editor,
  examples,
  expectText,
  HOME,
  PETS,
  puzzleBox,
  rows,
  share,
  tab,
  textsAfterReload,
  titles,
  visit,
  write,
} from './page.js';

const THEIRS = 'théirs & <b>#</b>';

describe.each(EDITORS)('$name', ({ name, box, read, write }) => {
  async function pageWith(text) {
    const page = await visit();
    await tab(page, name).click();
    await write(page, text);
    return page;
  }

  async function follow(page, link) {
    await page.goto(link);
    await expect.poll(() => read(page)).toBe(THEIRS);
    await page.waitForURL(HOME);
  }

  const theirLink = async () => share(await pageWith(THEIRS));

  test('examples and links overwrite nothing, and do not pile up', async () => {
    const link = await theirLink();
    expect(link).toContain('#v=1&');
    const page = await pageWith('mine');
    for (const index of [2, 3, 2]) await examples(page).selectOption({ index });
    await follow(page, link);
    await page.goto('about:blank');
    await follow(page, link);
    expect(await textsAfterReload(page, read)).toEqual(['mine', THEIRS]);
    expect(await titles(page)).toEqual([THEIRS, 'mine']);
  });

  test('edits to a link survive a reload, and a return to other work', async () => {
    const page = await pageWith('mine');
    await follow(page, await theirLink());
    await write(page, 'edited');
    await page.reload();
    expect(await read(page)).toBe('edited');
    await rows(page).last().click();
    expect(await textsAfterReload(page, read)).toEqual(['edited', 'mine']);
  });

  test('undo works within a document, and never reaches another', async () => {
    const page = await pageWith('mine');
    await follow(page, await theirLink());
    await box(page).press('End');
    await page.keyboard.type('!');
    await rows(page).last().click();
    await page.keyboard.type('?');
    for (let presses = 0; presses < 5; presses++) await page.keyboard.press('ControlOrMeta+z');
    expect(await read(page)).toBe('mine');
    expect(await textsAfterReload(page, read)).toEqual(['mine', `${THEIRS}!`]);
  });

  test('a document is renamed, deleted, restored after a reload, and erased only when confirmed', async () => {
    const page = await pageWith('mine');
    page.once('dialog', (dialog) => dialog.accept('Named'));
    await button(page, 'Rename mine').click();
    await button(page, 'Delete Named').click();
    expect(await textsAfterReload(page, read)).toEqual([]);
    await page.getByText('Deleted (1)').click();
    await button(page, 'Restore Named').click();
    expect(await textsAfterReload(page, read)).toEqual(['mine']);
    await button(page, 'Delete Named').click();
    for (const [answer, left] of [
      ['dismiss', 1],
      ['accept', 0],
    ]) {
      page.once('dialog', (dialog) => dialog[answer]());
      await button(page, 'Erase for good…').click();
      expect(await page.evaluate(() => localStorage.length)).toBe(left);
    }
  });
});

test("undo in one editor leaves the other's document alone", async () => {
  const page = await visit();
  await write(page, 'mine');
  await page.keyboard.type(' typed');
  await tab(page, 'Puzzles').click();
  for (let presses = 0; presses < 3; presses++) await puzzleBox(page).press('ControlOrMeta+z');
  await puzzleBox(page).fill(PETS);
  await tab(page, 'Programs').click();
  await page.keyboard.press('ControlOrMeta+z');
  await page.reload();
  await expectText(editor(page)).toBe('mine typed');
  await tab(page, 'Puzzles').click();
  expect(await puzzleBox(page).inputValue()).toBe(PETS);
});

test('with a puzzle link open, the Programs tab still shows and saves the program', async () => {
  const sender = await visit();
  await tab(sender, 'Puzzles').click();
  await puzzleBox(sender).fill(PETS);
  const page = await visit();
  await write(page, 'mine');
  await page.goto(await share(sender));
  await expect.poll(() => puzzleBox(page).inputValue()).toBe(PETS);
  await tab(page, 'Programs').click();
  await editor(page).press('End');
  await page.keyboard.type(' too');
  expect(await textsAfterReload(page, EDITORS[0].read)).toEqual(['mine too']);
});

test.each([
  ['damaged', (link) => link.slice(0, -9)],
  ['newer', (link) => link.replace('#v=1&', '#v=99&')],
])('a %s link is explained, and saved work stays', async (word, spoil) => {
  const page = await visit();
  await write(page, 'mine');
  await page.goto(spoil(await share(page)));
  await expectText(page.getByRole('alert')).toContain(word);
  expect(await textsAfterReload(page, EDITORS[0].read)).toEqual(['mine']);
});

test('work of format 1 opens, shelved texts included', async () => {
  const page = await visit();
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.setItem('relato.1.program', 'current');
    localStorage.setItem('relato.1.shelf.program', '["shelved"]');
  });
  await page.reload();
  await expectText(editor(page)).toBe('current');
  expect(await textsAfterReload(page, EDITORS[0].read)).toEqual(['current', 'shelved']);
});

test('full storage is announced until the work is saved', async () => {
  const page = await visit();
  page.on('dialog', (dialog) => dialog.accept());
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await write(page, 'mine');
  await page.reload();
  await expectText(editor(page)).toBe('mine');
  await expectText(page.getByRole('alert')).toContain('not being saved');
  await page.evaluate(() => localStorage.clear());
  await write(page, 'mine, saved');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('blocked storage is announced, and leaving unsaved work asks first', async () => {
  const page = await visit();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.reload();
  await expectText(page.getByRole('alert')).toContain('not being saved');
  await write(page, 'mine');
  await examples(page).selectOption({ index: 2 });
  await rows(page).last().click();
  await expectText(editor(page)).toBe('mine');
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
});
