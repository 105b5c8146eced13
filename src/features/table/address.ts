/** The fragment says what the page shows, so that a reload or another language keeps it. */

export const LOBBY = '#tables';
const SAVED = '#saved.';

export type Destination =
  | { readonly is: 'latest' | 'lobby' | 'anchor' }
  | { readonly is: 'saved'; readonly id: string }
  | { readonly is: 'link'; readonly fragment: string };

export function savedFragment(id: string): string {
  return SAVED + id;
}

export function destinationOf(fragment: string): Destination {
  if (fragment === '') return { is: 'latest' };
  if (fragment === LOBBY) return { is: 'lobby' };
  if (fragment.startsWith(SAVED)) return { is: 'saved', id: fragment.slice(SAVED.length) };
  return document.getElementById(fragment.slice(1)) ? { is: 'anchor' } : { is: 'link', fragment };
}

export function showInAddress(fragment: string, how: 'pushState' | 'replaceState'): void {
  if (location.hash === fragment) return;
  try {
    history[how](how === 'replaceState' ? history.state : null, '', fragment);
  } catch {
    // Safari limits how often the address may change; the next move puts it right.
  }
}
