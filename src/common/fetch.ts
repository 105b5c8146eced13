/** What scripts load on demand. */

/** `fetch`, but an error page is a failure too. */
export async function fetchOk(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

/** Keeps what has loaded, and tries again for what has not. */
function remembered<T>(load: (address: string) => Promise<T>): (address: string) => Promise<T> {
  const loads = new Map<string, Promise<T>>();
  return (address) => {
    const loading = loads.get(address) ?? load(address);
    loads.set(address, loading);
    loading.catch(() => loads.delete(address));
    return loading;
  };
}

const pageAt = remembered(async (path) =>
  new DOMParser().parseFromString(await (await fetchOk(path)).text(), 'text/html'),
);

/** A copy of an element of another of our pages. */
export async function fetchElement(path: string, id: string): Promise<HTMLElement> {
  const element = (await pageAt(path)).getElementById(id);
  if (!element) throw new Error(`${path} has no "${id}".`);
  return document.importNode(element, true);
}

/** For a style sheet imported with `?url`; a plain import would add it to every page. */
export const loadStyles = remembered(
  (href) =>
    new Promise((onload, onerror) => {
      const link = document.createElement('link');
      document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
    }),
);
