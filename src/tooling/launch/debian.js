// @ts-check
import { findOnPath, install, say } from './run.js';

/**
 * Only root can, as in a container or on a build server: we never ask for a password.
 * @param {string[]} packages
 * @returns {Promise<boolean>} Whether they were installed.
 */
export async function installFromDebian(...packages) {
  const apt = findOnPath('apt-get');
  if (!apt || process.getuid?.() !== 0) return false;
  say(`Installing Debian's ${packages.join(', ')}.`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, yet the others may still supply the packages.
  await install(apt, ['update', '-qq'], options);
  return install(apt, ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}
