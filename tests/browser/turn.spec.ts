import { CI, expect, test } from './support.ts';

const shown = (page, selector) =>
  page
    .locator(`${selector}:visible`)
    .evaluateAll((all) => all.map((each) => each.dataset.rule ?? each.id));

test('the base game alone has three steps, and its own scores', async ({ page }) => {
  await page.goto('en/turn/?own=');
  expect(await shown(page, '.turn-steps > li')).toEqual([
    'step-tile',
    'step-figure',
    'step-scoring',
  ]);
  expect(
    (await shown(page, '[data-rule]')).filter((rule) => !rule.startsWith('base-game.')),
  ).toEqual([]);
  await expect(page.locator('tr[data-rule="base-game.score.city"] td span')).toHaveText([
    '2 per tile',
    '2 per coat of arms',
  ]);
  await expect(page.locator('tr[data-rule="base-game.end.field"] td')).toHaveText(
    '3 per completed city',
  );
});

test('each step of the epidemics comes where the engine plays it, and links to its rule', async ({
  page,
}) => {
  await page.goto('cs/turn/?own=covid-19,plague');
  const wanted = [
    'plague.setup.delay',
    'plague.eradication.lowest',
    'base-game.tile.place',
    'covid-19.test.when',
    'covid-19.spread.compulsory',
    'base-game.meeple.place',
    'base-game.score.majority',
    'plague.spread.duty',
    'base-game.end.field',
  ];
  expect((await shown(page, 'li[data-rule]')).filter((rule) => wanted.includes(rule))).toEqual(
    wanted,
  );
  await page.locator('li[data-rule="plague.spread.duty"] a').first().click();
  await expect(page).toHaveURL(/\/cs\/rules\/plague\/.*#plague\.spread\.duty$/);
});

test('one component brings only its own steps', async ({ page }) => {
  await page.goto('fr/turn/?own=abbot.gardens');
  expect((await shown(page, 'li[data-rule]')).filter((rule) => rule.startsWith('abbot.'))).toEqual([
    'abbot.garden.score',
  ]);
});

for (const [own, pages] of [
  ['', 1],
  ['covid-19,plague,river-1,abbot,inns-and-cathedrals,traders-and-builders', 2],
])
  test(`it prints on at most ${pages} page(s) for "${own}"`, CI, async ({ page }) => {
    await page.goto(`fr/turn/?own=${own}`);
    const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
    const count = pdf.match(/\/Type\s*\/Page\b/g).length;
    expect(count).toBeLessThanOrEqual(pages);
  });
