import type { Translate } from '../../common/messages/translator.ts';
import type { Game } from '../../engine/state.ts';
import type { Atlas } from './atlas.ts';
import type { ExpansionView } from './expansion-view.ts';

/** The art, the expansions' views and the language that a game is shown with. */
export interface RenderContext {
  readonly atlas: Atlas;
  /** By expansion id. */
  readonly views: Readonly<Record<string, ExpansionView | undefined>>;
  readonly t: Translate;
}

export function viewsInPlay(game: Game, { views }: Pick<RenderContext, 'views'>): ExpansionView[] {
  return game.rules.parts.flatMap(({ id }) => views[id] ?? []);
}
