import { tileAt, type LaidTile } from '../../engine/board.ts';
import { allPlacements, layTile, mayLay, placeMove } from '../../engine/laying.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import { copiesLeft, inOpening } from '../../engine/pile.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import type { Colour, Game } from '../../engine/state.ts';
import type { TileLayout } from '../../engine/tiles.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { testNewcomers } from './infection-tests.ts';
import { RULE } from './names.ts';
import { putToken } from './spread.ts';
import { COVID_TILE, COVID_TILES } from './tiles.ts';

export const ADVANCED = 'covid-19/advanced';
const LAYOUT = COVID_TILES[0] as TileLayout;
const COVID_TILE_FIRST = refusal(RULE.advanced, 'covid-tile-first');

export function breakOut(transaction: Transaction, tile: LaidTile): void {
  for (const segment of tile.segments.filter(({ marks }) => marks.includes('covid')))
    putToken(transaction, segment, { cause: 'outbreak', rule: RULE.outbreak });
  testNewcomers(transaction, 'joined');
}

/** In the advanced variant the tile goes down as soon as the opening is over. */
export function mustLayCovidTile(game: Game): Refusal | undefined {
  const due =
    game.state.variants.includes(ADVANCED) && copiesLeft(game, LAYOUT) > 0 && !inOpening(game);
  return due ? COVID_TILE_FIRST : undefined;
}

function whoLays({ state: { turn } }: Game): Colour {
  return turn.previous ?? turn.player;
}

export const LAY_COVID_TILE: MoveKind<MoveOf<'place'>> = {
  do: 'place',
  rule: RULE.advanced,
  variant: ADVANCED,
  steps: ['between-turns'],
  outOfTime: () => COVID_TILE_FIRST,
  claims: (game) => game.state.turn.step === 'between-turns' && Boolean(mustLayCovidTile(game)),
  by: whoLays,
  candidates: (game) => allPlacements(game.state.board, [LAYOUT]).map(placeMove),
  plan(game, { tile, at, rotation = 0 }): Refusal | Effect {
    if (tile !== COVID_TILE) return COVID_TILE_FIRST;
    const placement = { layout: LAYOUT, at, rotation };
    return (
      mayLay(game, placement) ??
      ((transaction): void => {
        layTile(transaction, placement, {
          cause: 'covid-set-up',
          rule: RULE.advanced,
          player: whoLays(transaction),
        });
        breakOut(transaction, tileAt(transaction.state.board, at) as LaidTile);
      })
    );
  },
};
