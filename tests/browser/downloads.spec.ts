import { downloadsOf, fontsOf } from '../site/downloads.ts';
import { PHONE } from './built-pages.ts';
import { expect, hydrated, test } from './support.ts';
import { startTrying } from './try-it-support.ts';

test.use({ viewport: PHONE, isMobile: true, hasTouch: true, reducedMotion: 'reduce' });

test('a browser fetches the files that the byte budgets weigh, and no others', async ({ page }) => {
  const address = '/cs/rules/covid-19/';
  const { onOpening, artOnOpening, toStep, examples } = downloadsOf(address);
  const fetched = new Set();
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
  const like = (pattern) => [...fetched].filter((path) => pattern.test(path)).sort();
  const expectFetched = (pattern, ...lists) =>
    expect.poll(() => like(pattern)).toEqual([...new Set(lists.flat())].sort());

  await page.goto(address);
  await expectFetched(/(\/|\.css|\.js)$/, onOpening);

  const { id, art, atlases, tryIt } = examples[0];
  const example = page.locator(`#${id}`);
  await hydrated(example);
  await expect(example.locator('.player.live')).toBeVisible();
  const next = example.locator('[data-action=next]');
  while ((await next.getAttribute('aria-disabled')) !== 'true') await next.tap();
  await expectFetched(/\.js$/, toStep);
  await expect.poll(() => like(/^\/(art|stills)\//)).toEqual(expect.arrayContaining(art()));
  expect([...artOnOpening, ...examples.slice(0, 6).flatMap((each) => each.art())]).toEqual(
    expect.arrayContaining(like(/^\/(art|stills)\//)),
  );
  expect(like(/\.woff2$/)).not.toEqual([]);
  expect(fontsOf(address)).toEqual(expect.arrayContaining(like(/\.woff2$/)));

  fetched.clear();
  await startTrying(example);
  // A neighbouring example may fetch its frames meanwhile.
  await expectFetched(/^(?!.*\/examples\/).*\.(js|css|json)$/, tryIt(), atlases());
});
