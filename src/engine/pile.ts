import { RULE } from './base-game/names.ts';
import type { DrawnTile } from './moves.ts';
import { ask } from './questions.ts';
import { refusal, type Refusal } from './refusal.ts';
import type { Game } from './state.ts';
import { gardenCopyId, isHeld, type TileLayout } from './tiles.ts';

export function copiesLeft({ state }: Game, layout: TileLayout): number {
  let left = layout.count;
  for (const tile of state.board.tiles) if (tile.layout.id === layout.id) left--;
  for (const id of state.discarded) if (id === layout.id) left--;
  return left;
}

function isInPile(game: Game, layout: TileLayout): boolean {
  return !isHeld(layout) && copiesLeft(game, layout) > 0;
}

export function tilesLeft(game: Game): TileLayout[] {
  return [...game.rules.tiles.values()].filter((layout) => isInPile(game, layout));
}

/** The layout that a move names, if a copy is still in the pile. */
export function findInPile(game: Game, { tile, garden }: DrawnTile): TileLayout | Refusal {
  const { tiles } = game.rules;
  const plain = tiles.get(tile);
  // A game that counts gardens apart has none among its plain copies.
  const layout = garden && !plain?.gardens ? tiles.get(gardenCopyId(tile)) : plain;
  if (!layout) return refusal(RULE.tiles, garden ? 'no-garden-copy' : 'tile-not-in-game', { tile });
  return copiesLeft(game, layout) > 0 ? layout : refusal(RULE.tiles, 'no-copy-left', { tile });
}

/** How a move names a layout: the inverse of `findInPile`. */
export function nameTile({ id }: Pick<TileLayout, 'id'>): DrawnTile {
  const suffix = gardenCopyId('');
  return id.endsWith(suffix) ? { tile: id.slice(0, -suffix.length), garden: true } : { tile: id };
}

export function mayDraw(game: Game, layout: TileLayout): Refusal | undefined {
  if (isHeld(layout)) return refusal(RULE.tiles, 'tile-not-in-pile', { tile: layout.id });
  return ask(game, 'mayDraw', layout, undefined);
}

export function drawableTiles(game: Game): TileLayout[] {
  return tilesLeft(game).filter((layout) => !mayDraw(game, layout));
}

export function canDraw(game: Game): boolean {
  for (const layout of game.rules.tiles.values())
    if (isInPile(game, layout) && !mayDraw(game, layout)) return true;
  return false;
}

export function inOpening(game: Game): boolean {
  return ask(game, 'inOpening', undefined, false);
}
