import { bareRecord, type GameRecord } from '../../records/record.ts';
import { makeFragment } from '../../records/share-link.ts';
import { destinationOf, LOBBY, savedFragment, showInAddress } from './address.ts';
import { Autosave, type Snapshot } from './autosave.ts';
import { emptyPosition } from './edit-position.ts';
import { readFile, readLink, type Imported, type Locale } from './import-record.ts';
import { Notices, type NoticeName } from './notices.svelte.ts';
import { OpenGame, type GameToOpen } from './open-game.svelte.ts';
import { picksOf, withPicks } from './picks.ts';
import { SavedGameStore, type StoredGame } from './saved-game-store.ts';
import type { Picks } from './saved-game.ts';
import { loadTableAssets, type TableAssets } from './table-assets.ts';

/** Which game is on the table, and the address that says so. */
export class Table {
  readonly notices: Notices;
  readonly store = new SavedGameStore();
  open: OpenGame | undefined = $state.raw();
  games: readonly StoredGame[] = $state.raw([]);

  busy = $state(true);

  readonly #locale: Locale;
  readonly #playable: readonly string[];
  #autosave: Autosave | undefined;
  /** Counts the loads begun, so that a slow one cannot replace a later one. */
  #requestId = 0;
  /** Something did not load. The address is left as it is, so that a reload tries again. */
  #failed = false;

  constructor(locale: Locale, playable: readonly string[]) {
    this.#locale = locale;
    this.#playable = playable;
    this.notices = new Notices(locale.t);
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
    this.open = undefined;
    this.busy = false;
    this.notices.close();
  }

  /** Runs an action as a step in the browser's history, so that Back undoes it. */
  async go(action: () => Promise<void> | void): Promise<void> {
    await action();
    this.#showAddress('pushState');
  }

  start(record: GameRecord, picks: Picks, editing: boolean): Promise<void> {
    return this.#load(loadTableAssets(this.#locale.language, record.expansions), (assets) => {
      const position = editing ? emptyPosition(assets.editors) : undefined;
      this.#openNew(assets, { record: { ...record, position }, cursor: 0, picks, editing });
    });
  }

  resume(id: string): Promise<void> {
    const ids = this.store.take(id)?.record.expansions ?? [];
    const playable = ids.filter((each) => this.#playable.includes(each));
    return this.#load(loadTableAssets(this.#locale.language, playable), (assets) =>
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

  /** Shows what another tab has saved. */
  followOtherTabs(): void {
    const autosave = this.#autosave;
    if (!this.open) this.games = this.store.list();
    else if (autosave?.isOutdated && this.#restore(autosave.id, this.open.assets))
      this.notices.show('followed');
  }

  save(game: Snapshot): void {
    if (this.#autosave?.save(game)) this.#showAddress('replaceState');
  }

  #showAddress(how: 'pushState' | 'replaceState'): void {
    const { open, busy } = this;
    if (busy || (this.#failed && !open)) return;
    if (!open || !this.#autosave) return showInAddress(LOBBY, how);
    const { record, game } = open.session;
    if (this.#autosave.isSaved || game.state.board.tiles.length === 0)
      return showInAddress(savedFragment(this.#autosave.id), how);
    // With no storage, the address itself carries the game through a reload.
    const whole = open.leftOut?.why === 'waiting' ? open.leftOut.whole : record;
    void makeFragment(withPicks(whole, open.picks)).then((fragment) => {
      if (this.open?.session.record === record) showInAddress(fragment, how);
    });
  }

  async #load<T>(loading: Promise<T>, then: (loaded: T) => void): Promise<void> {
    const requestId = ++this.#requestId;
    this.busy = true;
    const loaded = await loading.catch(() => undefined);
    if (requestId !== this.#requestId) return;
    this.busy = false;
    this.#failed = loaded === undefined;
    if (loaded === undefined) this.notices.show('offline');
    else then(loaded);
  }

  #openImported(
    reading: Promise<Imported>,
    fault: NoticeName,
    values?: Record<string, string>,
  ): Promise<void> {
    return this.#load(reading, (imported) => {
      if (!imported.ok) return this.notices.show(fault, values, imported.reasons);
      const { assets } = imported;
      const [record, picks] = [bareRecord(imported.record), picksOf(imported.record)];
      const text = JSON.stringify(record);
      const identical = this.store
        .list()
        .find(
          ({ game }) =>
            game?.cursor === record.moves.length &&
            JSON.stringify(game.record) === text &&
            game.picks.tiles === picks.tiles &&
            game.picks.cards === picks.cards,
        );
      if (identical) return void this.#restore(identical.id, assets);
      this.#openNew(assets, {
        record,
        cursor: record.moves.length,
        picks,
        editing: Boolean(record.position?.excerpt) && record.moves.length === 0,
      });
    });
  }

  #restore(id: string, assets: TableAssets): boolean {
    const saved = this.store.take(id);
    let open: OpenGame | undefined;
    try {
      open = saved && new OpenGame(assets, saved);
    } catch {
      // The engine refuses it, or it is too damaged even to be refused.
    }
    if (!open) {
      this.leave();
      this.notices.show(saved || this.store.text(id) !== undefined ? 'unreadable' : 'missing');
      return false;
    }
    this.open = open;
    this.notices.close();
    this.#autosave = new Autosave(this.store, this.notices, id, open.snapshot());
    return true;
  }

  #openNew(assets: TableAssets, game: GameToOpen): void {
    this.open = new OpenGame(assets, game);
    this.notices.close();
    this.#autosave = new Autosave(this.store, this.notices);
    this.#autosave.save(this.open.snapshot());
  }
}
