/** What scripts load on demand. */

/** The address of one of our pages or files, from a path such as `/rules/` and its language. */
export function siteAddress(language: string, path: string): string {
  return `${import.meta.env.BASE_URL}${language}${path}`;
}

/** Milliseconds after which a request is taken to have hung. */
const PATIENCE = 30_000;

/** `fetch`, but an error page is a failure too, and so is an answer that never comes. */
export async function fetchOk(address: string): Promise<Response> {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

/** For a file that our own build wrote, whose shape therefore needs no checking. */
export async function fetchJson<Value>(address: string): Promise<Value> {
  return (await (await fetchOk(address)).json()) as Value;
}

/** Makes `load` run once and share its result, unless it fails: then the next call tries again. */
export function loadOnce<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

const pages = new Map<string, Document>();

/** A copy of an element of another of our pages. */
export async function fetchElement(path: string, id: string): Promise<HTMLElement> {
  const page =
    pages.get(path) ??
    new DOMParser().parseFromString(await (await fetchOk(path)).text(), 'text/html');
  pages.set(path, page);
  const element = page.getElementById(id);
  if (!element) throw new Error(`${path} has no "${id}".`);
  return document.importNode(element, true);
}

/**
 * Whether the site answers. Chromium never fetches a module again once it has failed to, so a load
 * that keeps failing while this is true can be mended only by reloading the page.
 */
export async function isSiteReachable(): Promise<boolean> {
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(
    () => null,
  );
  return response !== null;
}
