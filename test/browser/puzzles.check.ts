import { expect, test } from 'vitest';
import { button, examples, expectText, PETS, puzzleBox, solve, tab, visit } from './page.js';

const verdict = (page) => page.locator('.verdict');

/** The body of the solution's table, as rows of cells. */
async function solution(page) {
  await page.locator('.solution').waitFor();
  return (await page.locator('.solution tbody tr').allInnerTexts()).map((row) => row.split('\t'));
}

test('the first puzzle is solved with one press', async () => {
  const page = await visit();
  await tab(page, 'Puzzles').click();
  await button(page, 'Solve').click();
  expect(await solution(page)).toContainEqual(expect.arrayContaining(['German', 'fish']));
});

test('a pasted puzzle gets its table, and a reading of each clue', async () => {
  const page = await visit();
  await solve(page, PETS);
  expect(await solution(page)).toEqual([
    ['Ada', 'cat'],
    ['Ben', 'fish'],
    ['Cleo', 'dog'],
  ]);
  expect(await page.locator('.clues small').allInnerTexts()).toEqual([
    expect.stringMatching(/Ada.*cat/),
    expect.stringMatching(/Ben.*dog/),
  ]);
  expect(await page.locator('.conflict').count()).toBe(0);
});

test('the grid fills and empties as the explanation is stepped through', async () => {
  const page = await visit();
  await solve(page, PETS);
  const marks = () => page.locator('.staircase td').getByRole('img').count();
  const [, steps] = (await page.locator('.counter').innerText()).match(/^Step 0 of (\d+)$/);
  const counts = [await marks()];
  for (let step = 1; step <= Number(steps); step++) {
    await button(page, 'Next').click();
    counts.push(await marks());
  }
  expect([counts[0], counts.at(-1)]).toEqual([0, 9]);
  expect(await page.locator('.staircase td.yes').count()).toBe(3);
  for (const count of counts.reverse().slice(1)) {
    await button(page, 'Previous').click();
    expect(await marks()).toBe(count);
  }
});

test('just the clues that contradict each other are marked', async () => {
  const page = await visit();
  await solve(page, `${PETS}3. Ada has the fish.\n`);
  await expect
    .poll(() => page.locator('.conflict').allInnerTexts())
    .toEqual([expect.stringContaining('Ada has the cat.'), expect.stringContaining('Ada has the fish.')]);
});

test('a clue that cannot be read is pointed out', async () => {
  const page = await visit();
  await solve(page, `${PETS}3. It was a dark and stormy night.\n`);
  await expectText(page.locator('.clues .unread')).toContain('stormy night');
});

test('every example is read and gets a verdict', async () => {
  const page = await visit();
  await tab(page, 'Puzzles').click();
  const [, ...labels] = await examples(page).locator('option').allTextContents();
  expect(labels.length).toBeGreaterThan(3);
  for (const label of labels.reverse()) {
    await examples(page).selectOption({ label });
    await verdict(page).waitFor();
    expect(await puzzleBox(page).inputValue()).toContain(label);
    expect(await page.locator('.unread').count()).toBe(0);
  }
});

test('a generated puzzle has the size asked for, and one solution', async () => {
  const page = await visit();
  await tab(page, 'Puzzles').click();
  await page.getByLabel('Rows').selectOption('3');
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Generate').click();
  expect((await solution(page)).length).toBe(3);
  expect(await verdict(page).getAttribute('class')).toContain('unique');
  expect(await puzzleBox(page).inputValue()).not.toContain('German');
});

test("a puzzle's words are not taken for HTML", async () => {
  const page = await visit();
  await solve(page, `<img src=x>\n\n${PETS.replace('Cleo', '<kbd>Cleo').replace('Pet', '<kbd>Pet')}`);
  await button(page, 'Next').click();
  await expectText(page.locator('.solution')).toContain('<kbd>Cleo');
  expect(await page.locator('.staircase').textContent()).toContain('<kbd>Cleo');
  expect(await page.locator('#puzzles').locator('img, kbd').count()).toBe(0);
});
