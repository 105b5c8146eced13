import { CI, expect, test } from './support.ts';

const COVID = 'en/rules/covid-19/';
const byId = (page, id) => page.locator(`[id="${id}"]`);

test('rules are numbered in order, and each number links to its rule', async ({ page }) => {
  await page.goto(COVID);
  const numbers = await page.locator('.entry.rule > .entry-number').allTextContents();
  expect(numbers.length).toBeGreaterThan(20);
  expect(numbers).toEqual(numbers.map((_number, index) => String(index + 1)));
  await page.getByRole('link', { name: 'Rule 2', exact: true }).click();
  await expect(page).toHaveURL(/#covid-19\.setup\.shuffle$/);
  await expect(byId(page, 'covid-19.components.stand-in').locator('.entry-number')).toHaveText(
    '1a',
  );
});

test('fine points are folded, counted, and called ours only if they all are', async ({ page }) => {
  for (const path of ['en/rules/abbey-and-mayor/', COVID]) {
    await page.goto(path);
    const groups = await page.locator('details.rulings').evaluateAll((all) =>
      all.map((group) => ({
        count: group.querySelectorAll('.entry').length,
        ours: group.querySelectorAll('.entry [data-authority=ours]').length,
        summary: group.querySelector('summary').innerText,
      })),
    );
    expect(groups).not.toEqual([]);
    for (const { count, ours, summary } of groups) {
      expect(summary).toMatch(new RegExp(`^${count} fine point`));
      expect(summary.includes('our own')).toBe(ours === count);
    }
  }
  const note = byId(page, 'covid-19.spread.once');
  await expect(note).toBeHidden();
  await page.locator('details', { has: note }).locator('summary').click();
  await expect(note).toBeVisible();
});

test('an authority mark leads to its meaning, and no two share a shape', async ({ page }) => {
  await page.goto(COVID);
  await byId(page, 'covid-19.test.once').getByRole('link', { name: 'community' }).click();
  await expect(page.locator(':target')).toContainText('players have come to accept');
  await expect(page.locator(':target')).toBeInViewport();
  const shapes = await page
    .locator('.authority-legend .authority')
    .evaluateAll((marks) =>
      marks
        .map((mark) => getComputedStyle(mark, '::before'))
        .map((style) => style.clipPath + style.borderRadius),
    );
  expect(new Set(shapes).size).toBe(5);
});

test(
  'a rule links to at most three examples that show it, in any rulebook',
  CI,
  async ({ page }) => {
    await page.goto(COVID);
    await expect(page.locator('.shown-in a:nth-child(4)')).toHaveCount(0);
    await byId(page, 'covid-19.outbreak.tokens').getByRole('link', { name: 'Example 2' }).click();
    await expect(page.locator('#example-2')).toBeInViewport();

    await page.goto('fr/rules/base-game/');
    const link = page.locator('.shown-in a:not([href^="#"])').first();
    await expect(link).toHaveAttribute('href', /\/fr\/rules\/[\w-]+\/#example-/);
    await expect(link).toHaveText(/^Exemple.*\(.+\)$/);
    // Its own rulebook's come first.
    await expect(page.locator('.shown-in a:not([href^="#"]) ~ [href^="#"]')).toHaveCount(0);
  },
);

test('on paper there is no chrome, nothing is folded and no example is split', async ({ page }) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto(COVID);
  for (const chrome of ['.masthead', '.tools', '#site-menu', '#page-outline'])
    await expect(page.locator(chrome)).toBeHidden();
  expect(await byId(page, 'covid-19.spread.once').evaluate((note) => note.checkVisibility())).toBe(
    true,
  );
  await expect(page.locator('#example-2')).toHaveCSS('break-inside', 'avoid');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(43, 33, 24)');
});
