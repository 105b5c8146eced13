import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importDirections } from './src/tooling/import-directions.ts';

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts', '**/*.astro'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker does this, and knows the types that are global.
    rules: { 'no-undef': 'off' },
  },
  // No type checker reads the tests, so a name that was never imported would fail only when run.
  { files: ['tests/**/*.ts'], rules: { 'no-undef': 'error' } },
  {
    files: ['src/**/*.{ts,svelte,astro}'],
    plugins: {
      barbican: { rules: { 'import-directions': importDirections } },
    },
    rules: {
      'barbican/import-directions': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
);
