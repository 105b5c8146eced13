import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { DrawnTile } from '../../engine/moves.ts';
import { copiesLeft, drawableTiles, nameTile } from '../../engine/pile.ts';
import { seedRandom } from '../../engine/random.ts';
import type { Game } from '../../engine/state.ts';
import type { TileLayout } from '../../engine/tiles.ts';

/**
 * Spreads the seeds out, so that tile draws repeat neither another seed's nor the engine's cards.
 */
const STRIDE = 0x9e3779b9;

/**
 * The tile that the player has drawn, if it is time for one. No pile is shuffled beforehand: tiles
 * that the rules hold back would then bunch up at the moment when they are let in.
 */
export function drawTile(game: Game, seed: number): DrawnTile | undefined {
  const { board, discarded, turn, over } = game.state;
  if (over || turn.step !== 'tile') return undefined;
  const pile = drawableTiles(game).flatMap((layout) =>
    Array<TileLayout>(copiesLeft(game, layout)).fill(layout),
  );
  if (pile.length === 0) return undefined;
  const drawn = board.tiles.length + discarded.length;
  const generator = xoroshiro128plusFromState(seedRandom((seed + Math.imul(drawn, STRIDE)) | 0));
  return nameTile(pile[uniformInt(generator, 0, pile.length - 1)] as TileLayout);
}
