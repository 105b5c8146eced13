import { segmentById, tileAt } from '../../engine/board.ts';
import { figuresOnTile, hasTrait, moveFigure, SUPPLY } from '../../engine/figures.ts';
import { beside, sameSquare, shareAnEdge, SIDES, type Square } from '../../engine/geometry.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import type { Reason } from '../../engine/names.ts';
import type { Arrival } from '../../engine/questions.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import { seatsFromActive, type Colour, type Figure, type Game } from '../../engine/state.ts';
import type { TileLayout } from '../../engine/tiles.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { dragonState } from './state.ts';

const STEPS = 6;
const NOT_FLYING = refusal(RULE.flight, 'dragon-not-flying');

export function preyOn(game: Game, at: Square): Figure[] {
  return figuresOnTile(game.state, at).filter((figure) => !hasTrait(game, figure, 'building'));
}

export function summon(transaction: Transaction): void {
  const tile = laidTile(transaction);
  if (!tile?.layout.marks.includes('volcano')) return;
  dragonState.update(transaction, { dragon: tile.at });
  transaction.emit({ type: 'dragon-summoned', rule: RULE.volcano, at: tile.at });
}

export function setAside(game: Game, { marks }: TileLayout): Refusal | undefined {
  return marks.includes('dragon') && !dragonState.of(game).dragon
    ? refusal(RULE.setAside, 'no-volcano-yet')
    : undefined;
}

export function dragonBars(game: Game, { figure, segment }: Arrival): Refusal | undefined {
  const { dragon } = dragonState.of(game);
  if (!dragon || !sameSquare(dragon, segment.at) || hasTrait(game, figure, 'building'))
    return undefined;
  return refusal(RULE.dragonBars, 'dragon-on-tile', {}, { squares: [dragon] });
}

export function takeOff(transaction: Transaction): void {
  const { dragon } = dragonState.of(transaction);
  if (!dragon || !laidTile(transaction)?.layout.marks.includes('dragon')) return;
  dragonState.update(transaction, { flight: [dragon] });
  transaction.emit({ type: 'flight-begun', rule: RULE.flight, at: dragon });
  landIfDone(transaction, dragon);
}

function landIfDone(transaction: Transaction, at: Square): void {
  const isOver = (dragonState.of(transaction).flight?.length ?? 0) > STEPS;
  if (!isOver && SIDES.some((side) => !checkStep(transaction, beside(at, side)))) return;
  dragonState.update(transaction, { flight: undefined });
  if (!isOver) transaction.emit({ type: 'flight-cut-short', rule: RULE.compulsory, at });
}

function checkStep(game: Game, at: Square): Refusal | undefined {
  const { board } = game.state;
  const { dragon, flight, fairy } = dragonState.of(game);
  const refuse = (reason: Reason): Refusal =>
    refusal(RULE.step, reason, { x: at[0], y: at[1] }, { squares: [at] });
  if (!dragon || !flight) return NOT_FLYING;
  if (!tileAt(board, at)) return refuse('no-tile-there');
  if (flight.some((square) => sameSquare(square, at))) return refuse('dragon-has-been-there');
  if (!shareAnEdge(dragon, at)) return refuse('dragon-too-far');
  return fairy && sameSquare(segmentById(board, fairy.segment).at, at)
    ? refuse('fairy-bars-dragon')
    : undefined;
}

function whoMovesDragon(game: Game): Colour {
  const seats = seatsFromActive(game.state);
  return seats[((dragonState.of(game).flight?.length ?? 1) - 1) % seats.length] as Colour;
}

export function mustFly(game: Game): Refusal | undefined {
  return (
    dragonState.of(game).flight &&
    refusal(RULE.compulsory, 'dragon-first', { player: whoMovesDragon(game) })
  );
}

export const STEP: MoveKind<MoveOf<'dragon'>> = {
  do: 'dragon',
  rule: RULE.flight,
  steps: ['before-scoring'],
  outOfTime: () => NOT_FLYING,
  by: whoMovesDragon,
  candidates(game): MoveOf<'dragon'>[] {
    const { dragon } = dragonState.of(game);
    return dragon ? SIDES.map((side) => ({ do: 'dragon', at: beside(dragon, side) })) : [];
  },
  plan: (game, { at }): Refusal | Effect =>
    checkStep(game, at) ??
    ((transaction): void => {
      const { flight = [] } = dragonState.of(transaction);
      const player = whoMovesDragon(transaction);
      dragonState.update(transaction, { dragon: at, flight: [...flight, at] });
      transaction.emit({
        type: 'dragon-stepped',
        rule: RULE.step,
        player,
        at,
        number: flight.length,
      });
      for (const figure of preyOn(transaction, at))
        moveFigure(transaction, figure, SUPPLY, { cause: 'eaten', rule: RULE.eats });
      landIfDone(transaction, at);
    }),
};
