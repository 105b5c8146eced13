import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUDGETS, RULEBOOKS, weigh } from './budgets.ts';
import { fileAt, readAddress } from './built-site.ts';

for (const budget of BUDGETS)
  test(`${budget.what}: at most ${budget.kilobytes} kB`, () => {
    const weights = weigh(budget);
    expect(weights.filter(({ kilobytes }) => kilobytes > budget.kilobytes)).toEqual([]);
    expect(weights.at(-1).kilobytes, `nothing found at ${weights.at(-1).where}`).toBeGreaterThan(0);
  });

/** A text from each, which minifying leaves as it is. */
const LIBRARIES = { engine: 'edges-differ', zod: 'ZodError', yaml: 'YAMLParseError' };

function librariesIn(files) {
  const code = [...new Set(files)].filter((file) => file.endsWith('.js')).map(readAddress);
  return Object.keys(LIBRARIES).filter((name) =>
    code.some((text) => text.includes(LIBRARIES[name])),
  );
}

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
