import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../src/cli/server.ts';
import { makeMove } from './board-input.ts';
import { brokenImages } from './images.ts';
import { editedRelease, releaseBuiltUnder } from './releases.ts';
import { DIST, expect, test } from './support.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
test.describe.configure({ timeout: 400_000 });
const LONG = { timeout: 120_000 };

/** Skips the wait after which a page registers its worker. */
async function visit(page, address) {
  await page.goto(address);
  await page.clock.fastForward(3000);
}

test.beforeEach(({ context }) => context.clock.install());

async function visitOnce(page, address) {
  await visit(page, address);
  await expect(page.locator('[data-state=ready]')).toBeVisible(LONG);
}

/** Pages never opened, an example and "try it", the selector, a lesson, the table and search. */
async function useEverything(page, home) {
  await page.goto(`${home}rules/covid-19/?own=tower#example-2`);
  const example = page.locator('#example-2');
  await expect(example.locator('.player.live')).toBeVisible();
  await example.locator('[data-action=next]').click();
  await expect(example.locator('.counter')).toHaveText('2 / 7');
  expect(await example.evaluate(brokenImages)).toEqual([]);
  await example.locator('[data-action=restart]').click();
  await example.locator('[data-action=try]').click();
  await makeMove(page, { do: 'place', tile: 'covid-19/1', at: [2, 1], rotation: 270 });
  await page.goBack();
  await page.locator('.selector-button').click();
  await expect(page.locator('#selector')).toBeVisible();

  await page.goto(`${home}search/?q=klášter`);
  await expect(page.locator('main a[href*="#base-game"]').first()).toBeVisible();
  await page.goto(`${home}learn/`);
  await page.locator('main a[href*="/learn/base-game/"]').first().click();
  await expect(page.locator('main [data-table]').first()).toBeVisible();
  await page.goto(`${home}play/`);
  await expect(page.locator('main astro-island:not([ssr]) button').first()).toBeVisible();
}

async function expectCzechOffline(page, site) {
  const server = await startServer(site);
  const missing = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  try {
    await visitOnce(page, `${server.url}cs/credits/`);
    const session = await page.context().newCDPSession(page);
    expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
    await page.evaluate(async (root) => {
      while (!(await navigator.serviceWorker.getRegistration(root))?.active)
        await new Promise((wake) => setTimeout(wake, 100));
    }, server.url);
  } finally {
    await server.close();
  }

  await useEverything(page, `${server.url}cs/`);
  expect(missing).toEqual([]);
  await page.goto(`${server.url}cs/no-such-page/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'cs');
  await page.evaluate(() =>
    localStorage.setItem('barbican:language', '{"version":1,"value":"cs"}'),
  );
  await page.goto(server.url);
  await expect(page).toHaveURL(`${server.url}cs/`);
}

test('after one visit, Czech works with the server stopped', { tag: '@ci' }, ({ page }) =>
  expectCzechOffline(page, { dir: DIST }),
);

test('the same holds under a sub-path', { tag: '@ci' }, async ({ page }) => {
  const { dir, remove } = await releaseBuiltUnder('/barbican/');
  await expectCzechOffline(page, { dir, base: '/barbican/' }).finally(remove);
});

/** Has the browser look for a new worker, and tells whether that installs or is thrown away. */
const tryUpdate = (page) =>
  page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    await new Promise((changed) => worker.addEventListener('statechange', changed));
    return worker.state;
  });

const storedCopies = (page, file) =>
  page.evaluate(async (path) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith('/en/')));
    return (await cache.keys()).filter(({ url }) => url.includes(path)).length;
  }, file);

test(
  'a new release is stored only when whole, waits for the open pages, and replaces the old',
  { tag: '@ci' },
  async ({ page, context }) => {
    const file = 'en/glossary/index.html';
    const second = await editedRelease({ file, from: '</h1>', to: ', second release</h1>' });
    const edited = readFileSync(join(second.dir, file));
    let server = await startServer({ dir: DIST });
    const home = `${server.url}en/`;
    try {
      await visitOnce(page, `${home}credits/`);
      await page.evaluate(() => (window.inTheMiddleOfAGame = true));
      await server.close();

      // Half deployed: the new worker is there, and the page that it lists is not yet.
      writeFileSync(join(second.dir, file), readFileSync(join(DIST, file)));
      server = await startServer({ dir: second.dir, port: server.port });
      expect(await tryUpdate(page)).toBe('redundant');
      expect(await storedCopies(page, file)).toBe(1);
      await expect(page.locator('[data-state=update]')).toBeHidden();

      writeFileSync(join(second.dir, file), edited);
      expect(await tryUpdate(page)).toBe('installed');
      await expect(page.locator('[data-state=update]')).toBeVisible();

      const other = await context.newPage();
      await visit(other, `${home}glossary/`);
      await expect(other.locator('h1')).toHaveText('Glossary');
      await other.getByRole('button', { name: 'Use it now' }).click();
      await expect(other.locator('[data-blocked]')).toBeVisible();
      expect(await page.evaluate(() => window.inTheMiddleOfAGame)).toBe(true);

      await page.close();
      await other.getByRole('button', { name: 'Use it now' }).click();
      await expect(other.locator('h1')).toHaveText('Glossary, second release');
      await expect.poll(() => storedCopies(other, file)).toBe(1);
    } finally {
      await server.close();
      second.remove();
    }
  },
);
