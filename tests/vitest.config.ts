import { fileURLToPath } from 'node:url';
import { compileModule } from 'svelte/compiler';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  plugins: [
    {
      // Compiled for a server, as they would be by default, runes are not reactive.
      name: 'runes-as-in-a-browser',
      enforce: 'post',
      transform: (code, filename) =>
        filename.endsWith('.svelte.ts') ? compileModule(code, { filename }).js : undefined,
    },
  ],
  test: {
    include: ['tests/unit/**/*.test.ts', 'tests/build/**/*.test.ts'],
    // These only catch a hang: a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
