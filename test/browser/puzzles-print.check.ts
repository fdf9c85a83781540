import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { button, cell, HOME, PETS, paste, tab, visit } from './page.js';

/** The text of each sheet of the printed page. */
async function printed(page) {
  const text = execFileSync('pdftotext', ['-raw', '-', '-'], { input: await page.pdf(), encoding: 'utf8' });
  return text
    .replace(/[ \n]+/g, ' ')
    .split('\f')
    .slice(0, -1);
}

test('the story, the clues and a blank grid are printed, whatever is on the screen', async () => {
  const page = await visit(HOME, { colorScheme: 'dark' });
  await tab(page, 'Puzzles').click();
  await cell(page, '1, blue').click();
  await button(page, 'Show solution').click();
  const clues = (await page.locator('.clues li').allInnerTexts()).map((clue) => clue.replace(/\s+/g, ' '));
  const [sheet, ...more] = await printed(page);
  expect([clues.length, more]).toEqual([15, []]);
  for (const text of ['Five houses stand in a row', ...clues, 'Who has the fish?', 'Bluemaster'])
    expect(sheet).toContain(text);
  expect(sheet).not.toMatch(/[●✓×]|fish\? German|Generate/);

  await page.getByLabel('with the solution').check();
  const [puzzle, solution, ...rest] = await printed(page);
  expect([puzzle, rest]).toEqual([sheet, []]);
  expect(solution).toContain('Who has the fish? German');
  expect(solution).toContain('4 green German Prince fish coffee');
  expect(solution.match(/●/g)).toHaveLength(75);
});

test('clues that need several sheets are all printed, under their own numbers', async () => {
  const page = await visit();
  const clues = Array.from({ length: 200 }, (_, at) => `${2 * at + 10}. Ben does not have the cat.`);
  await paste(page, PETS + clues.join('\n'));
  const sheets = await printed(page);
  expect(sheets.length).toBeGreaterThan(1);
  for (const clue of clues) expect(sheets.join(' ')).toContain(clue);
});

test('Print asks the browser to print, and the Programs tab prints no puzzle', async () => {
  const page = await visit();
  await paste(page, PETS);
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  await button(page, 'Print').click();
  expect(await page.locator('[data-printed]').count()).toBe(1);
  expect((await printed(page))[0]).toContain('Ada has the cat.');
  await tab(page, 'Programs').click();
  expect((await printed(page)).join()).not.toContain('Ada has the cat.');
});
