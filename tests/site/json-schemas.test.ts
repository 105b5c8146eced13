import { expect, test } from 'vitest';
import { jsonSchemas } from '../../src/content/json-schemas.ts';
import { readAddress } from './built-site.ts';

test.each(Object.entries(jsonSchemas()))('/schemas/%s.json is current', (name, schema) => {
  expect(JSON.parse(readAddress(`/schemas/${name}.json`))).toEqual(
    JSON.parse(JSON.stringify(schema)),
  );
});
