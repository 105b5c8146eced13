import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'rolldown';

/**
 * Puts `first-paint.ts` inline in every page's head, and its hash in the page's security policy.
 * Astro bundles only scripts that it defers, and bundling this one lets it share their code.
 */
export function firstPaintIntegration(): AstroIntegration {
  return {
    name: 'barbican:first-paint',
    hooks: {
      'astro:config:setup': async ({ injectScript }) => {
        const { output } = await build({
          input: fileURLToPath(new URL('first-paint.ts', import.meta.url)),
          output: { format: 'iife', minify: true },
          write: false,
        });
        injectScript('head-inline', output[0].code.trim());
      },
    },
  };
}
