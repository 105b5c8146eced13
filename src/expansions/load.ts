/** Loads one expansion in a browser, so that a game fetches only those that it uses. */
import type { ExpansionView } from '../board/scene/expansion-view.ts';
import type { Expansion } from '../engine/expansion.ts';

export interface LoadedExpansion {
  readonly expansion: Expansion;
  readonly view?: ExpansionView;
}

// Not each folder's `index.ts`, whose schema would bring the validation library along.
const RULES = import.meta.glob<Expansion>('./*/rules.ts', { import: 'EXPANSION' });
const VIEWS = import.meta.glob<ExpansionView>('./*/view.ts', { import: 'VIEW' });

export async function loadExpansion(id: string): Promise<LoadedExpansion> {
  const loadRules = RULES[`./${id}/rules.ts`];
  if (!loadRules) throw new Error(`There is no expansion "${id}".`);
  const [expansion, view] = await Promise.all([loadRules(), VIEWS[`./${id}/view.ts`]?.()]);
  return { expansion, view };
}
