/** Loads one expansion in a browser, so that a game fetches only those that it uses. */
import type { ExpansionView } from '../board/scene/expansion-view.ts';
import type { Expansion } from '../engine/expansion.ts';

export interface LoadedExpansion {
  readonly expansion: Expansion;
  readonly view?: ExpansionView;
}

// Not each folder's `index.ts`, whose schema would bring the validation library along.
const LOADERS = import.meta.glob<{ EXPANSION: Expansion; VIEW?: ExpansionView }>('./*/in-game.ts');

export async function loadExpansion(id: string): Promise<LoadedExpansion> {
  const load = LOADERS[`./${id}/in-game.ts`];
  if (!load) throw new Error(`There is no expansion "${id}".`);
  const { EXPANSION: expansion, VIEW: view } = await load();
  return { expansion, view };
}
