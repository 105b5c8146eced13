import { gzipSync } from 'node:zlib';
import { LANGUAGES, PHONE, RULEBOOKS } from './built-pages.ts';
import { expect, hydrated, test } from './support.ts';

/** Bytes, gzipped. */
const BUDGETS = { beforeScrolling: 60_000, art: 60_000, fonts: 70_000, scripts: 35_000 };

test.use({ viewport: PHONE, isMobile: true, hasTouch: true, reducedMotion: 'reduce' });

/** Records every file that the page receives, and weighs those whose path matches. */
function scales(page) {
  const responses = new Map();
  page.on('response', (response) => {
    if (response.status() === 200) responses.set(new URL(response.url()).pathname, response);
  });
  return async (pattern) => {
    const matching = [...responses].filter(([path]) => pattern.test(path));
    expect(matching, `files like ${pattern}`).not.toEqual([]);
    const files = await Promise.all(matching.map(([, response]) => response.body()));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  };
}

async function stepThrough(example) {
  await hydrated(example);
  await expect(example.locator('.player.live')).toBeVisible();
  // Clicked from within the page: thousands of steps, one round trip each, would take an hour.
  await example.locator('[data-action=next]').evaluate(async (next) => {
    while (next.ariaDisabled !== 'true') await Promise.resolve(next.click());
  });
}

for (const rulebook of RULEBOOKS)
  for (const language of LANGUAGES)
    test(`${language}/rules/${rulebook}/ is within its budgets`, async ({ page }) => {
      test.slow();
      const weigh = scales(page);
      await page.goto(`${language}/rules/${rulebook}/`);
      await page.waitForLoadState('networkidle');
      const beforeScrolling = await weigh(/(\/|\.css|\.js)$/);

      await page
        .locator('main details')
        .evaluateAll((all) => all.forEach((each) => (each.open = true)));
      for (const example of await page.locator('figure.example').all()) await stepThrough(example);
      await page.locator('footer').last().scrollIntoViewIfNeeded();
      await page.evaluate(() => document.fonts.ready);

      const weights = {
        beforeScrolling,
        art: await weigh(new RegExp(`/art/(base-game|${rulebook})\\.`)),
        fonts: await weigh(/\.woff2$/),
        scripts: await weigh(/\.js$/),
      };
      const figures = Object.entries(weights).map(
        ([name, bytes]) => `${name} ${(bytes / 1000).toFixed(1)} of ${BUDGETS[name] / 1000} kB`,
      );
      console.log(`${language}/rules/${rulebook}/: ${figures.join(', ')}`);
      for (const [name, bytes] of Object.entries(weights))
        expect.soft(bytes, name).toBeLessThanOrEqual(BUDGETS[name]);
    });
