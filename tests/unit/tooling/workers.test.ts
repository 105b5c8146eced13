import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWorkers } from '../../../src/features/offline/workers.server.ts';
import { folderWith } from './folder.ts';

test('a file of several megabytes is stored for offline use like any other', async () => {
  const dir = folderWith({ 'index.html': '', 'en/lexicon.json': ' '.repeat(3e6) });
  await writeWorkers({ dir, base: '/', languages: ['en'] });
  expect(readFileSync(join(dir, 'en/sw.js'), 'utf8')).toContain('"url":"/en/lexicon.json"');
});
