// @ts-check
import { installFromDebian } from './debian.js';
import { findOnPath, SetupError } from './run.js';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];
const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];

/**
 * Afterwards Safari's engine is on PATH, and so is a screen for it, since it has no headless mode.
 * @returns {Promise<void>}
 */
export async function ensureWebKit() {
  const isInstalled = () => PROGRAMS.every((name) => findOnPath(name));
  if (isInstalled() || ((await installFromDebian(...PACKAGES)) && isInstalled())) return;
  throw new SetupError(
    `The WebKit tests need ${PROGRAMS.join(', ')} on PATH. ` +
      `On Debian or Ubuntu: sudo apt-get install ${PACKAGES.join(' ')}`,
  );
}
