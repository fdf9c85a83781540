import { expect, test } from 'vitest';
import { button, editor, examples, expectText, output, run, visit } from './page.js';

const status = (page) => page.locator('#status');
const answers = (page) => output(page).locator('.answer').allInnerTexts();

async function finished(page) {
  await expectText(status(page)).toMatch(/^(Done|Failed)/);
  return status(page).innerText();
}

test('Run gives the answers, the time and the steps', async () => {
  const page = await visit();
  await run(page, "(run* (q) (appendo q '(3) '(1 2 3)))");
  expect(await finished(page)).toMatch(/^Done in [\d.]+ m?s, [\d,]+ steps?$/);
  expect(await answers(page)).toEqual(['q = (1 2)']);
  expect(await button(page, 'More').isDisabled()).toBe(true);
});

test('More goes on from the last answer, until there is none', async () => {
  const page = await visit();
  await run(page, "(run 2 (q) (membero q '(a b c)))");
  await finished(page);
  expect(await answers(page)).toEqual(['q = a', 'q = b']);
  await button(page, 'More').click();
  await finished(page);
  expect(await answers(page)).toEqual(['q = a', 'q = b', 'q = c']);
  expect(await button(page, 'More').isDisabled()).toBe(true);
});

test.each([
  ['search', '(defrel (nevero) (nevero)) (run 1 (q) (nevero))'],
  ['loop', '(let loop () (loop))'],
])('Stop ends a runaway %s, and the next run works', async (_kind, runaway) => {
  const page = await visit();
  await run(page, `(display "under way") (newline) ${runaway}`);
  await expectText(output(page)).toContain('under way');
  // The Puzzles tab has a worker of its own, which starts with the page.
  const worker = page.workers().at(-1);
  await Promise.all([worker.waitForEvent('close'), button(page, 'Stop').click()]);
  await expectText(status(page)).toBe('Stopped');
  await run(page, '(run* (q) (== q 42))');
  await expect.poll(() => answers(page)).toEqual(['q = 42']);
});

test('the menu picks the search', async () => {
  const page = await visit();
  await page.getByRole('combobox', { name: 'Search' }).selectOption('Reorder');
  await run(page, "(run* (q) (listo q) (== q '(1)))");
  expect(await finished(page)).toMatch(/^Done/);
  expect(await answers(page)).toEqual(['q = (1)']);
});

test('an error is marked at its place, until it is mended', async () => {
  const page = await visit();
  const marks = () => editor(page).locator('.cm-lintRange-error').allInnerTexts();
  await run(page, '(run* (q)\n  (== q mistake))');
  expect(await finished(page)).toMatch(/^Failed/);
  expect(await output(page).innerText()).toMatch(/Line 2, column 9: .*mistake/);
  await expect.poll(marks).toEqual(['mistake']);
  await run(page, '(run* (q) (== q 1))');
  expect(await finished(page)).toMatch(/^Done/);
  expect(await marks()).toEqual([]);
});

test('every example runs, and has an answer', async () => {
  const page = await visit();
  const [, ...labels] = await examples(page).locator('option').allTextContents();
  expect(labels.length).toBeGreaterThanOrEqual(8);
  for (const label of labels) {
    await examples(page).selectOption({ label });
    await button(page, 'Run').click();
    expect(await finished(page), `${label}: ${await output(page).innerText()}`).toMatch(/^Done/);
    expect(await output(page).locator('.answer, .value').count(), label).toBeGreaterThan(0);
  }
});

test('answers, printed text and errors are not taken for HTML', async () => {
  const page = await visit();
  await run(page, '(display "<kbd>printed</kbd>") (run* (q) (== q "<img src=x>")) <kbd>unbound');
  await finished(page);
  const text = await output(page).innerText();
  for (const part of ['<kbd>printed</kbd>', 'q = "<img src=x>"', '<kbd>unbound']) expect(text).toContain(part);
  expect(await output(page).locator('img, kbd').count()).toBe(0);
});
