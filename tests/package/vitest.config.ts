import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since each install builds the whole site from the last commit.
export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: { include: ['tests/package/*.test.ts'], testTimeout: 300_000, hookTimeout: 1_500_000 },
});
