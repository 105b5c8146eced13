import { writeFileSync } from 'node:fs';
import { test as base, expect } from 'playwright/test';
import { startServer } from '../../src/cli/server.ts';
import { brokenImages } from '../browser/images.ts';
import { DIST } from '../site/built-site.ts';
import { KEYS, withWebKit } from './webdriver.ts';

const COVID = 'en/rules/covid-19/';

/** WebDriver has no log of errors, so the page keeps one, from when it has loaded. */
function recordFaults() {
  window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, ({ message, reason, effectiveDirective }) =>
      window.faults.push(`${type}: ${message ?? reason ?? effectiveDirective}`),
    );
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  async webkit({}, use, testInfo) {
    const site = await startServer({ dir: DIST });
    await withWebKit(async (browser) => {
      const faults = () => browser.evaluate(() => window.faults ?? []);
      async function open(path) {
        expect(await faults()).toEqual([]);
        await browser.open(site.url + path);
        await browser.evaluate(recordFaults);
      }
      await use({ ...browser, open });
      writeFileSync(testInfo.outputPath('last-screen.png'), await browser.screenshot());
      expect(await faults()).toEqual([]);
    }).finally(() => site.close());
  },
});

const isOnScreen = (element) => {
  const { top } = element.getBoundingClientRect();
  return top >= 0 && top < innerHeight;
};

test('an example is drawn, and stepped through', async ({ webkit }) => {
  await webkit.open(`${COVID}#example-2`);
  const tiles = '#example-2 .moving .tile';
  await expect.poll(() => webkit.count(tiles)).toBe(6);
  expect(await webkit.evaluate(brokenImages, await webkit.find('#example-2'))).toEqual([]);

  await webkit.click('#example-2 button', /^Next/);
  await expect.poll(() => webkit.count(tiles)).toBe(7);
  for (let more = 0; more < 4; more++) await webkit.click('#example-2 button', /^Next/);
  await expect
    .poll(() => webkit.text('#example-2 [aria-current=step]'))
    .toContain('Yellow draws a test card. It is positive.');
  await expect.poll(() => webkit.count('#example-2 .moving [data-piece^=infection]')).toBe(2);
});

test('"try it" lays a tile and a meeple', async ({ webkit }) => {
  await webkit.open(`${COVID}#example-5`);
  await webkit.find('#example-5 .player.live');
  await webkit.click('#example-5 button', /^Try it$/);
  await webkit.click('#example-5 .play [data-pin^="1,2"]');
  await webkit.click('#example-5 button', /^Confirm/);
  await expect.poll(() => webkit.count('#example-5 .play .board .tile')).toBe(6);
  await webkit.click('#example-5 .play :is(button, [role=button])', /^Road/);
  await expect
    .poll(() => webkit.text('#example-5 .play'))
    .toContain('Red places a highwayman on the road.');
  await webkit.click('#example-5 button', /^End turn/);
  await expect.poll(() => webkit.text('#example-5 .play-prompt')).toContain('Blue to play');
});

test('the selector filters the page, and the choice is kept', async ({ webkit }) => {
  const notesShown = () =>
    Promise.all(
      ['tower.isolated', 'wagon.no-test'].map((id) => webkit.count(`[id="covid-19.with.${id}"]`)),
    );
  await webkit.open(COVID);
  expect(await notesShown()).toEqual([1, 1]);
  await webkit.click('button', /^Expansions/);
  await webkit.click('dialog [type=checkbox]', /^The Tower$/);
  await expect.poll(notesShown).toEqual([1, 0]);
  await webkit.click('dialog button', /^Done$/);
  await expect.poll(() => webkit.count('dialog')).toBe(0);

  await webkit.open('fr/rules/covid-19/');
  expect(await notesShown()).toEqual([1, 0]);
});

test('search finds a rule, and leads to it', async ({ webkit }) => {
  await webkit.open('en/credits/');
  await webkit.click('a, button', /^Search$/);
  await webkit.click('dialog input', /^Search the rules$/);
  await webkit.type('immunity');
  await webkit.find('dialog a', /^There is no immunity/);
  await webkit.type(KEYS.arrowDown + KEYS.enter);
  await expect.poll(webkit.address).toContain(`${COVID}#covid-19.test.cured`);
  const rule = await webkit.find(':target');
  await expect.poll(() => webkit.evaluate(isOnScreen, rule)).toBe(true);
});
