import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { LANGUAGES, PHONE } from './built-pages.ts';
import { anchorsFor, results } from './search-support.ts';
import { DIST, expect, test } from './support.ts';

const dialog = (page) => page.getByRole('dialog', { name: 'Search' });
const status = (page) => page.locator('.search [role=status]');

test.describe('the dialog', () => {
  test('opens by key or button, and loads nothing until then', async ({ page }) => {
    const loaded = [];
    page.on('request', (request) => loaded.push(request.url()));
    await page.goto('en/credits/', { waitUntil: 'networkidle' });
    expect(loaded.filter((url) => /pagefind|panel\.|results\./.test(url))).toEqual([]);

    for (const key of ['/', 'Control+k', 'Meta+k']) {
      await page.keyboard.press(key);
      await expect(dialog(page).getByRole('searchbox')).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(dialog(page)).toBeHidden();
    }
    const button = page.getByRole('link', { name: 'Search', exact: true });
    await button.click();
    await page.keyboard.type('a/b road');
    await expect(page.getByRole('searchbox')).toHaveValue('a/b road');
    await expect(results(page).first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  });

  test('arrow keys reach a result, which lands on its folded anchor', async ({ page }) => {
    await page.goto('en/rules/covid-19/');
    await page.keyboard.press('/');
    await anchorsFor(page, 'immunity');
    const first = results(page).first();
    await expect(first).toHaveText(/There is no immunity COVID-19 · Note \d+a our ruling\s+If a/);
    await expect(first.locator('mark')).toHaveText(['immunity']);
    for (const key of ['ArrowDown', 'ArrowUp', 'ArrowDown', 'Enter'])
      await page.keyboard.press(key);
    await expect(dialog(page)).toBeHidden();
    await expect(page.locator('[id="covid-19.test.cured"]:target')).toBeInViewport();
  });

  for (const colorScheme of ['light', 'dark'] as const)
    test(`passes axe and fits 320 px, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ ...PHONE, width: 320 });
      await page.goto('cs/credits/?own=tower');
      await page.keyboard.press('/');
      for (const query of ['test věže', 'x'.repeat(80)]) {
        await anchorsFor(page, query);
        await page.keyboard.press('ArrowDown');
        expect((await new AxeBuilder({ page }).include('.search').analyze()).violations).toEqual(
          [],
        );
        const spill = (element) => element.scrollWidth - element.clientWidth;
        expect(await page.locator('.search-dialog').evaluate(spill)).toBe(0);
      }
    });
});

test.describe('the search page', () => {
  test('answers its address with links in <main>, and keeps the address in step', async ({
    page,
  }) => {
    await page.goto('fr/search/?q=tuile');
    await expect(page.locator('main ol a')).toHaveCount(10);
    await page.getByRole('button', { name: 'Afficher plus' }).click();
    await expect(results(page).nth(10)).toBeFocused();
    await anchorsFor(page, 'égalité');
    expect(new URL(page.url()).searchParams.get('q')).toBe('égalité');
  });

  test('finds an example, a table row and a term, at anchors that exist', async ({ page }) => {
    for (const [query, anchor] of [
      ['covid example 3b', 'example-3b'],
      ['vodyanoy', 'infectable-features.vodyanoy'],
      ['highwayman', 'term-highwayman'],
    ]) {
      await page.goto('en/search/?own=');
      expect((await anchorsFor(page, query))[0]).toBe(anchor);
      await results(page).first().click();
      await expect(page.locator(`[id="${anchor}"]`)).toBeInViewport();
    }
  });

  test('puts what the reader owns first', async ({ page }) => {
    for (const own of ['plague', 'covid-19']) {
      await page.goto(`en/search/?own=${own}`);
      expect((await anchorsFor(page, 'spread'))[0]).toContain(own);
      await expect(results(page).first()).not.toContainText('not in your selection');
    }
    await anchorsFor(page, 'flea');
    await expect(results(page).first()).toContainText('not in your selection');
  });

  test('keeps what was typed as text, and offers a next step', async ({ page }) => {
    const typed = '<img src=x> zzz';
    await page.goto(`en/search/?q=${encodeURIComponent(typed)}`);
    await expect(status(page)).toHaveText(`Nothing found for “${typed}”.`);
    await expect(page.locator('main img')).toHaveCount(0);
    await expect(page.locator('main').getByRole('link', { name: 'Glossary' })).toBeVisible();
    await anchorsFor(page, 'zzz road');
    await expect(status(page)).toContainText('leaving out “zzz”');
  });

  for (const language of LANGUAGES)
    test(`the sample questions in ${language} find the base game's answers`, async ({ page }) => {
      await page.goto(`${language}/search/`);
      const wanted = [/majority|tie/, /end\.field/, /no-fit|discard/];
      for (const [index, anchor] of wanted.entries()) {
        await page.locator('.search input').fill('');
        await page.locator('[data-sample]').nth(index).click();
        await expect(results(page).first()).toBeVisible();
        const top = await results(page).evaluateAll((all) => all.slice(0, 3).map((a) => a.hash));
        expect(top.join()).toMatch(anchor);
      }
    });

  test('without JavaScript, the button leads to a page that says what to do', async ({
    browser,
    baseURL,
  }) => {
    const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
    const page = await context.newPage();
    await page.goto('en/');
    await page.getByRole('link', { name: 'Search', exact: true }).click();
    await expect(page.locator('main').getByRole('link', { name: 'Glossary' })).toBeVisible();
    await context.close();
  });
});

for (const file of [
  /\/panel\.[^/]*js/,
  /results\.[^/]*css/,
  /pagefind\.js/,
  /lexicon/,
  /pagefind-entry/,
  /wasm/,
  /pf_meta/,
  /pf_index/,
  /pf_fragment/,
])
  test(`says so when ${file.source} does not load, and can try again`, async ({ page, faults }) => {
    await page.route(file, (route) => route.abort());
    await page.goto('en/credits/');
    await page.keyboard.press('/');
    await page.keyboard.type('road');
    await expect(status(page)).toContainText('could not be loaded');
    await page.unroute(file);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(results(page).first()).toContainText(/road/i);
    // Besides telling us, Pagefind leaves a rejection of its own unhandled.
    if (/entry|wasm/.test(file.source))
      for (const fault of faults.splice(0)) expect(fault).toMatch(/Failed to load (the )?Pagefind/);
  });

test('only the part of Pagefind that is used is shipped', () => {
  const files = readdirSync(join(DIST, 'en/search/pagefind'));
  expect(files.filter((name) => /\.(js|css)$/.test(name))).toEqual(['pagefind.js']);
});
