import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close } from 'pagefind';
import { SEARCH_INDEX_PATH } from '../../common/paths.ts';
import { content } from '../../content/index.ts';
import type { Content } from '../../content/model.ts';
import { indexFiles } from './index-files.server.ts';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json' };
const REQUEST = new RegExp(`/([\\w-]+)${SEARCH_INDEX_PATH}([^?]+)`);

/** By the content that they were made from, so that an editor's change makes new ones. */
const made = new WeakMap<Content, Map<string, ReturnType<typeof indexFiles>>>();

async function servedFile(language: string, path: string): Promise<Uint8Array | undefined> {
  if (!content().languages.some(({ id }) => id === language)) return undefined;
  const indexes = made.get(content()) ?? new Map<string, ReturnType<typeof indexFiles>>();
  const files = indexes.get(language) ?? indexFiles(language);
  made.set(content(), indexes.set(language, files));
  return (await files).get(path);
}

/** Writes each language's index after a build, and serves it from memory in development. */
export function searchIntegration(): AstroIntegration {
  return {
    name: 'barbican:search',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const [, language, path] = REQUEST.exec(request.url ?? '') ?? [];
          if (!language || !path) return next();
          servedFile(language, path).then((file) => {
            if (!file) return next();
            response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
            response.end(file);
          }, next);
        });
      },
      'astro:server:done': async () => void (await close()),
      'astro:build:done': async ({ dir }) => {
        for (const { id } of content().languages)
          for (const [path, bytes] of await indexFiles(id)) {
            const file = join(fileURLToPath(dir), id, SEARCH_INDEX_PATH, path);
            await mkdir(dirname(file), { recursive: true });
            await writeFile(file, bytes);
          }
        await close();
      },
    },
  };
}
