import {
  allPlacements,
  beside,
  FACING_SIDE,
  mayFit,
  refusal,
  segmentOnSide,
  SIDES,
  tileAt,
  type Expansion,
  type Game,
  type Placement,
  type Refusal,
} from '../../engine/index.ts';
import { COVID_TILE } from './tiles.ts';

const RULE = 'covid-19.with.river.advanced';

/** Steps along rows and columns from the last river tile; endless if it continues no road. */
function distanceByRoad({ state: { board } }: Game, { at }: Placement): number {
  const lake = board.tiles.at(-1)?.at ?? at;
  const continuesRoad = SIDES.some(
    (side) => segmentOnSide(tileAt(board, beside(at, side)), FACING_SIDE[side])?.kind === 'road',
  );
  return continuesRoad ? Math.abs(at[0] - lake[0]) + Math.abs(at[1] - lake[1]) : Infinity;
}

function mustTakeNearestRoad(game: Game, placement: Placement): Refusal | undefined {
  const { board } = game.state;
  const fits = allPlacements(board, [placement.layout]).filter((each) => !mayFit(board, each));
  const least = Math.min(...fits.map((each) => distanceByRoad(game, each)));
  if (distanceByRoad(game, placement) === least) return undefined;
  const squares = fits.filter((each) => distanceByRoad(game, each) === least).map(({ at }) => at);
  return refusal(RULE, 'not-nearest-road', {}, { squares, allowed: true });
}

export const WITH_RIVER: Expansion = {
  id: 'covid-19/with-river',
  with: ['river-1', 'river-2'],
  cites: [RULE],
  adjust: {
    mayLay: (game, refused, placement) =>
      refused ??
      (placement.layout.id === COVID_TILE ? mustTakeNearestRoad(game, placement) : undefined),
  },
};
