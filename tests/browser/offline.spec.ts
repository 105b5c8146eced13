import { startServer } from '../../src/cli/server.ts';
import { makeMove } from './board-input.ts';
import { buildAnother } from './releases.ts';
import { DIST, expect, test } from './support.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
test.describe.configure({ timeout: 900_000 });
const LONG = { timeout: 240_000 };

async function visitOnce(page, address) {
  await page.goto(address);
  await expect(page.locator('[data-state=ready]')).toBeVisible(LONG);
}

/** Pages never opened, an example and "try it", a lesson, the table and search. */
async function useEverything(page, home) {
  await page.goto(`${home}rules/covid-19/?own=tower#example-2`);
  const example = page.locator('#example-2');
  await expect(example.locator('.player.live')).toBeVisible();
  await example.locator('[data-action=next]').click();
  await expect(example.locator('.counter')).toHaveText('2 / 7');
  await expect
    .poll(() =>
      example
        .locator('.moving use.tile')
        .first()
        .evaluate((tile) => tile.getBBox().width),
    )
    .toBeGreaterThan(90);
  await example.locator('[data-action=restart]').click();
  await example.locator('[data-action=try]').click();
  await makeMove(example, { do: 'place', tile: 'covid-19/1', at: [2, 1], rotation: 270 });

  await page.goto(`${home}search/?q=klášter`);
  await expect(page.locator('main a[href*="#base-game"]').first()).toBeVisible();
  await page.goto(`${home}learn/`);
  await page.locator('main a[href*="/learn/base-game/"]').first().click();
  await expect(page.locator('main [data-table]').first()).toBeVisible();
  await page.goto(`${home}play/`);
  await expect(page.locator('main astro-island:not([ssr]) button').first()).toBeVisible();
}

test('after one visit under a sub-path, Czech works with the server stopped', async ({ page }) => {
  const release = await buildAnother({ settings: { BARBICAN_BASE: '/barbican/' } });
  const server = await startServer({ dir: release.dir, base: '/barbican/' });
  const missing = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  try {
    await visitOnce(page, `${server.url}cs/`);
    const session = await page.context().newCDPSession(page);
    expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
    await page.evaluate(async (root) => {
      while (!(await navigator.serviceWorker.getRegistration(root))?.active)
        await new Promise((wake) => setTimeout(wake, 100));
    }, server.url);
  } finally {
    await server.close();
    release.remove();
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
});

test('a new release waits for the open pages, and then replaces the old one whole', async ({
  page,
  context,
}) => {
  const edit = {
    file: 'rules/covid-19/examples/2.yaml',
    from: 'It is Red’s turn. Yellow has',
    to: 'Second release. Yellow has',
  };
  const second = await buildAnother({ edit });
  let server = await startServer({ dir: DIST });
  const [home, opening] = [`${server.url}en/`, '#example-2 .steps li >> nth=0'];
  try {
    await visitOnce(page, `${home}credits/`);
    await page.evaluate(() => (window.inTheMiddleOfAGame = true));
    await server.close();
    server = await startServer({ dir: second.dir, port: server.port });

    const other = await context.newPage();
    await other.goto(`${home}rules/covid-19/`);
    await expect(other.locator('[data-state=update]')).toBeVisible(LONG);
    await other.reload();
    await expect(other.locator(opening)).toContainText('It is Red’s turn.');
    await other.getByRole('button', { name: 'Use it now' }).click();
    await expect(other.locator('[data-blocked]')).toBeVisible();
    expect(await page.evaluate(() => window.inTheMiddleOfAGame)).toBe(true);

    await page.close();
    await other.getByRole('button', { name: 'Use it now' }).click();
    await expect(other.locator(opening)).toContainText('Second release.');
    const copies = await other.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith('/en/')));
      return (await cache.keys()).filter(({ url }) => url.includes('/en/rules/covid-19/index.html'))
        .length;
    });
    expect(copies).toBe(1);
  } finally {
    await server.close();
    second.remove();
  }
});
