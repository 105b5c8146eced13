import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'rolldown';
import { SETTINGS } from '../../common/settings.server.ts';
import { content } from '../../content/index.ts';
import { WORKER_FILE } from './protocol.ts';

async function bundleWorker(): Promise<string> {
  const { output } = await build({
    input: fileURLToPath(new URL('worker.ts', import.meta.url)),
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}

/** Every file that a reader can need. One whose name changes with its content has no revision. */
function releaseFiles(site: string): { url: string; revision: string | null }[] {
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((url) => !/^(sitemap|robots|schemas|404)/.test(url))
    .sort()
    .map((url) => ({
      url,
      revision: /^(_astro|art)\//.test(url)
        ? null
        : createHash('sha256')
            .update(readFileSync(join(site, url)))
            .digest('hex')
            .slice(0, 12),
    }));
}

/** The root page, and the scripts, styles and fonts that it names, directly or not. */
function rootPageFiles(site: string): string[] {
  const assets = readdirSync(join(site, '_astro'));
  const files = new Set(['index.html']);
  for (const file of files) {
    const text = /\.(html|js|css)$/.test(file) ? readFileSync(join(site, file), 'utf8') : '';
    for (const asset of assets) if (text.includes(asset)) files.add(`_astro/${asset}`);
  }
  return [...files];
}

/** Writes a service worker for each language, which holds that language alone, and one for `/`. */
export function offlineIntegration(): AstroIntegration {
  return {
    name: 'barbican:offline',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const site = fileURLToPath(dir);
        const languages = content().languages.map(({ id }) => id);
        const worker = await bundleWorker();
        const entries = releaseFiles(site);

        const write = (
          folder: string,
          holds: (file: string) => boolean,
          notFound?: string,
        ): void => {
          const files = entries
            .filter(({ url }) => holds(url))
            .map(({ url, revision }) => ({ url: SETTINGS.base + url, revision }));
          const release = `const RELEASE=${JSON.stringify({ files, notFound })};`;
          writeFileSync(join(site, folder, WORKER_FILE), release + worker);
        };
        for (const language of languages) {
          const others = languages.filter((id) => id !== language);
          const holds = (file: string): boolean => !others.some((id) => file.startsWith(`${id}/`));
          write(language, holds, `${SETTINGS.base}${language}/404/index.html`);
        }
        const root = rootPageFiles(site);
        write('', (file) => root.includes(file));
      },
    },
  };
}
