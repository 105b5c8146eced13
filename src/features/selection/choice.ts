/**
 * Reads a choice of expansions, from the browser's storage or the address, and applies it to the
 * page. The script in every page's head is made of this, so it must stay small.
 */
import { meets, parseNeeds } from '../../common/needs.ts';
import { isBlocked, stored } from '../../common/storage.ts';

/** Ids of boxes and components. No choice at all is `undefined`, and shows everything. */
export type Choice = readonly string[] | undefined;

export const storedChoice = stored(
  'selection',
  1,
  (value): value is readonly string[] =>
    Array.isArray(value) && value.every((id) => typeof id === 'string'),
);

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
  const saved = storedChoice.read();
  if (!linked || knownOnly(linked)?.join() === knownOnly(saved)?.join()) return 'own';
  if (isBlocked()) return 'unsaved';
  return saved ? 'other' : 'link';
}

/** Marks what `owned` does not cover with `data-unowned`, which the style sheet hides. */
export function filterPage(owned: Choice): void {
  document.documentElement.toggleAttribute('data-chosen', Boolean(owned));
  for (const element of document.querySelectorAll<HTMLElement>('[data-needs]'))
    element.toggleAttribute(
      'data-unowned',
      Boolean(owned && !meets(owned, parseNeeds(element.dataset['needs'] ?? ''))),
    );
}
