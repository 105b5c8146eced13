/** Writes the service workers of a built site, each with the list of the files that it holds. */
import { createHash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DomUtils, parseDocument } from 'htmlparser2';
import { build } from 'rolldown';
import { getManifest, type ManifestEntry } from 'workbox-build';
import { PACK_FILE, packImages } from './image-pack.ts';
import { WORKER_FILE, type Release } from './protocol.ts';

export interface BuiltSite {
  readonly dir: string;
  /** The path under which it is published, with a slash at each end. */
  readonly base: string;
  readonly languages: readonly string[];
}

async function bundleWorker(): Promise<string> {
  const { output } = await build({
    input: fileURLToPath(new URL('worker.ts', import.meta.url)),
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}

const PACKED_IMAGES = 'art/*/*.svg';

function writeImagePacks(dir: string): void {
  const files = globSync(PACKED_IMAGES, { cwd: dir }).sort();
  for (const [folder, inside] of Map.groupBy(files, (file) => dirname(file))) {
    const images = inside.map((file) => [basename(file), readFileSync(join(dir, file), 'utf8')]);
    const pack = packImages(Object.fromEntries(images));
    writeFileSync(join(dir, folder, PACK_FILE), JSON.stringify(pack));
  }
}

/**
 * Every file that a reader can need. The browser refuses one that does not match its integrity, so
 * a worker that meets a half-deployed release fails to install, and tries again on a later visit.
 */
async function releaseFiles(dir: string): Promise<ManifestEntry[]> {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: dir,
    globPatterns: ['**/*'],
    globIgnores: [
      'sitemap*',
      'robots.txt',
      'schemas/**',
      '404.html',
      `**/${WORKER_FILE}`,
      PACKED_IMAGES,
    ],
    // Their names change with their content.
    dontCacheBustURLsMatching: /^(_astro|art)\//,
    // Search's lexicon grows with the content, and would pass Workbox's limit of 2 MB.
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  // Workbox only warns when it leaves files out.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  return manifestEntries
    .map((entry) => {
      const hash = createHash('sha256').update(readFileSync(join(dir, entry.url)));
      return { ...entry, integrity: `sha256-${hash.digest('base64')}` };
    })
    .sort((a, b) => (a.url < b.url ? -1 : 1));
}

/** The scripts that the root page names, and all that they import. */
async function rootPageScripts({ dir, base }: BuiltSite): Promise<string[]> {
  const page = parseDocument(readFileSync(join(dir, 'index.html'), 'utf8'));
  const input = DomUtils.getElementsByTagName('script', page).flatMap(({ attribs: { src } }) =>
    src ? join(dir, src.slice(base.length)) : [],
  );
  // Astro puts a small script that imports nothing in the page itself.
  if (input.length === 0) return [];
  const { output } = await build({ input, treeshake: false, write: false });
  return output
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .map((path) => `_astro/${basename(path)}`);
}

/** One for each language, which holds that language alone, and one for the root page. */
export async function writeWorkers(site: BuiltSite): Promise<void> {
  const { dir, base, languages } = site;
  writeImagePacks(dir);
  const [worker, files, rootScripts] = await Promise.all([
    bundleWorker(),
    releaseFiles(dir),
    rootPageScripts(site),
  ]);

  function write(folder: string, holds: (path: string) => boolean, notFound?: string): void {
    const release: Release = {
      files: files
        .filter(({ url }) => holds(url))
        .map((file) => ({ ...file, url: base + file.url })),
      notFound,
    };
    const code = `const RELEASE=${JSON.stringify(release)};${worker}`;
    writeFileSync(join(dir, folder, WORKER_FILE), code);
  }

  for (const language of languages) {
    const others = languages.filter((id) => id !== language);
    const holds = (path: string): boolean => !others.some((id) => path.startsWith(`${id}/`));
    write(language, holds, `${base}${language}/404/index.html`);
  }
  // All pages have the same styles and fonts.
  write('', (path) => ['index.html', ...rootScripts].includes(path) || /\.(css|woff2)$/.test(path));
}
