/** Where a choice of expansions is kept: in the browser, or in the address. */
import { stored } from '../../common/storage.ts';

/** Ids of boxes and components. No choice at all is `undefined`, and shows everything. */
export type Choice = readonly string[] | undefined;

export const SAVED = stored(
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
export function known(choice: Choice): Choice {
  return choice && pageList('ownable').filter((id) => choice.includes(id));
}
