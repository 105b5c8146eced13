import { SETTINGS } from './settings.server.ts';

/** A file that all languages share, such as `favicon.svg`. */
export function assetAddress(path: string): string {
  return `${SETTINGS.base}${path.replace(/^\//, '')}`;
}

/** A page in one language. `path` is as editors write it: `/rules/covid-19/#example-2`. */
export function pageAddress(language: string, path = '/'): string {
  return assetAddress(`${language}${path}`);
}
