import { Ajv } from 'ajv';
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas } from '../../src/content/json-schemas.ts';

const SCHEMAS = jsonSchemas();
const validator = (name) => new Ajv({ strict: false }).compile(SCHEMAS[name]);

test.each(
  Object.entries(JSON.parse(readFileSync('.vscode/settings.json', 'utf8'))['yaml.schemas']),
)('%s accepts its files', (path, patterns) => {
  const validate = validator(/(\w+)\.json$/.exec(path)[1]);
  const files = globSync(patterns);
  expect(files.length).toBeGreaterThan(0);
  for (const file of files)
    expect(validate(parse(readFileSync(file, 'utf8'))) || validate.errors, file).toBe(true);
});

test('the record’s schema takes a good move and flags bad ones', () => {
  const takes = (move) =>
    validator('record')({ version: 1, players: ['red', 'blue'], moves: [move] });
  expect(takes({ do: 'place', tile: 'U', at: [1, 0], rotation: 90 })).toBe(true);
  expect(takes({ do: 'place', tile: 'U', at: [1, 0], rotation: 45 })).toBe(false);
  expect(takes({ do: 'place', tile: 'U', at: [1, 0], rotaton: 90 })).toBe(false);
  expect(takes({ do: 'infect', at: [1, 0] })).toBe(false);
});
