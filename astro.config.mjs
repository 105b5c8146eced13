import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { SETTINGS } from './src/common/settings.server.ts';
import { contentIntegration, localiseByFileName } from './src/content/integration.ts';
import { MARKDOWN_FEATURES } from './src/content/markdown.ts';
import { markTerms } from './src/features/glossary/mark-terms.server.ts';
import { offlineIntegration } from './src/features/offline/integration.server.ts';
import { searchIntegration } from './src/features/search/integration.server.ts';
import { selectionIntegration } from './src/features/selection/integration.server.ts';
import { deadLinksIntegration } from './src/site/dead-links.server.ts';
import { joinStylesIntegration } from './src/site/join-styles.server.ts';

/** What every page's scripts share. As a dozen tiny files it would compress far worse. */
const COMMON = {
  name: 'common',
  test: /src[\\/](client|selection)[\\/]|preload-helper/,
  minShareCount: 2,
};

/** Likewise the engine, which loads only when a reader asks to play. */
const ENGINE = { name: 'engine', test: /src[\\/]engine[\\/]/, minShareCount: 2 };

/** Likewise all that stepping through an example takes. */
const PLAYER = { name: 'player', test: /[\\/]Player\.svelte$|@astrojs[\\/]svelte/ };

/** Lets the parts of Svelte that only the table uses load with it, and not with every example. */
const LOOSE_SVELTE_PARTS = {
  name: 'barbican:loose-svelte-parts',
  transform: {
    filter: { id: /svelte.src.internal.client.dom.(elements.bindings|blocks.(await|key))/ },
    handler: (code) => ({ code, map: null, moduleSideEffects: false }),
  },
};

export default defineConfig({
  site: SETTINGS.site,
  base: SETTINGS.base,
  trailingSlash: 'always',
  // Not the port of `npm start`, whose service worker would answer in the editor's place.
  server: { port: 4320 },
  // An inline style would need its hash in every page's security policy.
  build: { inlineStylesheets: 'never' },
  devToolbar: { enabled: false },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      // Pagefind searches with WebAssembly.
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
  vite: {
    plugins: [LOOSE_SVELTE_PARTS],
    // Phones are kept for years: newer syntax is rewritten for the `browserslist` in package.json.
    build: { cssTarget: browserslistToEsbuild() },
    environments: {
      client: {
        build: {
          target: browserslistToEsbuild(),
          rolldownOptions: { output: { codeSplitting: { groups: [COMMON, PLAYER, ENGINE] } } },
        },
      },
    },
  },
  markdown: {
    syntaxHighlight: false,
    processor: satteri({
      features: MARKDOWN_FEATURES,
      hastPlugins: [localiseByFileName, markTerms],
    }),
  },
  integrations: [
    contentIntegration(),
    selectionIntegration(),
    searchIntegration(),
    mdx(),
    svelte(),
    sitemap({ filter: (page) => !page.endsWith('/404/') }),
    joinStylesIntegration(),
    offlineIntegration(),
    deadLinksIntegration(),
  ],
});
