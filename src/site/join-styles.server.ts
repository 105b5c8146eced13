import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { assetAddress } from '../common/addresses.server.ts';
import { digest } from '../content/art-cache.ts';

const RUN_OF_LINKS = /(?:<link rel="stylesheet" href="[^"]+">){2,}/g;

/**
 * Joins each page's style sheets into one, in their order. A rulebook has nine, which hold up the
 * first paint and weigh a third more when each is compressed alone.
 */
export function joinStylesIntegration(): AstroIntegration {
  return {
    name: 'barbican:join-styles',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const site = fileURLToPath(dir);
        const joinRun = (links: string): string => {
          const css = [...links.matchAll(/href="([^"]+)"/g)]
            .map(([, href = '']) =>
              readFileSync(join(site, href.slice(assetAddress('').length)), 'utf8'),
            )
            .join('');
          const file = `_astro/joined.${digest(css).slice(0, 8)}.css`;
          writeFileSync(join(site, file), css);
          return `<link rel="stylesheet" href="${assetAddress(file)}">`;
        };
        for (const page of readdirSync(site, { recursive: true, encoding: 'utf8' }))
          if (page.endsWith('.html'))
            writeFileSync(
              join(site, page),
              readFileSync(join(site, page), 'utf8').replace(RUN_OF_LINKS, joinRun),
            );
      },
    },
  };
}
