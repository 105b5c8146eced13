import { featureOf, segmentById, type Segment } from '../../engine/board.ts';
import type { EventOf } from '../../engine/events.ts';
import { isCompleted } from '../../engine/features.ts';
import { moveFigure, onSegment } from '../../engine/figures.ts';
import { sameSquare, surrounds, type Square } from '../../engine/geometry.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import { locate, mayEnter, mayJoin, mayStandOn } from '../../engine/placing.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { spotOf } from '../../engine/spots.ts';
import { seatsFromActive, type Colour, type Figure, type Game } from '../../engine/state.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { mayorState } from './state.ts';

type Wagon = MoveOf<'wagon'>;

const NOT_SCORED = refusal(RULE.moveOn, 'wagon-not-scored');

export function noteScoredWagon(
  transaction: Transaction,
  { figure, figureId, cause, from }: EventOf<'figure-moved'>,
): void {
  if (figure !== 'wagon' || cause !== 'scored' || from.segment === undefined) return;
  const { at } = segmentById(transaction.state.board, from.segment);
  mayorState.update(transaction, {
    wagons: [...mayorState.of(transaction).wagons, { figure: figureId, at }],
  });
}

function isNear({ at }: Segment, start: Square): boolean {
  return sameSquare(at, start) || surrounds(at, start);
}

function waiting(game: Game): { figure: Figure; at: Square }[] {
  return mayorState
    .of(game)
    .wagons.map(({ figure, at }) => ({ figure: game.state.figures[figure] as Figure, at }));
}

/** Wagons move in seat order, so once one has, those of earlier seats have stayed at home. */
function hasLostItsTurn(game: Game, player: Colour): boolean {
  const seats = seatsFromActive(game.state);
  const { lastWagon } = mayorState.of(game);
  return lastWagon !== undefined && seats.indexOf(lastWagon) >= seats.indexOf(player);
}

export const MOVE_ON: MoveKind<Wagon> = {
  do: 'wagon',
  rule: RULE.moveOn,
  steps: ['after-scoring'],
  outOfTime: () => NOT_SCORED,
  by: (_game, { player }) => player,
  candidates: (game) =>
    waiting(game).flatMap(({ figure, at }) =>
      game.state.board.segments
        .filter((segment) => isNear(segment, at))
        .map((segment): Wagon => ({
          do: 'wagon',
          player: figure.owner,
          ...spotOf(game.state.board, segment),
        })),
    ),
  plan(game, move): Refusal | Effect {
    const wagon = waiting(game).find(({ figure }) => figure.owner === move.player);
    if (!wagon) return NOT_SCORED;
    if (hasLostItsTurn(game, move.player))
      return refusal(RULE.wagonOrder, 'wagon-too-late', { player: move.player });
    const segment = locate(game, move, RULE.moveOn);
    if (isRefusal(segment)) return segment;
    if (!isNear(segment, wagon.at))
      return refusal(RULE.moveOn, 'wagon-too-far', {}, { squares: [segment.at] });
    if (isCompleted(game, featureOf(game.state.board, segment.id)))
      return refusal(
        RULE.moveOn,
        'wagon-to-completed',
        { kind: segment.kind },
        { feature: segment.id },
      );
    const { figure } = wagon;
    const arrival = { figure, segment };
    return (
      mayStandOn(game, arrival) ??
      mayEnter(game, arrival) ??
      mayJoin(game, arrival) ??
      ((transaction): void => {
        mayorState.update(transaction, { lastWagon: figure.owner });
        moveFigure(transaction, figure, onSegment(segment.id), {
          cause: 'moved-on',
          rule: RULE.moveOn,
        });
      })
    );
  },
};
