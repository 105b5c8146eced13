import { isBlocked } from '../../common/storage.ts';
import { loadGameAssets, type GameAssets } from '../../play/game-assets.ts';
import type { GameRecord } from '../../records/record.ts';
import { makeFragment } from '../../records/share-link.ts';
import { destinationOf, LOBBY, savedFragment, showInAddress } from './address.ts';
import { emptyPosition } from './edit-position.ts';
import { readFile, readLink, type Imported, type Locale } from './import-record.ts';
import { OpenGame, type GameToOpen } from './open-game.svelte.ts';
import { newId, SavedGameStore, type StoredGame } from './saved-game-store.ts';
import { turnsDropped, type Picks, type SavedGame } from './saved-game.ts';

/** Going back further than a slip of the hand, and playing on, keeps the old course too. */
const TURNS_WORTH_KEEPING = 3;

/** A move that is saved puts an end to these. The others stay until the reader closes them. */
const PASSING_NOTICES = ['followed', 'full', 'blocked', 'offline'];

export interface Notice {
  readonly name: string;
  readonly text: string;
  readonly reasons?: readonly string[];
}

/** Which game is on the table, and how games get there and are kept. */
export class Table {
  readonly store = new SavedGameStore();
  open: OpenGame | undefined = $state.raw();
  games: readonly StoredGame[] = $state.raw([]);
  notice: Notice | undefined = $state.raw();
  busy = $state(true);

  readonly #locale: Locale;
  readonly #playable: readonly string[];
  #id = '';
  #kept: Omit<SavedGame, 'savedAt'> | undefined;
  /** Only the latest thing asked for may reach the table. */
  #requestId = 0;
  /** Something did not load. The address is left as it is, so that a reload tries again. */
  #failed = false;

  constructor(locale: Locale, playable: readonly string[]) {
    this.#locale = locale;
    this.#playable = playable;
  }

