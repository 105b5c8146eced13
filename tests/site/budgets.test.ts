import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUDGETS, RULEBOOKS, weigh } from './budgets.ts';
import { fileAt } from './built-site.ts';
import { LIBRARIES, librariesIn } from './libraries.ts';

for (const budget of BUDGETS)
  test(`${budget.what}: at most ${budget.kilobytes} kB`, () => {
    const weights = weigh(budget);
    expect(weights.filter(({ kilobytes }) => kilobytes > budget.kilobytes)).toEqual([]);
    expect(weights.at(-1).kilobytes, `nothing found at ${weights.at(-1).where}`).toBeGreaterThan(0);
  });

test('reading a rulebook and stepping through its examples loads no engine, zod or yaml', () => {
  expect(librariesIn(RULEBOOKS.flatMap(({ toStep }) => toStep))).toEqual([]);
});

test('"try it" loads the engine, but neither zod nor yaml', () => {
  const examples = RULEBOOKS.flatMap((rulebook) => rulebook.examples);
  expect(librariesIn(examples.flatMap(({ tryIt }) => tryIt()))).toEqual(['engine']);
});

test('each of those can be recognised in the built scripts', () => {
  const everyScript = readdirSync(fileAt('/_astro')).map((name) => `/_astro/${name}`);
  expect(librariesIn(everyScript)).toEqual(Object.keys(LIBRARIES));
});
