import { violations } from './axe.ts';
import { DESK, PHONE } from './built-pages.ts';
import { CI, ciUnless, expect, layOutEverything, test } from './support.ts';

const rule = (page, id) => page.locator(`[id="${id}"]`);
const monastery = (page) =>
  rule(page, 'base-game.score.when').getByRole('link', { name: 'monastery' });
const translationButton = (entry) =>
  entry.getByRole('button', { name: 'Show in another language' });

test('a term has its three names, its false friend and its rule', CI, async ({ page }) => {
  await page.goto('cs/');
  await page.getByRole('link', { name: 'Slovníček' }).first().click();
  const term = page.locator('#term-monastery');
  for (const [lang, name] of Object.entries({ en: 'Monastery', fr: 'Abbaye', cs: 'Klášter' }))
    await expect(term.locator(`[lang=${lang}] b`)).toHaveText(name);
  await expect(term).toContainText('Pozor na záměnu');
  await term.getByRole('link', { name: 'Dokončený klášter' }).click();
  await expect(rule(page, 'base-game.score.monastery')).toBeInViewport();
});

for (const [colorScheme, viewport] of [
  ['light', DESK],
  ['dark', PHONE],
] as const)
  test.describe(`at ${viewport.width} px`, ciUnless(viewport === PHONE), () => {
    test.use({ colorScheme, viewport, reducedMotion: 'reduce' });

    test('a term opens its definition in place, and gives the focus back', async ({ page }) => {
      await page.goto('en/rules/base-game/');
      await monastery(page).press('Enter');
      const definition = page.getByRole('dialog', { name: 'Monastery' });
      await expect(definition).toContainText('It scores 9 points');
      await expect(definition).toBeInViewport({ ratio: 1 });
      expect(await violations(page, '#definition')).toEqual([]);
      await page.keyboard.press('Escape');
      await expect(definition).toBeHidden();
      await expect(monastery(page)).toBeFocused();

      await monastery(page).click();
      await definition.getByRole('link', { name: 'abbey' }).click();
      await expect(page).toHaveURL(/en\/glossary\/#term-abbey$/);
    });

    test('a rule shows a second language, and the choice is kept', async ({ page }) => {
      await page.goto('en/rules/base-game/');
      const turn = rule(page, 'base-game.turn.order');
      await translationButton(turn).click();
      await expect(turn.locator('div[lang=fr]')).toContainText('Les trois phases du tour');
      await expect(turn.locator('div[lang=fr] li')).toHaveCount(3);
      expect(await violations(page, '.translation')).toEqual([]);
      await turn.getByRole('button', { name: 'Čeština' }).click();
      await expect(turn.locator('div[lang=cs]')).toContainText('Tři fáze tahu');
      await translationButton(turn).click();
      await expect(turn.locator('.translation')).toHaveCount(0);

      await page.goto('en/rules/covid-19/');
      const tower = rule(page, 'covid-19.with.tower.isolated');
      await translationButton(tower).click();
      await expect(tower.locator('div[lang=cs]')).toContainText(/Věž nelze zamořit.*izolovaná/);
    });
  });

test('a definition keeps to its term when the text above changes height', CI, async ({ page }) => {
  await page.setViewportSize(DESK);
  await page.goto('en/rules/base-game/#base-game.score.when');
  await monastery(page).click();
  const definition = page.getByRole('dialog', { name: 'Monastery' });
  const distance = async () =>
    (await definition.boundingBox()).y - (await monastery(page).boundingBox()).y;
  await expect(definition).toBeInViewport({ ratio: 1 });
  const before = await distance();
  await layOutEverything(page);
  await expect.poll(distance).toBeCloseTo(before, 0);
  await expect(definition).toBeInViewport({ ratio: 1 });
});

test(
  'a translation that does not load says so, and can be asked for again',
  CI,
  async ({ page }) => {
    await page.goto('en/rules/base-game/');
    await page.route('**/fr/**', (route) => route.abort());
    const city = rule(page, 'base-game.score.city');
    await translationButton(city).click();
    await expect(city.getByRole('alert')).toContainText('could not be loaded');
    await page.unroute('**/fr/**');
    await translationButton(city).click();
    await expect(city).toContainText('Une ville achevée');
    await expect(city.getByRole('alert')).toHaveCount(0);
  },
);

test('a definition that cannot open in place is still a link', CI, async ({ page }) => {
  await page.route(/definition\.[^/]*js/, (route) => route.abort());
  await page.goto('en/rules/base-game/');
  await monastery(page).click();
  await expect(page.locator('#term-monastery')).toBeInViewport();
});

test('whatever is slow to load says so, until it has come', CI, async ({ page }) => {
  await page.goto('en/rules/base-game/');
  const city = rule(page, 'base-game.score.city');
  const waiting = page.getByRole('status').filter({ hasText: 'Loading…' });
  for (const [file, control, result] of [
    ['**/fr/**', translationButton(city), city.locator('.translation')],
    ['**/glossary/', monastery(page), page.locator('#definition')],
    ['**/selector.json', page.locator('.selector-button'), page.locator('#selector')],
  ]) {
    const { promise: held, resolve: hold } = Promise.withResolvers();
    await page.route(file, hold);
    await control.click();
    await expect(waiting).toBeInViewport();
    await (await held).continue();
    await expect(result).toBeVisible();
    await expect(waiting).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});

test('no name in the glossary is broken in the middle of a word', CI, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('fr/glossary/');
  await layOutEverything(page);
  const broken = await page.locator('dd :is(b, i)').evaluateAll((names) =>
    names
      .flatMap((name) => [...name.childNodes])
      .flatMap((text) =>
        [...text.textContent.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length === 1 ? [] : word;
        }),
      ),
  );
  expect(broken).toEqual([]);
});
