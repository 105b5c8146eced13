import { gzipSync } from 'node:zlib';
import type { Response } from 'playwright/test';
import { content } from '../../src/content/index.ts';
import { expect, test } from './support.ts';
import { exampleAt, takeOver } from './try-it-support.ts';

/** Bytes, gzipped. */
const BUDGETS = { stepping: 35_000, added: 35_000, data: 15_000 };

for (const { id: rulebook, examples } of content().rulebooks) {
  const example = examples.find(({ record }) => (record.expansions?.length ?? 0) <= 1);
  if (!example) continue;

  test(`"try it" is within its budgets in ${rulebook}`, async ({ page }) => {
    const files: Response[] = [];
    page.on('response', (response) => {
      if (response.status() === 200) files.push(response);
    });
    const bodies = (some: typeof files, pattern: RegExp) =>
      Promise.all(some.filter((file) => pattern.test(file.url())).map((file) => file.body()));
    const weigh = (some: Buffer[]) => some.reduce((sum, body) => sum + gzipSync(body).length, 0);

    // Czech has the most forms of words.
    const figure = await exampleAt(page, `cs/${rulebook}/${example.id}`);
    await page.waitForLoadState('networkidle');
    const before = await bodies(files.splice(0), /\.js$/);
    await takeOver(figure);
    const after = await bodies(files, /\.js$/);

    const ENGINE = 'edges-differ';
    expect(before.join().includes(ENGINE), 'the engine, unasked').toBe(false);
    expect(after.join().includes(ENGINE), 'the engine, once asked for').toBe(true);
    expect(/ZodError|YAMLParseError/.test(after.join()), 'zod or yaml').toBe(false);
    const weights = {
      stepping: weigh(before),
      added: weigh(after),
      data: weigh(await bodies(files, /\/(kit|try)\/.*\.json$|\.css$/)),
    };
    console.log(`${rulebook}: ${JSON.stringify(weights)}`);
    for (const name of ['stepping', 'added', 'data'] as const)
      expect.soft(weights[name], name).toBeLessThanOrEqual(BUDGETS[name]);
  });
}
