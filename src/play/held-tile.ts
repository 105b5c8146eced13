import { tileHref } from '../board/scene/places.ts';
import type { DrawnTile } from '../engine/moves.ts';
import { gardenCopyId } from '../engine/tiles.ts';
import type { Kit } from './game-assets.ts';

/** The layout that a move names. Only some games tell the copies with a garden apart. */
export function layoutId({ atlas }: Kit, { tile = '', garden }: Partial<DrawnTile>): string {
  return garden && gardenCopyId(tile) in atlas.tiles ? gardenCopyId(tile) : tile;
}

export function heldTileHref(kit: Kit, tile: Partial<DrawnTile>, rotation = 0): string {
  return tileHref(kit.atlas, layoutId(kit, tile), rotation);
}
