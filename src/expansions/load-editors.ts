/** Loads what expansions add to the table's position editor, which no other page needs. */
import type { PositionEditing } from '../board/scene/position-editing.ts';
import { boxOf } from '../engine/modules.ts';

const EDITORS = import.meta.glob<PositionEditing>('./*/editor.ts', { import: 'EDITOR' });

/** Takes the ids of boxes or components. */
export function loadEditors(ids: readonly string[] = []): Promise<PositionEditing[]> {
  const loaders = [...new Set(ids.map(boxOf))].flatMap((id) => EDITORS[`./${id}/editor.ts`] ?? []);
  return Promise.all(loaders.map((load) => load()));
}
