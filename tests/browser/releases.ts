import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const ROOT = resolve(import.meta.dirname, '../..');

/** Builds the site again, with other settings or one edit, into a folder that `remove` deletes. */
export async function buildAnother({ settings = {}, edit }) {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.cache/release-'));
  const [content, dir] = [join(folder, 'content'), join(folder, 'dist')];
  cpSync(join(ROOT, 'content'), content, { recursive: true });
  if (edit)
    writeFileSync(
      join(content, edit.file),
      readFileSync(join(content, edit.file), 'utf8').replace(edit.from, edit.to),
    );
  const env = { PATH: process.env.PATH, BARBICAN_CONTENT: content, ...settings };
  await promisify(execFile)(
    process.execPath,
    ['src/tooling/launch/main.js', 'build', '--outDir', dir],
    { cwd: ROOT, env },
  );
  return { dir, remove: () => rmSync(folder, { recursive: true }) };
}
