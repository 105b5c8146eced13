/** Releases other than the one under test, each in a folder that its `remove` deletes. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { LANGUAGES } from './built-pages.ts';
import { DIST } from './support.ts';

const ROOT = resolve(import.meta.dirname, '../..');

function makeFolder() {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const dir = mkdtempSync(join(ROOT, '.cache/release-'));
  return { dir, remove: () => rmSync(dir, { recursive: true }) };
}

/** A copy of the built site with one file edited, and with workers that know of the edit. */
export async function editedRelease({ file, from, to }) {
  // Imported here, since Workbox's build tools are slow to load.
  const { writeWorkers } = await import('../../src/features/offline/workers.server.ts');
  const release = makeFolder();
  cpSync(DIST, release.dir, { recursive: true });
  const path = join(release.dir, file);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll(from, to));
  await writeWorkers({ dir: release.dir, base: '/', languages: LANGUAGES });
  return release;
}

/** Builds the whole site again, which is too slow for the quick suite. */
export async function releaseBuiltUnder(base) {
  const release = makeFolder();
  await promisify(execFile)(
    process.execPath,
    ['src/tooling/launch/main.js', 'build', '--outDir', release.dir],
    { cwd: ROOT, env: { PATH: process.env.PATH, BARBICAN_BASE: base } },
  );
  return release;
}
