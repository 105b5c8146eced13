/** Writes the JSON Schemas that editors use, from the same definitions that check the content. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../content/json-schemas.ts';

mkdirSync('public/schemas', { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas()))
  writeFileSync(`public/schemas/${name}.json`, `${JSON.stringify(schema)}\n`);
