import type { Translate } from '../../common/messages/translator.ts';
import type { Game } from '../../engine/state.ts';
import type { Atlas } from './atlas.ts';
import type { Look } from './expansion-view.ts';

/** What it takes to show a game to one reader. */
export interface Stagecraft {
  readonly atlas: Atlas;
  /** By expansion id. */
  readonly looks: Readonly<Record<string, Look | undefined>>;
  readonly t: Translate;
}

export function looksInPlay(game: Game, { looks }: Pick<Stagecraft, 'looks'>): Look[] {
  return game.rules.parts.flatMap(({ id }) => looks[id] ?? []);
}
