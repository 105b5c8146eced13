// @ts-check
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findOnPath, install, say, SetupError } from './run.js';

export const OLDEST_NODE = '22.23.4';

/**
 * @param {string} version
 * @returns {boolean}
 */
export function isNewEnough(version) {
  // Node 23 came out before Node 22 learnt to run TypeScript, and caught up in 23.6.
  const oldest = version.startsWith('23.') ? '23.6.0' : OLDEST_NODE;
  return version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/**
 * @param {string} version The version of the Node that is running.
 * @param {string} cache The folder in which a Node of our own is kept.
 * @returns {Promise<string>} The path of a Node that can run the project.
 */
export async function findNode(version, cache) {
  if (isNewEnough(version)) return process.execPath;

  const prefix = resolve(cache, 'node');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  // Written last, so that an interrupted installation is never taken for a whole one.
  const receipt = join(prefix, '.installed');
  if (existsSync(receipt) && existsSync(node)) return node;

  const need = `Barbican needs Node ${OLDEST_NODE} or later, and this is ${version}`;
  const micromamba = findOnPath('micromamba');
  if (!micromamba) throw new SetupError(`${need}: install Node 24 (or micromamba) and try again.`);

  say(`${need}: fetching Node 24 from conda-forge into ${prefix}.`);
  rmSync(prefix, { recursive: true, force: true });
  const source = ['--override-channels', '-c', 'conda-forge', 'nodejs=24'];
  if (!(await install(micromamba, ['create', '--yes', '--quiet', '-p', prefix, ...source]))) {
    throw new SetupError('micromamba could not fetch Node: install Node 24 and try again.');
  }
  writeFileSync(receipt, '');
  return node;
}
