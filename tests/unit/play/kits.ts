import { kitPartOf } from '../../../src/content/game-assets.ts';
import { assembleKit, loadExpansion } from '../../../src/play/game-assets.ts';

/** The very kit that a browser would fetch, so that anything left out of it is missed here too. */
export async function kitFor(language: string, ids: readonly string[]) {
  const parts = ['base-game', ...ids].map((id) => kitPartOf(id, language));
  return assembleKit(language, await Promise.all(ids.map(loadExpansion)), parts);
}
