import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { folderWith } from '../unit/tooling/folder.ts';

const ROOT = resolve(import.meta.dirname, '../..');

/** A copy of `content/` to edit, build and serve, which lasts as long as the test. */
export function scratchSite(settings = {}) {
  const content = folderWith({});
  cpSync(join(ROOT, 'content'), content, { recursive: true });

  function edit(file, change) {
    const before = readFileSync(join(content, file), 'utf8');
    if (change(before) === before) throw new Error(`The edit changes nothing in ${file}.`);
    writeFileSync(join(content, file), change(before));
  }

  function start(...args) {
    const child = spawn(process.execPath, ['src/tooling/launch/main.js', ...args], {
      cwd: ROOT,
      // Vitest's own variables would change how Astro and Vite behave.
      env: { PATH: process.env.PATH, BARBICAN_CONTENT: content, ...settings },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    const closed = once(child, 'close');
    onTestFinished(async () => {
      child.kill();
      await closed;
    });
    return { closed, output: () => stripVTControlCharacters(output) };
  }

  async function build() {
    // Builds into folders outside the project would all share `.astro/` for their working files.
    mkdirSync(join(ROOT, '.cache'), { recursive: true });
    const dist = mkdtempSync(join(ROOT, '.cache/dist-'));
    onTestFinished(() => rmSync(dist, { recursive: true, force: true }));
    const { closed, output } = start('build', '--outDir', dist);
    const [code] = await closed;
    return { code, output: output(), read: (file) => readFileSync(join(dist, file), 'utf8') };
  }

  return { content, edit, start, build };
}
