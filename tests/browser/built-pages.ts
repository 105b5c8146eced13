import { RULEBOOK_PAGES } from '../site/built-pages.ts';

const BUILT = new Set(RULEBOOK_PAGES.map((address) => address.split('/')[1]));

/** The original comes first. */
export const LANGUAGES = [...new Set(['en', ...BUILT])];

export const PHONE = { width: 390, height: 844 };
export const DESK = { width: 1280, height: 800 };
