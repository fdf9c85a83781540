import { expect, test } from 'vitest';
import { button, editor, expectText, HOME, output, reach, run, share, visit, write } from './page.js';

const JOIN = `(defrel (joino l s out)
  (conde
    [(== l '()) (== s out)]
    [(fresh (a d res)
       (== l (cons a d))
       (== out (cons a res))
       (joino d s res))]))
`;

const status = (page) => page.locator('#status');
const account = (page) => page.getByRole('group', { name: 'Explanation' });
const marks = (page) => editor(page).locator('.cm-why').allInnerTexts();
const hasFocus = (element) => element.evaluate((node) => node === document.activeElement);
const branches = (page, standing = '') => page.locator(`.branch${standing}`);

async function ran(program, options = {}) {
  const page = await visit(HOME, options);
  await run(page, program);
  await expectText(status(page)).toMatch(/^(Done|Failed)/);
  return page;
}

test('Why? gives the proof of the answer beside it, and marks its clauses', async () => {
  const page = await ran(`${JOIN}(run* (x y) (joino x y '(1 2)))`);
  await button(page, 'Why?').nth(1).click();
  await expectText(account(page)).toMatch(
    /\(joino \(1\) \(2\) \(1 2\)\) +— clause 2.*\(joino \(\) \(2\) \(2\)\) +— clause 1/s,
  );
  expect(await marks(page)).toContain("(== l '())");
  await button(page, 'Why?').nth(1).click();
  expect([await account(page).count(), await marks(page)]).toEqual([0, []]);
});

test('an empty result is explained by keyboard, and a place leads to its goal', async () => {
  const page = await ran(`${JOIN}(run* (q) (joino '(1) q '(2)))\n(define joino 0)`);
  await reach(button(page, 'Why?'));
  await page.keyboard.press('Enter');
  await expectText(account(page)).toContain('clause 2: (== out (cons a res)) fails: 2 is not 1');
  await reach(button(page, 'line 6'));
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => String(getSelection()))).toBe('(== out (cons a res))');
});

test('a search that was stopped by hand has a profile', async () => {
  const page = await visit();
  await run(page, "(defrel (upo n) (upo (list 's n)))\n(run 1 (q) (upo 'z))");
  await expectText(output(page)).toContain('(run 1');
  await button(page, 'Stop').click();
  await button(page, 'Why?').click();
  await expect.poll(() => account(page).innerText(), { timeout: 20_000 }).toContain('calls (upo (s (s z)))');
});

test('the search tree grows turn by turn, by keyboard, and shows the bindings of a branch', async () => {
  const page = await ran(`${JOIN}(run* (x y) (joino x y '(1)))`);
  await reach(button(page, 'Search tree'));
  await page.keyboard.press('Enter');
  await expect.poll(() => branches(page, '.waits').count()).toBe(2);
  await reach(button(page, 'Next answer'));
  await page.keyboard.press('Enter');
  expect(await branches(page, '.answers').count()).toBe(1);
  expect(await page.locator('.bindings').innerText()).toBe('x = ()\ny = (1)');
  await reach(page.getByRole('slider'));
  await page.keyboard.press('End');
  const counts = await Promise.all(['.answers', '.fails', '.waits'].map((each) => branches(page, each).count()));
  expect(counts).toEqual([2, 1, 0]);
  await reach(page.getByRole('tree'));
  for (const key of ['Home', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expectText(page.locator('#tree-details')).toMatch(/joino 2, line 4.*x = \(1 \. _\.\d\)/s);
  await page.keyboard.press('Enter');
  expect(await branches(page, '.folded').getAttribute('aria-label')).toContain('1 answer, 1 failed, 0 waiting');
  await page.keyboard.press('Escape');
  expect(await hasFocus(button(page, 'Search tree'))).toBe(true);
});

test('a large search folds itself, and fits a phone', async () => {
  const page = await ran("(run* (q) (permuteo '(1 2 3 4 5 6) q) (== q '(6 5 4 3 2 1)))", {
    viewport: { width: 320, height: 640 },
  });
  await button(page, 'Search tree').click();
  await branches(page).first().waitFor();
  await page.getByRole('slider').press('End');
  await expectText(page.locator('#tree-caption')).toContain('the picture ends here');
  expect(await branches(page).count()).toBeLessThan(150);
  expect(await page.getByRole('dialog').evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
});

test('a run shows its first answers, and the keyboard scrolls to the others', async () => {
  const page = await ran('(run 100 (q) (listo q))');
  const scrolled = () => output(page).evaluate((node) => node.scrollTop);
  expect(await scrolled()).toBe(0);
  await reach(output(page));
  await page.keyboard.press('PageDown');
  await expect.poll(scrolled).toBeGreaterThan(0);
});

test('Enter on More keeps to More, even after the last answer', async () => {
  const page = await ran("(run 1 (q) (membero q '(a b)))");
  await button(page, 'More').focus();
  for (const shown of ['2 answers so far', 'and no more', 'and no more']) {
    await page.keyboard.press('Enter');
    await expectText(output(page)).toContain(shown);
    await expectText(status(page)).toMatch(/^Done/);
    expect(await hasFocus(button(page, 'More'))).toBe(true);
  }
});

test('after an edit, nothing speaks of the old text', async () => {
  const page = await ran('(listo q)');
  await share(page);
  await editor(page).press('x');
  expect(await page.locator('#notice').isHidden()).toBe(true);
  expect(await status(page).innerText()).toContain('has changed');
  for (const name of ['More', 'Why?']) expect(await button(page, name).first().isDisabled()).toBe(true);
  await page.keyboard.press('Backspace');
  for (const name of ['More', 'Why?']) expect(await button(page, name).first().isEnabled()).toBe(true);
});

test('the page has help, and lines up the clauses of a conde', async () => {
  const page = await visit();
  await button(page, 'Help').click();
  await expectText(output(page)).toContain('may be anything');
  await write(page, '');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('(conde\n[(== a 1)\n(== b 2)]\n[(== a 2)]\n[(== a 3)');
  expect(await editor(page).locator('.cm-line').allInnerTexts()).toEqual([
    '(conde',
    '  [(== a 1)',
    '   (== b 2)]',
    '  [(== a 2)]',
    '  [(== a 3)])',
  ]);
});
