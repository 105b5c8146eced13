import { allFeatures, openSquares } from '../../engine/board.ts';
import { firstSegment } from '../../engine/features.ts';
import { spotOf } from '../../engine/spots.ts';
import type { Game } from '../../engine/state.ts';
import type { Kit } from '../../play/game-assets.ts';
import { pinsOf, pinTowards } from '../../play/target-markers.ts';
import { targetKey, type Target } from '../../play/targets.ts';

/** What a keyboard steps through, while the board takes taps that are not moves. */
export type Range = 'features' | 'segments' | 'tiles' | 'squares';

export function freeSquares({ state: { board } }: Game): Target[] {
  return board.tiles.length > 0 ? openSquares(board).map((at) => ({ at })) : [{ at: [0, 0] }];
}

function targetsIn(game: Game, range: Range): Target[] {
  const { board } = game.state;
  const tiles = board.tiles.map(({ at }) => ({ at }));
  if (range === 'tiles') return tiles;
  if (range === 'squares') return [...tiles, ...freeSquares(game)];
  const segments = range === 'segments' ? board.segments : allFeatures(board).map(firstSegment);
  return segments.map((segment) => spotOf(board, segment));
}

/** Where an arrow key leads from `here`. */
export function stepTowards(
  game: Game,
  kit: Kit,
  range: Range,
  here: Target | undefined,
  arrow: string,
): Target | undefined {
  const pins = pinsOf(game, kit, targetsIn(game, range));
  const current = here && pins.find(({ key }) => key === targetKey(here));
  return pinTowards(pins, current, arrow)?.target;
}
