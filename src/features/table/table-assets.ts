import type { PositionEditing } from '../../board/scene/position-editing.ts';
import { loadEditors } from '../../expansions/load-editors.ts';
import { loadGameAssets, type GameAssets } from '../../play/game-assets.ts';

/** What any game needs, and its expansions' parts of the position editor. */
export interface TableAssets extends GameAssets {
  readonly editors: readonly PositionEditing[];
}

/** Rejects if any part fails to arrive. */
export async function loadTableAssets(
  language: string,
  ids?: readonly string[],
): Promise<TableAssets> {
  const [assets, editors] = await Promise.all([loadGameAssets(language, ids), loadEditors(ids)]);
  return { ...assets, editors };
}
