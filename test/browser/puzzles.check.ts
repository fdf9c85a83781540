import { expect, test } from 'vitest';
import { button, examples, expectText, marks, PETS, paste, puzzleBox, tab, visit } from './page.js';

const verdict = (page) => page.locator('.verdict');

/** The body of the solution's table, as rows of cells. */
async function solution(page) {
  await button(page, 'Show solution').click();
  return (await page.locator('.solution tbody tr').allInnerTexts()).map((row) => row.split('\t'));
}

test('the first puzzle opens unsolved, and is solved with one press', async () => {
  const page = await visit();
  await tab(page, 'Puzzles').click();
  expect(await marks(page)).toEqual([]);
  expect(await page.locator('.solution').count()).toBe(0);
  expect(await solution(page)).toContainEqual(expect.arrayContaining(['German', 'fish']));
});

test('a pasted puzzle gets its table, and a reading of each clue', async () => {
  const page = await visit();
  await paste(page, PETS);
  expect(await solution(page)).toEqual([
    ['Ada', 'cat'],
    ['Ben', 'fish'],
    ['Cleo', 'dog'],
  ]);
  await page.getByLabel('Show how each clue was read').check();
  expect(await page.locator('.clues small:visible').allInnerTexts()).toEqual([
    expect.stringMatching(/Ada.*cat/),
    expect.stringMatching(/Ben.*dog/),
  ]);
  expect(await page.locator('.conflict').count()).toBe(0);
});

test('the grid fills and empties as the explanation is stepped through', async () => {
  const page = await visit();
  await paste(page, PETS);
  await button(page, 'Explain').click();
  const filled = async () => (await marks(page)).length;
  const [, steps] = (await page.locator('.counter').innerText()).match(/^Step 0 of (\d+)$/);
  const counts = [await filled()];
  for (let step = 1; step <= Number(steps); step++) {
    await button(page, 'Next').click();
    counts.push(await filled());
  }
  expect([counts[0], counts.at(-1)]).toEqual([0, 9]);
  expect(await page.locator('.staircase td.yes').count()).toBe(3);
  for (const count of counts.reverse().slice(1)) {
    await button(page, 'Previous').click();
    expect(await filled()).toBe(count);
  }
});

test('just the clues that contradict each other are marked', async () => {
  const page = await visit();
  await paste(page, `${PETS}9. Ada has the fish.\n`);
  await expectText(verdict(page)).toContain('Clues 1 and 9 contradict each other.');
  await expect
    .poll(() => page.locator('.conflict').allInnerTexts())
    .toEqual([expect.stringContaining('Ada has the cat.'), expect.stringMatching(/^9\.\s+Ada has the fish/)]);
});

test('a clue that cannot be read is pointed out', async () => {
  const page = await visit();
  await paste(page, `${PETS}3. It was a dark and stormy night.\n`);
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
    expect(await page.locator('.unread, .solution, td.yes').count()).toBe(0);
  }
});

test('a generated puzzle has the size asked for, and one solution', async () => {
  const page = await visit();
  await tab(page, 'Puzzles').click();
  await page.getByLabel('Rows').selectOption('3');
  await page.getByLabel('Seed').fill('7');
  await button(page, 'Generate').click();
  await page.getByText('Made from seed 7.').waitFor();
  expect(await page.locator('.solution, td.yes').count()).toBe(0);
  expect((await solution(page)).length).toBe(3);
  expect(await verdict(page).getAttribute('class')).toContain('unique');
  expect(await puzzleBox(page).inputValue()).not.toContain('German');
});

test("a puzzle's words are not taken for HTML", async () => {
  const page = await visit();
  await paste(page, `<img src=x>\n\n${PETS.replace('Cleo', '<kbd>Cleo').replace('Pet', '<kbd>Pet')}`);
  await button(page, 'Hint').click();
  await button(page, 'Mark it').waitFor();
  await button(page, 'Show solution').click();
  await page.emulateMedia({ media: 'print' });
  await page.locator('.sheets').waitFor();
  expect(await page.locator('.sheets').locator('img, kbd').count()).toBe(0);
  await page.emulateMedia({ media: 'screen' });
  await expectText(page.locator('.solution')).toContain('<kbd>Cleo');
  expect(await page.getByRole('grid').textContent()).toContain('<kbd>Cleo');
  expect(await page.locator('#puzzles').locator('img, kbd').count()).toBe(0);
});

test('with several solutions, every certain pairing is shown on request, until the text changes', async () => {
  const page = await visit();
  const loose = PETS.replace('fish\n', 'fish\nAge: 7, 8, 9\n');
  await paste(page, loose);
  expect(await page.locator('#puzzles').innerText()).not.toMatch(/Certain|Adding this clue/i);
  await button(page, 'Show solution').click();
  const certain = page.getByRole('region', { name: 'Certain in every solution' }).locator('tbody tr');
  expect((await certain.allInnerTexts()).sort()).toEqual(['Ada\tcat\t?', 'Ben\tfish\t?', 'Cleo\tdog\t?']);
  await paste(page, PETS);
  expect(await page.locator('.solution').count()).toBe(0);
});

test.each([1280, 320])('no heading breaks inside a word or leaves its cell, %i pixels wide', async (width) => {
  const page = await visit(undefined, { viewport: { width, height: 700 } });
  const spoilt = (headings) =>
    headings.flatMap((heading) => {
      const text = heading.firstChild.firstChild;
      const box = heading.getBoundingClientRect();
      return [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [part, ...more] = range.getClientRects();
        return more.length > 0 || part.width > box.width + 1 || part.height > box.height + 1 ? word : [];
      });
    });
  for (const lists of [
    'Name: Ada, Ben\nAccommodation: Llanfairpwllgwyngyllgogerychwyrndrobwll, WOMBWELL\nHome town: Mammamwamba, Rome',
    'Name: Ada, Ben, Cy\nMOWER: WWWOMMM, Immanuel, Bo\nMummy: Wimbledon Common, Kew, Hammersmith',
  ]) {
    await paste(page, `${lists}\n\n1. Ada is not Ben.`);
    expect(await page.locator('.staircase th').count()).toBeGreaterThan(10);
    expect(await page.locator('.staircase th').evaluateAll(spoilt)).toEqual([]);
  }
});
