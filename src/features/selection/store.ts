/** The reader's selection, for any script or island on the page. */
import { atom, onMount, type ReadableAtom } from 'nanostores';
import {
  choiceIn,
  knownOnly,
  originOf,
  pageList,
  storedChoice,
  withChoice,
  type Choice,
  type Origin,
} from './choice.ts';

export interface Selection {
  /** The known boxes and components that are chosen; `undefined` until there is a choice. */
  readonly owned: Choice;
  readonly origin: Origin;
}

/** Storage that is full can still be read, so only a failed write shows that it is. */
let writeFailed = false;

const store = atom<Selection>({ owned: undefined, origin: 'own' });
export const selection: ReadableAtom<Selection> = store;

function refresh(): void {
  const linked = choiceIn(location.href);
  const origin = originOf(linked);
  const next: Selection = {
    owned: knownOnly(linked ?? storedChoice.read()),
    origin: writeFailed && origin !== 'own' ? 'unsaved' : origin,
  };
  if (JSON.stringify(next) !== JSON.stringify(store.value)) store.set(next);
}

// Runs when the selection is first read, which an island may do before the page's script.
onMount(store, () => {
  refresh();
  for (const event of ['storage', 'popstate', 'pageshow']) addEventListener(event, refresh);
});

function putInAddress(choice: Choice): void {
  if (choice || choiceIn(location.href))
    history.replaceState(history.state, '', withChoice(location.href, choice));
  refresh();
}

/** Makes `ids` the reader's own choice. Ids from another release of the site are kept. */
export function saveChoice(ids: readonly string[]): void {
  const ownable = pageList('ownable');
  const unknown = [...(storedChoice.read() ?? []), ...(choiceIn(location.href) ?? [])].filter(
    (id) => !ownable.includes(id),
  );
  const all = [...new Set([...ids, ...unknown])];
  writeFailed = !storedChoice.write(all);
  putInAddress(writeFailed ? all : undefined);
}

/** Changes the selection in force. If that is someone else's, the reader's own is left alone. */
export function choose(ids: readonly string[]): void {
  if (selection.get().origin === 'other') putInAddress(ids);
  else saveChoice(ids);
}

export function dropLinkedChoice(): void {
  putInAddress(undefined);
}

export function forgetChoice(): void {
  storedChoice.clear();
  putInAddress(undefined);
}
