import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { readLanguages } from '../../src/content/languages.ts';
import { ContentReader } from '../../src/content/reader.ts';
import { DIST } from './support.ts';

const reader = new ContentReader(resolve(import.meta.dirname, '../../content'));

export const LANGUAGES = readLanguages(reader).map(({ id }) => id);
export const RULEBOOKS = reader.list('rules').filter((id) => reader.has(`rules/${id}/en.mdx`));

/** The address of every page that was built, from the site's root. */
export function builtPages() {
  return readdirSync(DIST, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, ''));
}

export const PHONE = { width: 390, height: 844 };
export const DESK = { width: 1280, height: 800 };
