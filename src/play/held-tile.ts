import { tileHref } from '../board/scene/places.ts';
import type { DrawnTile } from '../engine/moves.ts';
import { gardenCopyId } from '../engine/tiles.ts';
import type { GameAssets } from './game-assets.ts';

/** The layout that a move names. Only some games tell the copies with a garden apart. */
export function layoutId({ atlas }: GameAssets, { tile = '', garden }: Partial<DrawnTile>): string {
  return garden && gardenCopyId(tile) in atlas.tiles ? gardenCopyId(tile) : tile;
}

export function heldTileHref(assets: GameAssets, tile: Partial<DrawnTile>, rotation = 0): string {
  return tileHref(assets.atlas, layoutId(assets, tile), rotation);
}
