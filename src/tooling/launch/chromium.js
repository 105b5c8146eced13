// @ts-check
import { installFromDebian } from './debian.js';
import { findOnPath, install, say, SetupError } from './run.js';

/** @returns {string | undefined} */
export function chromiumOnPath() {
  // The shell has no window of its own to draw, which makes the tests several times faster.
  return findOnPath(
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome-stable',
    'google-chrome',
  );
}

/**
 * @param {string} node
 * @returns {Promise<boolean>}
 */
async function playwrightHasChromium(node) {
  say("No Chromium on PATH: using Playwright's, which is fetched if it is not here yet.");
  // This brings the headless shell, for the tests, and the full browser, for Lighthouse.
  return install(node, ['node_modules/playwright/cli.js', 'install', 'chromium']);
}

/**
 * Afterwards there is a Chromium either on PATH or where Playwright keeps its own.
 * @param {string} node
 * @returns {Promise<void>}
 */
export async function ensureChromium(node) {
  if (chromiumOnPath() || (await playwrightHasChromium(node))) return;
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if ((await installFromDebian(name)) && chromiumOnPath()) return;
  }
  throw new SetupError('The browser tests need Chromium: install it, with `chromium` on PATH.');
}
