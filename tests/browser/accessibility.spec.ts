import AxeBuilder from '@axe-core/playwright';
import { builtPages, DESK, LANGUAGES, PHONE } from './built-pages.ts';
import { expect, hydrated, test } from './support.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Pages that differ only in their last names, such as two rulebooks, are of one kind. */
const kindOf = (path) =>
  path
    .split('/')
    .map((name, depth) => (depth < 2 ? name : '*'))
    .join('/');

// Taken from the build, so that a new kind is checked without being listed here. Between them, the
// two rulebooks that are named use every component.
const ORIGINALS = builtPages()
  .filter((path) => path.startsWith(`${LANGUAGES[0]}/`))
  .sort();
const PAGES = new Set([
  ...new Map(ORIGINALS.map((path) => [kindOf(path), path])).values(),
  'fr/rules/covid-19/',
  'cs/rules/base-game/',
  '404.html',
]);

async function violations(page) {
  const found = await new AxeBuilder({ page }).withTags([...WCAG_22_AA, 'best-practice']).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

const unfold = (page) =>
  page.locator('details.rulings').evaluateAll((all) => all.forEach((each) => (each.open = true)));

/** The root page would leave at once; this keeps the reader on it. */
async function stayAtRoot(page) {
  await page.route(/\/[a-z]+\/$/, (route) => route.fulfill({ status: 204 }));
  await page.goto('./', { waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => document.readyState)).toBe('complete');
}

for (const colorScheme of ['light', 'dark'] as const)
  for (const [screen, viewport] of Object.entries({ phone: PHONE, desk: DESK }))
    test.describe(`axe, ${colorScheme}, on a ${screen}`, () => {
      test.use({ colorScheme, viewport, reducedMotion: 'reduce' });

      for (const path of PAGES)
        test(path, async ({ page }) => {
          test.slow();
          await page.goto(path);
          await unfold(page);
          const example = page.locator('figure.example:visible').first();
          if (await example.count()) await hydrated(example);
          await page.evaluate(() => scrollTo(0, 0));
          expect(await violations(page)).toEqual([]);
        });

      test('the root page', async ({ page }) => {
        await stayAtRoot(page);
        expect(await violations(page)).toEqual([]);
      });

      test('a highlighted note', async ({ page }) => {
        await page.goto('en/rules/covid-19/#covid-19.test.entering');
        const found = await new AxeBuilder({ page })
          .include('.entry:target')
          .withTags(WCAG_22_AA)
          .analyze();
        expect(found.violations).toEqual([]);
      });

      if (screen === 'phone')
        for (const name of ['Menu', 'Contents'])
          test(`${name}, open`, async ({ page }) => {
            await page.goto('en/credits/');
            await page.getByRole('button', { name }).click();
            expect(await violations(page)).toEqual([]);
          });
    });

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  const sections = Map.groupBy(builtPages(), (path) => path.split('/', 2).join('/'));

  for (const [section, paths] of sections)
    test(`/${section} does not scroll sideways`, async ({ page }) => {
      test.slow();
      for (const path of paths) {
        await (path ? page.goto(path) : stayAtRoot(page));
        await unfold(page);
        const { width, tools } = await page.evaluate(async () => {
          await document.fonts.ready;
          const all = [...document.querySelectorAll('.tools > :is(a, button)')];
          const shown = all.filter((tool) => tool.checkVisibility());
          return {
            width: document.documentElement.scrollWidth,
            tools: shown.map((tool) => tool.getBoundingClientRect().toJSON()),
          };
        });
        expect(width, path).toBe(320);

        // A fixed bar that is too long is cut off, and makes nothing scroll.
        for (const { left, right, top, bottom, width, height } of tools) {
          expect(Math.min(left, top, 320 - right, 568 - bottom), path).toBeGreaterThan(-0.5);
          expect(Math.min(width, height), path).toBeGreaterThanOrEqual(44);
        }
      }
    });
});

test('no kind of page scrolls sideways in a 1280 px window at 200% zoom', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 640, height: 400 });
  for (const language of LANGUAGES)
    for (const path of PAGES) {
      await page.goto(path.replace(/^[a-z]+\//, `${language}/`));
      await unfold(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(640);
    }
});
