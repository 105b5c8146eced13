import { boxOf } from '../../../src/engine/modules.ts';
import { loadEditors } from '../../../src/expansions/load-editors.ts';
import { EVERY_EXPANSION } from '../support/games.ts';

const EDITORS = new Map(
  await Promise.all(EVERY_EXPANSION.map(async (id) => [id, await loadEditors([id])])),
);

export const editorsOf = (ids) => [...new Set(ids.map(boxOf))].flatMap((id) => EDITORS.get(id));
