import { ONE_TILE_A_TURN } from '../../engine/base-game/tile-moves.ts';
import { openSquares, tileAt, type Board } from '../../engine/board.ts';
import { beside, SIDES, type Square } from '../../engine/geometry.ts';
import { layTurnTile } from '../../engine/laying.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import { canDraw } from '../../engine/pile.ts';
import type { NextTurn } from '../../engine/questions.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import { seatsFromActive, type Colour, type Game } from '../../engine/state.ts';
import type { TileLayout } from '../../engine/tiles.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { mayorState } from './state.ts';
import { ABBEY } from './tiles.ts';

function hasAbbey(game: Game, player: Colour): boolean {
  return !mayorState.of(game).abbeysLaid.includes(player);
}

function isHole(board: Board, at: Square): boolean {
  return !tileAt(board, at) && SIDES.every((side) => tileAt(board, beside(at, side)));
}

function holes(board: Board): Square[] {
  return openSquares(board).filter((at) => isHole(board, at));
}

export const LAY_ABBEY: MoveKind<MoveOf<'place'>> = {
  do: 'place',
  rule: RULE.abbey,
  steps: ['tile'],
  outOfTime: () => ONE_TILE_A_TURN,
  claims: (_game, { tile }) => tile === ABBEY,
  candidates: ({ state }) =>
    holes(state.board).map((at) => ({ do: 'place', tile: ABBEY, at, rotation: 0 })),
  plan(game, { at }): Refusal | Effect {
    const { player } = game.state.turn;
    if (!hasAbbey(game, player)) return refusal(RULE.abbey, 'abbey-already-laid', { player });
    if (!isHole(game.state.board, at))
      return refusal(RULE.abbey, 'abbey-needs-hole', {}, { squares: [at] });
    return (transaction): void => {
      mayorState.update(transaction, {
        abbeysLaid: [...mayorState.of(transaction).abbeysLaid, player],
      });
      const layout = transaction.rules.tiles.get(ABBEY) as TileLayout;
      layTurnTile(transaction, { layout, at, rotation: 0 }, { cause: 'abbey', rule: RULE.abbey });
    };
  },
};

/**
 * The next player who can still lay an abbey. An abbey never makes a new hole, so one round is
 * enough.
 */
export function nextInLastRound(game: Game): NextTurn | undefined {
  if (holes(game.state.board).length === 0) return undefined;
  const [active, ...others] = seatsFromActive(game.state) as [Colour, ...Colour[]];
  const player = [...others, active].find(
    (each) => hasAbbey(game, each) && !mayorState.of(game).lastRound.includes(each),
  );
  return player && { player };
}

export function beginLastRoundTurn(transaction: Transaction): void {
  if (canDraw(transaction)) return;
  const { player } = transaction.state.turn;
  mayorState.update(transaction, { lastRound: [...mayorState.of(transaction).lastRound, player] });
  transaction.emit({ type: 'last-round', rule: RULE.lastRound, player });
}
