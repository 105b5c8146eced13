/** What the list of tables says of each game, so that no two read alike. */
import type { Translate } from '../../common/messages/translator.ts';
import { squareName } from './places.ts';
import type { StoredGame } from './saved-game-store.ts';
import type { SavedGame } from './saved-game.ts';

function titleOf(t: Translate, game: SavedGame | undefined): string {
  if (!game) return t('table.saved.unreadable');
  return t(`table.saved.${game.record.position?.excerpt ? 'corner' : 'game'}`, { ...game.glance });
}

/** Titles that would be the same are numbered, by id, so that playing one does not swap them. */
export function titlesOf(t: Translate, games: readonly StoredGame[]): string[] {
  const titled = games.map(({ id, game }) => ({ id, title: titleOf(t, game) }));
  return titled.map(({ id, title }) => {
    const alike = titled.filter((each) => each.title === title).map((each) => each.id);
    return alike.length > 1 ? `${title} (${alike.sort().indexOf(id) + 1})` : title;
  });
}

export function progressOf(t: Translate, game: SavedGame): string[] {
  const { record, cursor, correction, isEarlierCourse } = game;
  const last = record.moves.slice(0, cursor).findLast((move) => move.do === 'place');
  const square = Array.isArray(last?.at) && squareName(t, last.at, record.position?.tiles?.[0]?.at);
  const undone = record.moves.length - cursor;
  return [
    isEarlierCourse && t('table.saved.earlier'),
    square && t('table.saved.last-tile', { square }),
    correction?.waiting.length
      ? t('table.saved.correcting')
      : undone > 0 && t('table.saved.undone', { count: undone }),
  ].filter((text) => typeof text === 'string');
}
