import { segmentById, type SegmentId } from '../../engine/board.ts';
import type { EventOf } from '../../engine/events.ts';
import { aboutFigure, hasTrait } from '../../engine/figures.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import type { Cause } from '../../engine/names.ts';
import { ACTION_OVER, figureSpots, findFigure } from '../../engine/placing.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { award } from '../../engine/scoring.ts';
import type { Figure, Game } from '../../engine/state.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { dragonState } from './state.ts';

export function findCompanion(
  game: Game,
  move: Parameters<typeof findFigure>[1],
): Figure | Refusal {
  const figure = findFigure(game, move, RULE.moveFairy);
  if (isRefusal(figure) || hasTrait(game, figure, 'follower')) return figure;
  return refusal(
    RULE.moveFairy,
    'fairy-needs-follower',
    { figure: figure.kind },
    { figures: [figure.id] },
  );
}

export function join(transaction: Transaction, { id, place }: Figure): void {
  dragonState.update(transaction, { fairy: { segment: place.segment as SegmentId, figure: id } });
}

export const MOVE_FAIRY: MoveKind<MoveOf<'fairy'>> = {
  do: 'fairy',
  rule: RULE.moveFairy,
  steps: ['figure'],
  outOfTime: () => ACTION_OVER,
  isAction: true,
  candidates: (game) =>
    figureSpots(game)
      .filter(({ player }) => player === game.state.turn.player)
      .map(({ at, spot, figure }) => ({ do: 'fairy', at, spot, figure })),
  plan(game, move): Refusal | Effect {
    const figure = findCompanion(game, move);
    if (isRefusal(figure)) return figure;
    return (transaction): void => {
      join(transaction, figure);
      transaction.emit({
        type: 'fairy-moved',
        rule: RULE.moveFairy,
        ...aboutFigure(transaction.state, figure),
        segment: figure.place.segment,
      });
    };
  },
};

/** Pays the owner of the fairy's companion, if that is one of these figures. */
function payCompanionOwner(
  transaction: Transaction,
  among: readonly Figure[],
  each: number,
  cause: Cause,
  rule: string,
): void {
  const { fairy } = dragonState.of(transaction);
  const companion = among.find(({ id }) => id === fairy?.figure);
  if (!fairy || !companion) return;
  const items = [{ at: segmentById(transaction.state.board, fairy.segment).at }];
  award(transaction, companion.owner, [{ name: 'fairy', each, items }], { cause, rule });
}

export function payTurnPoint(transaction: Transaction): void {
  const { figures, turn } = transaction.state;
  payCompanionOwner(
    transaction,
    figures.filter(({ owner }) => owner === turn.player),
    1,
    'fairy-turn',
    RULE.fairyPoint,
  );
}

export function payBonus(transaction: Transaction, { figures }: EventOf<'feature-scored'>): void {
  payCompanionOwner(transaction, figures, 3, 'fairy-bonus', RULE.fairyBonus);
}

export function stayBehind(transaction: Transaction, { figureId }: EventOf<'figure-moved'>): void {
  const { fairy } = dragonState.of(transaction);
  if (fairy?.figure !== figureId) return;
  dragonState.update(transaction, { fairy: { segment: fairy.segment } });
  transaction.emit({
    type: 'fairy-left-alone',
    rule: RULE.fairyStays,
    at: segmentById(transaction.state.board, fairy.segment).at,
  });
}
