import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const DIST = resolve(import.meta.dirname, '../..', process.env.BARBICAN_DIST || 'dist');
if (!existsSync(DIST)) throw new Error(`No site in ${DIST}: run \`npm run build\` first.`);

/** The file that a static host would serve at an address. */
export const fileAt = (address) => join(DIST, address.replace(/\/$/, '/index.html'));

export const readAddress = (address) => readFileSync(fileAt(address), 'utf8');
