/** A plain host has one page for every missing address, though most of them name a language. */

const MISSING = 'missing';

export function goToTranslatedNotFound(): void {
  const { pathname, search, hash } = location;
  const home = [...document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')].find((link) =>
    pathname.startsWith(link.pathname),
  );
  if (!home) return;
  const page = `${home.pathname}404/`;
  const query = new URLSearchParams({ [MISSING]: pathname + search + hash });
  // If that page is missing too, this one would lead to itself for ever.
  if (pathname !== page) location.replace(`${page}?${query}`);
}

/** Puts back the address that the reader asked for, so that they can see and mend a slip in it. */
export function restoreMissingAddress(): void {
  const missing = new URLSearchParams(location.search).get(MISSING);
  const home = new URL('..', location.href).pathname;
  if (missing?.startsWith(home)) history.replaceState(history.state, '', missing);
}
