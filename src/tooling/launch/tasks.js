// @ts-check
import { ensureChromium } from './chromium.js';
import { run, SetupError } from './run.js';

/** @typedef {(node: string, args: string[]) => Promise<void>} Task */

/**
 * @param {string[]} command A script and its first arguments.
 * @returns {Task}
 */
function script(...command) {
  return (node, args) => run(node, [...command, ...args]);
}

const astro = script('node_modules/astro/bin/astro.mjs');
const eslint = script('node_modules/eslint/bin/eslint.js', '--max-warnings=0');
const prettier = script('node_modules/prettier/bin/prettier.cjs', '--ignore-unknown');
const svelteCheck = script('node_modules/svelte-check/bin/svelte-check', '--fail-on-warnings');
const vitest = script('node_modules/vitest/vitest.mjs', 'run', '--config=tests/vitest.config.ts');
const playwright = script('node_modules/playwright/cli.js', 'test');
const serve = script('src/cli/serve.ts');

/** @type {Task} */
const build = (node, args) => astro(node, ['build', ...args]);

/** @type {Task} */
const testInBrowser = async (node, args) => {
  await ensureChromium(node);
  await playwright(node, ['--config=tests/playwright.config.ts', ...args]);
};

/** @type {(paths: string[]) => string[]} */
const orEverything = (paths) => (paths.length > 0 ? paths : ['.']);

/** @type {Record<string, Task>} */
export const tasks = {
  replay: script('src/cli/replay.ts'),
  content: script('src/tooling/check-content.ts'),
  translations: script('src/tooling/translations.ts'),
  schemas: script('src/tooling/write-schemas.ts'),
  build,
  async package(node) {
    await build(node, []);
    await run(node, ['src/tooling/build-library.ts']);
  },
  // Without the flag, the server may detach from the terminal.
  dev: (node, args) => astro(node, ['dev', '--ignore-lock', ...args]),
  async start(node, args) {
    await build(node, []);
    await serve(node, args);
  },
  async test(node, args) {
    if (args.length > 0) {
      throw new SetupError('To choose tests, use `npm run test:unit` or `npm run test:browser`.');
    }
    const dist = process.env.BARBICAN_DIST;
    await vitest(node, []);
    await build(node, dist ? ['--outDir', dist] : []);
    await testInBrowser(node, []);
  },
  'test:unit': vitest,
  'test:browser': testInBrowser,
  'test:package': script(
    'node_modules/vitest/vitest.mjs',
    'run',
    '--config=tests/package/vitest.config.ts',
  ),
  async bench(node, args) {
    if (!process.env.BARBICAN_DIST) await build(node, []);
    await ensureChromium(node);
    await playwright(node, ['--config=tests/bench/playwright.config.ts', ...args]);
  },
  async lint(node, paths) {
    await eslint(node, ['--no-warn-ignored', ...orEverything(paths)]);
    await prettier(node, ['--check', ...orEverything(paths)]);
  },
  format: (node, paths) => prettier(node, ['--write', '--log-level=warn', ...orEverything(paths)]),
  async check(node, args) {
    await astro(node, ['check', '--minimumFailingSeverity', 'warning', ...args]);
    await svelteCheck(node, ['--tsconfig', 'tsconfig.json']);
  },
};
