import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { MARKDOWN_FEATURES } from './src/content/markdown.ts';
import { markTerms } from './src/glossary/mark-terms.ts';
import { offlineIntegration } from './src/offline/integration.ts';
import { searchIntegration } from './src/search/integration.ts';
import { selectionIntegration } from './src/selection/integration.ts';
import { contentIntegration, localiseByFileName } from './src/site/content-integration.ts';
import { deadLinksIntegration } from './src/site/dead-links.ts';
import { SETTINGS } from './src/site/settings.ts';

/** What every page's scripts share. As a dozen tiny files it would compress far worse. */
const COMMON = {
  name: 'common',
  test: /src[\\/](client|selection)[\\/]|preload-helper/,
  minShareCount: 2,
};

/** Likewise the engine, which loads only when a reader asks to play. */
const ENGINE = { name: 'engine', test: /src[\\/]engine[\\/]/, minShareCount: 2 };

export default defineConfig({
  site: SETTINGS.site,
  base: SETTINGS.base,
  trailingSlash: 'always',
  // Not the port of `npm start`, whose service worker would answer in the editor's place.
  server: { port: 4320 },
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
    // Phones are kept for years: nested rules and `light-dark()` are rewritten for these.
    build: { cssTarget: ['chrome114', 'firefox125', 'safari17'] },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: [COMMON, ENGINE] } } } },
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
    offlineIntegration(),
    deadLinksIntegration(),
  ],
});
