import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { expect, test } from './support.ts';
import { anchorsFor } from './search-support.ts';

const QUERIES = parse(readFileSync(new URL('../search/queries.yaml', import.meta.url), 'utf8'));

const inFull = (anchor) => anchor.replace(/^bg\./, 'base-game.').replace(/^cv\./, 'covid-19.');

for (const [language, queries] of Object.entries<object>(QUERIES))
  test(`nine in ten questions in ${language} are answered in the top three`, async ({ page }) => {
    test.slow();
    await page.goto(`${language}/search/`);
    const missed = [];
    for (const [query, wanted] of Object.entries(queries)) {
      const top = (await anchorsFor(page, query)).slice(0, 3);
      if (![wanted].flat().some((anchor) => top.includes(inFull(anchor))))
        missed.push(`${query} -> ${top.join(', ')}`);
    }
    const count = Object.keys(queries).length;
    console.log(`${language}: ${count - missed.length} of ${count} in the top three`);
    expect(count).toBeGreaterThanOrEqual(30);
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(count / 10);
  });
