/** The reader's selection, for any script or island on the page. */
import { atom, type ReadableAtom } from 'nanostores';
import { choiceIn, known, pageList, SAVED, withChoice, type Choice } from './choice.ts';
import { originOf, type Origin } from './origin.ts';

export interface Selection {
  /** The known boxes and components that are chosen; `undefined` until there is a choice. */
  readonly owned: Choice;
  readonly origin: Origin;
}

/** Storage that is full can still be read, so only a failed write tells. */
let writeFailed = false;

function read(): Selection {
  const linked = choiceIn(location.href);
  const origin = originOf(linked);
  return {
    owned: known(linked ?? SAVED.read()),
    origin: writeFailed && origin !== 'own' ? 'unsaved' : origin,
  };
}

const selection = atom(read());
export const $selection: ReadableAtom<Selection> = selection;

function refresh(): void {
  const next = read();
  if (JSON.stringify(next) !== JSON.stringify(selection.get())) selection.set(next);
}

for (const event of ['storage', 'popstate', 'pageshow']) addEventListener(event, refresh);

function putInAddress(choice: Choice): void {
  if (choice || choiceIn(location.href))
    history.replaceState(history.state, '', withChoice(location.href, choice));
  refresh();
}

/** Makes `ids` the reader's own choice. Ids from another release of the site are kept. */
export function save(ids: readonly string[]): void {
  const ownable = pageList('ownable');
  const unknown = [...(SAVED.read() ?? []), ...(choiceIn(location.href) ?? [])].filter(
    (id) => !ownable.includes(id),
  );
  const all = [...new Set([...ids, ...unknown])];
  writeFailed = !SAVED.write(all);
  putInAddress(writeFailed ? all : undefined);
}

/** Changes the selection in force. If that is someone else's, the reader's own is left alone. */
export function choose(ids: readonly string[]): void {
  if (selection.get().origin === 'other') putInAddress(ids);
  else save(ids);
}

export function leaveLink(): void {
  putInAddress(undefined);
}

export function forgetChoice(): void {
  SAVED.clear();
  putInAddress(undefined);
}

/** A page's address, with the selection in it if the next page could not otherwise know it. */
export function carried(address: string): string {
  if (selection.get().origin === 'own') return address;
  return withChoice(new URL(address, location.href).href, choiceIn(location.href));
}
