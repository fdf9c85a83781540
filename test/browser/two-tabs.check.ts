import { describe, expect, test } from 'vitest';
import {
  button,
  EDITORS,
  examples,
  expectText,
  rows,
  secondTab,
  share,
  tab,
  textsAfterReload,
  titles,
  visit,
} from './page.js';

describe.each(EDITORS)('$name', ({ name, box, read, write }) => {
  /** Two tabs that show the same saved document. */
  async function twoTabs() {
    const one = await visit();
    await tab(one, name).click();
    await write(one, 'start');
    const two = await secondTab(one);
    await expect.poll(() => read(two)).toBe('start');
    return [one, two];
  }

  test('typing and picking examples in each tab loses nothing', async () => {
    const [one, two] = await twoTabs();
    await write(one, 'one');
    await examples(two).selectOption({ index: 2 });
    await one.reload();
    expect(await read(one)).toBe('one');
    await write(two, 'two');
    for (const page of [one, two]) await examples(page).selectOption({ index: 3 });
    await expect.poll(() => titles(one)).toContain('two');
    expect(await textsAfterReload(one, read)).toEqual(['one', 'two']);
  });

  test('a return from a link does not undo work done in the other tab', async () => {
    const [one, two] = await twoTabs();
    await one.goto(await share(one));
    await expectText(one.getByRole('alert')).toContain('document of its own');
    await write(two, 'two');
    await rows(one).filter({ hasText: 'two' }).click();
    expect(await textsAfterReload(one, read)).toEqual(['two']);
  });

  test('both typing in one document at once keeps both texts', async () => {
    const [one, two] = await twoTabs();
    const typeIn = async (page, text) => {
      await box(page).press('End');
      await page.keyboard.type(text);
    };
    await Promise.all([typeIn(one, ' in the first tab'), typeIn(two, ' in the second tab')]);
    await expect.poll(() => rows(one).count()).toBe(2);
    const texts = ['start in the first tab', 'start in the second tab'];
    await two.reload();
    expect(await read(two)).toBe(texts[1]);
    expect(await textsAfterReload(one, read)).toEqual(texts);
  });

  test('a change in the other tab is announced, and can be opened', async () => {
    const [one, two] = await twoTabs();
    await write(two, 'two');
    await expectText(one.getByRole('alert')).toContain('changed in another tab');
    expect(await read(one)).toBe('start');
    await button(one, 'Open the latest').click();
    expect(await read(one)).toBe('two');
    expect(await one.getByRole('alert').count()).toBe(0);
  });

  test.each(['deleted', 'erased'])('a document %s in one tab is kept by the tab that edits it', async (how) => {
    const [one, two] = await twoTabs();
    two.on('dialog', (dialog) => dialog.accept());
    await button(two, 'Delete start').click();
    if (how === 'erased') await button(two, 'Erase for good…').click();
    await expectText(one.getByRole('alert')).toContain('deleted');
    await one.reload();
    expect(await read(one)).toBe('start');
    await write(one, 'went on');
    await expect.poll(() => titles(two)).toContain('went on');
    expect(await textsAfterReload(two, read)).toEqual(['went on']);
  });
});

test('a puzzle generated in one tab is a new document, listed once', async () => {
  const { read, write } = EDITORS[1];
  const one = await visit();
  const two = await secondTab(one);
  for (const page of [one, two]) await tab(page, 'Puzzles').click();
  await write(one, 'mine');
  await two.getByLabel('Seed').fill('7');
  for (let presses = 0; presses < 2; presses++) {
    await button(two, 'Generate').click();
    await two.getByText('Made from seed 7.').waitFor();
  }
  expect(await textsAfterReload(one, read)).toEqual([await read(two), 'mine'].sort());
});
