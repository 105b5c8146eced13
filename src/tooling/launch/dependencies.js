// @ts-check
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, say, SetupError } from './run.js';

/** @typedef {Record<string, { version?: string, integrity?: string, optional?: boolean }>} Packages */

/**
 * @param {string} file
 * @returns {Packages | undefined}
 */
function packagesIn(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8')).packages;
  } catch {
    return undefined;
  }
}

/**
 * Compares the lock file with npm's own record of what it installed. File dates would not do:
 * Git changes them without changing a package.
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreCurrent(root) {
  const wanted = packagesIn(join(root, 'package-lock.json'));
  if (!wanted) throw new SetupError('package-lock.json is missing or damaged: restore it.');
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  if (!installed) return false;
  return Object.entries(wanted).every(([path, { version, integrity, optional }]) => {
    const found = installed[path];
    // The empty path is the project itself; optional packages are mostly for other platforms.
    if (!found) return path === '' || optional === true;
    return found.version === version && found.integrity === integrity;
  });
}

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function ensureDependencies(root) {
  if (dependenciesAreCurrent(root)) return;
  // `npm ci` would empty the folder behind the link, which belongs to another checkout.
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new SetupError('node_modules links to packages that are out of date: remove the link.');
  }
  say('Installing dependencies.');
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!(await install('npm', args, { cwd: root, shell: process.platform === 'win32' }))) {
    throw new SetupError('`npm ci` could not install the dependencies: its reasons are above.');
  }
}
