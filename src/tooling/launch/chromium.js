// @ts-check
import { findOnPath, install, isProgram, say, SetupError } from './run.js';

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
  const { chromium } = await import('playwright');
  if (isProgram(chromium.executablePath())) return true;
  say("No Chromium on PATH: fetching Playwright's.");
  return install(node, ['node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium']);
}

/** @returns {Promise<boolean>} */
async function installFromDebian() {
  const apt = findOnPath('apt-get');
  if (!apt || process.getuid?.() !== 0) return false;
  say("Installing Debian's Chromium.");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, yet the others may still supply the package.
  await install(apt, ['update', '-qq'], options);
  const get = ['install', '-y', '-qq', '--no-install-recommends'];
  return (
    (await install(apt, [...get, 'chromium-headless-shell'], options)) ||
    install(apt, [...get, 'chromium'], options)
  );
}

/**
 * Afterwards there is a Chromium either on PATH or where Playwright keeps its own.
 * @param {string} node
 * @returns {Promise<void>}
 */
export async function ensureChromium(node) {
  if (chromiumOnPath() || (await playwrightHasChromium(node))) return;
  if ((await installFromDebian()) && chromiumOnPath()) return;
  throw new SetupError('The browser tests need Chromium: install it, with `chromium` on PATH.');
}
