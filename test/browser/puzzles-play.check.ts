import { expect, test } from 'vitest';
import {
  button,
  cell,
  examples,
  expectText,
  HOME,
  marks,
  PETS,
  paste,
  reach,
  rows,
  secondTab,
  tab,
  visit,
} from './page.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const card = (page) => page.locator('.card');

async function playPets(options = {}) {
  const page = await visit(HOME, options);
  await paste(page, PETS);
  return page;
}

const tick = (page, name) => cell(page, name).click({ button: 'right' });

test.each([
  ['click', {}],
  ['tap', PHONE],
])('a %s crosses, ticks and empties a cell', async (press, options) => {
  const page = await playPets(options);
  for (const expected of [['Ben, dog: no'], ['Ben, dog: yes'], []]) {
    await cell(page, 'Ben, dog')[press]();
    expect(await marks(page)).toEqual(expected);
    expect(await page.locator('.implied').count()).toBe(expected[0]?.endsWith('yes') ? 4 : 0);
  }
});

test('the keyboard reaches the grid, marks it, undoes and leaves it', async () => {
  const page = await playPets();
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await reach(cell(page, 'Ada, cat'));
  await press('o ArrowUp ArrowDown ArrowRight x End Space Enter');
  expect(await marks(page)).toEqual(['Ada, cat: yes', 'Ben, dog: no', 'Ben, fish: yes']);
  await press('Delete ControlOrMeta+z ControlOrMeta+z ControlOrMeta+z ControlOrMeta+Shift+z');
  expect(await marks(page)).toEqual(['Ada, cat: yes', 'Ben, dog: no', 'Ben, fish: no']);
  await reach(button(page, 'Check'), 'Shift+Tab');
});

test('Undo takes back a mark or a Clear, and stays within a document', async () => {
  const page = await playPets();
  await tick(page, 'Ada, cat');
  await cell(page, 'Ben, dog').click();
  await button(page, 'Clear').click();
  expect(await marks(page)).toEqual([]);
  for (const [name, count] of [
    ['Undo', 2],
    ['Undo', 1],
    ['Redo', 2],
  ]) {
    await button(page, name).click();
    expect(await marks(page)).toHaveLength(count as number);
  }
  await examples(page).selectOption({ label: 'Too few clues' });
  expect(await marks(page)).toEqual([]);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('marks survive a reload, an edit and a visit to another document, and reach another tab', async () => {
  const page = await playPets();
  await tick(page, 'Ada, cat');
  await page.reload();
  expect(await marks(page)).toEqual(['Ada, cat: yes']);
  await paste(page, PETS.replace('Ada, Ben', 'Ben, Ada').replace('cat, dog', 'dog, cat'));
  expect(await marks(page)).toEqual(['Ada, cat: yes']);
  await examples(page).selectOption({ label: 'Too few clues' });
  expect(await marks(page)).toEqual([]);
  await rows(page).last().click();
  expect(await marks(page)).toEqual(['Ada, cat: yes']);
  await cell(await secondTab(page), 'Cleo, fish').click();
  await expect.poll(() => marks(page)).toEqual(['Ada, cat: yes', 'Cleo, fish: no']);
  expect(await rows(page).count()).toBe(1);
});

test('Check marks just the mistakes, until each is put right', async () => {
  const page = await playPets();
  await tick(page, 'Ada, cat');
  await tick(page, 'Ben, dog');
  await cell(page, 'Cleo, dog').click();
  await button(page, 'Check').click();
  await expectText(card(page)).toBe('2 marks are wrong.');
  expect(await marks(page)).toEqual(['Ada, cat: yes', 'Ben, dog: yes, wrong', 'Cleo, dog: no, wrong']);
  await cell(page, 'Ben, dog').click();
  expect(await marks(page)).toEqual(['Ada, cat: yes', 'Cleo, dog: no, wrong']);
  await tick(page, 'Cleo, dog');
  await tick(page, 'Ben, fish');
  await button(page, 'Check').click();
  await expectText(card(page)).toContain('Solved!');
});

test("Hint goes on from the player's marks, which an explanation leaves alone", async () => {
  const page = await visit();
  await paste(page, PETS.replace('2.', '7.'));
  await tick(page, 'Ada, cat');
  await button(page, 'Hint').click();
  await expectText(card(page)).toMatch(/Ben does not have the dog[\s\S]*Clue 7 says/);
  expect(await marks(page)).toEqual(['Ada, cat: yes']);
  await button(page, 'Mark it').click();
  await button(page, 'Explain').click();
  await button(page, 'Next').click();
  await cell(page, 'Cleo, fish').click();
  await button(page, 'Close').click();
  expect(await marks(page)).toEqual(['Ada, cat: yes', 'Ben, dog: no']);
});

/** Runs in the page. Whether the element is wholly on the screen, with nothing over its corners. */
const areInView = (elements) =>
  elements.every((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [
      [left + 3, top + 3],
      [right - 3, bottom - 3],
    ].every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });

test.each([
  ['a wide screen', { viewport: { width: 1280, height: 720 } }],
  ['a phone', PHONE],
])('each step is in view with its clue and its cells on %s', async (_name, options) => {
  const page = await visit(HOME, options);
  await tab(page, 'Puzzles').click();
  await button(page, 'Explain').click();
  await page.locator('.counter').waitFor();
  while (await button(page, 'Next').isEnabled()) {
    await button(page, 'Next').click();
    const text = await card(page).innerText();
    const cells = page.locator((await page.locator('.close-up').count()) > 0 ? '.close-up .fresh' : '.fresh');
    expect(await cells.count(), text).toBe(await page.locator('.staircase .fresh').count());
    expect(await cells.count(), text).toBeGreaterThan(0);
    expect(await cells.or(page.locator('.step')).evaluateAll(areInView), text).toBe(true);
    for (const clue of await page.locator('.clues .used').all())
      expect(text).toContain(await clue.locator('div').evaluate((node) => node.firstChild.textContent));
  }
  expect(await page.locator('.staircase .yes').count()).toBe(75);
});

test('a supposition is a list that ends in what goes wrong', async () => {
  const page = await visit(HOME, PHONE);
  await tab(page, 'Puzzles').click();
  await page.getByLabel('Difficulty').selectOption('hard');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Generate').click();
  await page.getByText('Made from seed 1.').waitFor();
  await button(page, 'Explain').click();
  const links = page.locator('.step > ol > li');
  while ((await links.count()) === 0) await button(page, 'Next').click();
  expect(await links.last().innerText()).toMatch(/^But .*, which (contradicts clue \d+: ".*"|leaves no)/);
});
