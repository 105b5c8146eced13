import { kitPartOf } from '../../../src/play/kit-part.ts';
import { assembleKit, loadExpansion } from '../../../src/play/kit.ts';

/** The very kit that a browser would fetch, so that anything left out of it is missed here too. */
export async function kitFor(language: string, ids: readonly string[]) {
  const parts = ['base-game', ...ids].map((id) => kitPartOf(id, language));
  return assembleKit(language, await Promise.all(ids.map(loadExpansion)), parts);
}
