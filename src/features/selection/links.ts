/** Passes a selection that lives in the address on to our other pages, through the links to them. */
import { closestTo } from '../../common/dom.ts';
import { choiceIn, withChoice } from './choice.ts';
import { selection } from './store.ts';

/** A page's address, with the selection in it if that page could not otherwise know it. */
export function withSelection(address: string): string {
  if (selection.get().origin === 'own') return address;
  return withChoice(new URL(address, location.href).href, choiceIn(location.href));
}

const rewritten = new WeakSet<HTMLAnchorElement>();

function rewrite(link: HTMLAnchorElement): void {
  const isPage = link.origin === location.origin && link.pathname.endsWith('/');
  if (!isPage || link.getAttribute('href')?.startsWith('#')) return;
  // A link that an editor gave a selection of its own keeps it.
  if (choiceIn(link.href) && !rewritten.has(link)) return;
  if (selection.get().origin !== 'own') {
    rewritten.add(link);
    link.href = withSelection(link.href);
  } else if (rewritten.delete(link)) link.href = withChoice(link.href, undefined);
}

export function keepSelectionInLinks(): void {
  selection.subscribe(() =>
    document.querySelectorAll<HTMLAnchorElement>('a[href]').forEach(rewrite),
  );
  // Other scripts add and change links, so each is looked at again as it is about to be used.
  for (const type of ['pointerdown', 'focusin', 'click'])
    addEventListener(type, (event) => {
      const link = closestTo(event, 'a[href]');
      if (link instanceof HTMLAnchorElement) rewrite(link);
    });
}