  tell(name: string, values?: Record<string, string>, reasons?: readonly string[]): void {
    this.notice = { name, text: this.#locale.t(`table.notice.${name}`, values), reasons };
  }

  /** Shows what the address asks for. */
  async route(): Promise<void> {
    const to = destinationOf(location.hash);
    const latest = (this.games = this.store.list())[0];
    if (to.is === 'saved') await this.resume(to.id);
    else if (to.is === 'link')
      await this.#openImported(readLink(to.fragment, this.#locale), 'bad-link');
    else if (to.is === 'anchor' && !this.busy) return this.#showAddress('replaceState');
    else if (to.is !== 'lobby' && latest?.game && !latest.game.glance.over)
      await this.resume(latest.id);
    else this.leave();
    this.#showAddress('replaceState');
  }

  leave(): void {
    this.#requestId++;
    this.#failed = false;
    this.games = this.store.list();
    [this.open, this.notice, this.busy] = [undefined, undefined, false];
  }

  /** Does something that the reader asked for, which the browser's Back button then takes back. */
  async go(action: () => Promise<void> | void): Promise<void> {
    await action();
    this.#showAddress('pushState');
  }

  start(record: GameRecord, picks: Picks, editing: boolean): Promise<void> {
    return this.#fetch(loadGameAssets(this.#locale.language, record.expansions), (assets) => {
      const position = editing ? emptyPosition(assets.views, record.expansions ?? []) : undefined;
      this.#show(newId(), assets, { record: { ...record, position }, cursor: 0, picks, editing });
    });
  }

  resume(id: string): Promise<void> {
    const ids = this.store.take(id)?.record.expansions ?? [];
    const playable = ids.filter((each) => this.#playable.includes(each));
    return this.#fetch(loadGameAssets(this.#locale.language, playable), (assets) =>
      this.#restore(id, assets),
    );
  }

  importFile(file: File): Promise<void> {
    return this.#openImported(readFile(file, this.#locale), 'bad-file', { file: file.name });
  }

  remove(id: string): void {
    this.store.remove(id);
    this.games = this.store.list();
  }

  /** Another tab may have written. A game that only this tab holds is not given up for it. */
  follow(): void {
    const { open, store } = this;
    if (!open) this.games = store.list();
    else if (store.changedElsewhere(this.#id) && store.isSaved(this.#id))
      if (this.#restore(this.#id, open.assets)) this.tell('followed');
  }

  /** Saves the open game, if it has changed. */
  keep(game: Omit<SavedGame, 'savedAt'>): void {
    const { store } = this;
    const [before, id, wasSaved] = [this.#kept, this.#id, store.isSaved(this.#id)];
    if (JSON.stringify(game) === JSON.stringify(before)) return;
    const branches = before && turnsDropped(before.record, game.record) >= TURNS_WORTH_KEEPING;
    this.#kept = game;
    this.#id = store.put(branches ? newId() : id, { ...game, savedAt: Date.now() });

    if (store.isSaved(this.#id) && PASSING_NOTICES.includes(this.notice?.name ?? ''))
      this.notice = undefined;
    if (this.#id !== id) this.tell(branches ? 'branched' : 'forked');
    if (wasSaved && !store.isSaved(this.#id)) this.#tellUnsaved();
    if (before) this.#showAddress('replaceState');
  }

  #tellUnsaved(): void {
    this.tell(isBlocked() ? 'blocked' : 'full');
  }

  #showAddress(how: 'pushState' | 'replaceState'): void {
    const { open, busy } = this;
    if (busy || (this.#failed && !open)) return;
    if (!open) return showInAddress(LOBBY, how);
    const { record, game } = open.session;
    if (this.store.isSaved(this.#id) || game.state.board.tiles.length === 0)
      return showInAddress(savedFragment(this.#id), how);
    // With no storage, the address itself carries the game through a reload.
    void makeFragment(record).then((fragment) => {
      if (this.open?.session.record === record) showInAddress(fragment, how);
    });
  }

  async #fetch<T>(loading: Promise<T>, then: (loaded: T) => void): Promise<void> {
    const requestId = ++this.#requestId;
    this.busy = true;
    const loaded = await loading.catch(() => undefined);
    if (requestId !== this.#requestId) return;
    this.busy = false;
    this.#failed = loaded === undefined;
    if (loaded === undefined) this.tell('offline');
    else then(loaded);
  }

  #openImported(
    reading: Promise<Imported>,
    fault: string,
    values?: Record<string, string>,
  ): Promise<void> {
    return this.#fetch(reading, (imported) => {
      if (!imported.ok) return this.tell(fault, values, imported.reasons);
      const { record, assets } = imported;
      const text = JSON.stringify(record);
      const twin = this.store
        .list()
        .find(
          ({ game }) =>
            game?.cursor === record.moves.length && JSON.stringify(game.record) === text,
        );
      if (twin) return void this.#restore(twin.id, assets);
      const byHand = record.seed === undefined;
      this.#show(newId(), assets, {
        record,
        cursor: record.moves.length,
        picks: { tiles: byHand, cards: byHand },
        editing: Boolean(record.position?.excerpt) && record.moves.length === 0,
      });
    });
  }

  #restore(id: string, assets: GameAssets): boolean {
    const saved = this.store.take(id);
    let open: OpenGame | undefined;
    try {
      open = saved && new OpenGame(assets, saved);
    } catch {
      // The engine refuses it, or it is too damaged even to be refused.
    }
    if (!open) {
      this.leave();
      this.tell(saved || this.store.text(id) !== undefined ? 'unreadable' : 'missing');
      return false;
    }
    [this.#id, this.#kept, this.open, this.notice] = [id, open.snapshot(), open, undefined];
    if (!this.store.isSaved(id)) this.#tellUnsaved();
    return true;
  }

  #show(id: string, assets: GameAssets, opening: GameToOpen): void {
    const open = new OpenGame(assets, opening);
    [this.#id, this.#kept, this.open, this.notice] = [id, undefined, open, undefined];
    this.keep(open.snapshot());
  }
}
