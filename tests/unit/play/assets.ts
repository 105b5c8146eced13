import { expansionAssets } from '../../../src/content/game-assets.ts';
import { loadExpansion } from '../../../src/expansions/load.ts';
import { combineAssets } from '../../../src/play/game-assets.ts';

/** The very assets that a browser would fetch, so that anything left out of them is missed here too. */
export async function assetsFor(language: string, ids: readonly string[]) {
  const parts = ['base-game', ...ids].map((id) => expansionAssets(id, language));
  return combineAssets(language, await Promise.all(ids.map(loadExpansion)), parts);
}
