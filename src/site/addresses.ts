import { SETTINGS } from './settings.ts';

/** A file that all languages share, such as `favicon.svg`. */
export function assetAddress(path: string): string {
  return `${SETTINGS.base}${path.replace(/^\//, '')}`;
}

/** A page in one language. `path` is as editors write it: `/rules/covid-19/#example-2`. */
export function pageAddress(language: string, path = '/'): string {
  return assetAddress(`${language}${path}`);
}

export function rulebookPath(expansion: string, anchor?: string): string {
  return `/rules/${expansion}/${anchor ? `#${anchor}` : ''}`;
}

/** A rule's id begins with the id of its rulebook. */
export function rulePath(rule: string): string {
  return rulebookPath(rule.slice(0, rule.indexOf('.')), rule);
}

export const SEARCH_PATH = '/search/';
export const SEARCH_INDEX_PATH = `${SEARCH_PATH}pagefind/`;
export const GLOSSARY_PATH = '/glossary/';

export function glossaryPath(anchor: string): string {
  return `${GLOSSARY_PATH}#${anchor}`;
}

export const LEARN_PATH = '/learn/';

/** A lesson's id is `<course>/<slug>`. */
export function lessonPath(id: string): string {
  return `${LEARN_PATH}${id}/`;
}
