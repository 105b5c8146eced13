import { isBlocked } from '../../common/storage.ts';
import type { Notices } from './notices.svelte.ts';
import { newId, type SavedGameStore } from './saved-game-store.ts';
import { turnsDropped, type SavedGame } from './saved-game.ts';

/** A reader who undoes this many turns and plays on gets a new saved game, and keeps the old. */
const TURNS_WORTH_KEEPING = 3;

export type Snapshot = Omit<SavedGame, 'savedAt'>;

/** Saves one open game as it changes, and tells the reader when that does not go as usual. */
export class Autosave {
  /** It changes when the game has to be saved beside an earlier version of itself. */
  id: string;
  readonly #store: SavedGameStore;
  readonly #notices: Notices;
  #last: Snapshot | undefined;

  /** For a game that is in the store already, give its id and its snapshot. */
  constructor(store: SavedGameStore, notices: Notices, id = newId(), stored?: Snapshot) {
    this.#store = store;
    this.#notices = notices;
    this.id = id;
    this.#last = stored;
    if (!this.isSaved) this.#warnUnsaved();
  }

  get isSaved(): boolean {
    return this.#store.isSaved(this.id);
  }

  /** Whether another tab has a later version. A game that this tab could not save has none. */
  get isOutdated(): boolean {
    return this.#store.changedElsewhere(this.id) && this.isSaved;
  }

  /** Returns whether the game had changed. */
  save(game: Snapshot): boolean {
    if (JSON.stringify(game) === JSON.stringify(this.#last)) return false;
    const { id, isSaved: wasSaved } = this;
    const branches =
      this.#last && turnsDropped(this.#last.record, game.record) >= TURNS_WORTH_KEEPING;
    this.#last = game;
    this.id = this.#store.put(branches ? newId() : id, { ...game, savedAt: Date.now() });

    if (this.isSaved) this.#notices.closeAfterSaving();
    if (this.id !== id) this.#notices.show(branches ? 'branched' : 'forked');
    if (wasSaved && !this.isSaved) this.#warnUnsaved();
    return true;
  }

  #warnUnsaved(): void {
    this.#notices.show(isBlocked() ? 'blocked' : 'full');
  }
}
