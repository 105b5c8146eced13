import { isBlocked } from '../../common/storage.ts';
import type { Notices } from './notices.svelte.ts';
import { newId, type SavedGameStore } from './saved-game-store.ts';
import { turnsDropped, type SavedGame } from './saved-game.ts';

/** Changing a position after trying this many turns on it keeps them as a game of their own. */
const TURNS_WORTH_KEEPING = 3;

export type Snapshot = Omit<SavedGame, 'savedAt'>;

/** The course that this change would lose, if it is one that the reader may miss. */
function lostCourse(last: Snapshot, game: Snapshot): Snapshot | undefined {
  if (!last.correction) {
    const dropped = game.correction ? 0 : turnsDropped(last.record, game.record);
    return dropped >= TURNS_WORTH_KEEPING ? last : undefined;
  }
  const { before, waiting, dropped } = last.correction;
  const isKept = [game, game.correction?.before].some(
    (course) => JSON.stringify(course?.record.moves) === JSON.stringify(before.record.moves),
  );
  return isKept || waiting.length + dropped.length === 0
    ? undefined
    : { ...before, picks: last.picks };
}

/** Saves one open game as it changes, and tells the reader when that does not go as usual. */
export class Autosave {
  /** It changes when the game has to be saved beside another tab's version of itself. */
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
    const lost = this.#last && lostCourse(this.#last, game);
    const savedAt = Date.now();
    // A moment earlier, so that the game that goes on is the latest.
    if (lost) this.#store.put(newId(), { ...lost, isEarlierCourse: true, savedAt: savedAt - 1 });
    this.#last = game;
    this.id = this.#store.put(id, { ...game, savedAt });

    if (this.isSaved) this.#notices.closeAfterSaving();
    if (lost || this.id !== id) this.#notices.show(lost ? 'branched' : 'forked');
    if (wasSaved && !this.isSaved) this.#warnUnsaved();
    return true;
  }

  #warnUnsaved(): void {
    this.#notices.show(isBlocked() ? 'blocked' : 'full');
  }
}
