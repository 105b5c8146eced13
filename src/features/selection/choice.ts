/**
 * Reads a choice of expansions, from the browser's storage or the address, and applies it to the
 * page. The script in every page's head is made of this, so it must stay small.
 */
import { includes, meets, parseNeeds } from '../../common/needs.ts';
import { isBlocked, stored } from '../../common/storage.ts';

/** Ids of boxes and components. No choice at all is `undefined`, and shows everything. */
export type Choice = readonly string[] | undefined;

const isIdList = (value: unknown): value is readonly string[] =>
  Array.isArray(value) && value.every((id) => typeof id === 'string');

export const storedChoice = stored('selection', 1, isIdList);

/** Set while the reader has everything shown, and their choice is kept for later. */
export const storedPause = stored('selection-paused', 1, (value) => value === true);

/** The boxes on whose own pages the reader made a choice without them, until they say yes or no. */
export const storedOffers = stored('selection-offers', 1, isIdList);

/** The reader's own choice, if it is in force. */
export function ownChoice(): Choice {
  return storedPause.read() ? undefined : storedChoice.read();
}

export function choiceIn(address: string): Choice {
  const { searchParams } = new URL(address);
  if (!searchParams.has('own')) return undefined;
  const list = searchParams.getAll('own').join().toLowerCase();
  return list.split(/[\s,]/).filter((id) => /^[a-z\d.-]+$/.test(id));
}

export function withChoice(address: string, choice: Choice): string {
  const url = new URL(address);
  if (choice) url.searchParams.set('own', choice.join());
  else url.searchParams.delete('own');
  // People read these addresses, and a comma needs no escaping.
  url.search = url.search.replaceAll('%2C', ',');
  return url.href;
}

/** The list in one of the page's `<meta name="barbican:…">`. */
export function pageList(name: 'ownable' | 'always-owned'): string[] {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="barbican:${name}"]`);
  return meta?.content.split(' ') ?? [];
}

/** Without the ids that this release does not know, and in the catalogue's order. */
export function knownOnly(choice: Choice): Choice {
  return choice && pageList('ownable').filter((id) => choice.includes(id));
}

/**
 * Where the selection in force comes from:
 * - `own`: the reader's stored choice, or their lack of one;
 * - `link`: an address, and the reader has no choice of their own;
 * - `other`: an address, and it differs from their own;
 * - `unsaved`: an address, because the browser keeps nothing.
 */
export type Origin = 'own' | 'link' | 'other' | 'unsaved';

export function originOf(linked: Choice): Origin {
  if (!linked || knownOnly(linked)?.join() === knownOnly(ownChoice())?.join()) return 'own';
  if (isBlocked()) return 'unsaved';
  return storedChoice.read() ? 'other' : 'link';
}

/** Shows those of the page's `<LeftOut>` offers that stand. */
export function showOffers(owned: Choice): void {
  const isOwn = document.documentElement.dataset['origin'] === 'own';
  const standing = isOwn && owned ? storedOffers.read()?.filter((id) => !includes(owned, id)) : [];
  for (const offer of document.querySelectorAll<HTMLElement>('[data-offer]'))
    offer.hidden = !standing?.includes(offer.dataset['offer'] ?? '');
}

/** Marks what `owned` does not cover with `data-unowned`, which the style sheet hides. */
export function filterPage(owned: Choice): void {
  document.documentElement.toggleAttribute('data-chosen', Boolean(owned));
  for (const element of document.querySelectorAll<HTMLElement>('[data-needs]'))
    element.toggleAttribute(
      'data-unowned',
      Boolean(owned && !meets(owned, parseNeeds(element.dataset['needs'] ?? ''))),
    );
  showOffers(owned);
}
