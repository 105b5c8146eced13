import { segmentById, tileAt } from '../../engine/board.ts';
import { figuresOnTile, HAND, hasTrait, moveFigure } from '../../engine/figures.ts';
import { beside, sameSquare, shareAnEdge, SIDES, type Square } from '../../engine/geometry.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import type { Arrival } from '../../engine/questions.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import { seatsFromActive, type Colour, type Figure, type Game } from '../../engine/state.ts';
import type { TileLayout } from '../../engine/tiles.ts';
import type { Play } from '../../engine/transaction.ts';
import { RULE } from './rule-ids.ts';
import { realm } from './state.ts';

const STEPS = 6;
const NOT_FLYING = refusal(RULE.flight, 'dragon-not-flying');

export function preyOn(game: Game, at: Square): Figure[] {
  return figuresOnTile(game.state, at).filter((figure) => !hasTrait(game, figure, 'building'));
}

export function summon(play: Play): void {
  const tile = laidTile(play);
  if (!tile?.layout.marks.includes('volcano')) return;
  realm.update(play, { dragon: tile.at });
  play.emit({ type: 'dragon-summoned', rule: RULE.volcano, at: tile.at });
}

export function setAside(game: Game, { marks }: TileLayout): Refusal | undefined {
  return marks.includes('dragon') && !realm.of(game).dragon
    ? refusal(RULE.setAside, 'no-volcano-yet')
    : undefined;
}

export function dragonBars(game: Game, { figure, segment }: Arrival): Refusal | undefined {
  const { dragon } = realm.of(game);
  if (!dragon || !sameSquare(dragon, segment.at) || hasTrait(game, figure, 'building'))
    return undefined;
  return refusal(RULE.dragonBars, 'dragon-on-tile', {}, { squares: [dragon] });
}

export function takeOff(play: Play): void {
  const { dragon } = realm.of(play);
  if (!dragon || !laidTile(play)?.layout.marks.includes('dragon')) return;
  realm.update(play, { flight: [dragon] });
  play.emit({ type: 'flight-begun', rule: RULE.flight, at: dragon });
  landIfDone(play, dragon);
}

function landIfDone(play: Play, at: Square): void {
  const isOver = (realm.of(play).flight?.length ?? 0) > STEPS;
  if (!isOver && SIDES.some((side) => !checkStep(play, beside(at, side)))) return;
  realm.update(play, { flight: undefined });
  if (!isOver) play.emit({ type: 'flight-cut-short', rule: RULE.compulsory, at });
}

function checkStep(game: Game, at: Square): Refusal | undefined {
  const { board } = game.state;
  const { dragon, flight, fairy } = realm.of(game);
  const refuse = (reason: string): Refusal =>
    refusal(RULE.step, reason, { x: at[0], y: at[1] }, { squares: [at] });
  if (!dragon || !flight) return NOT_FLYING;
  if (!tileAt(board, at)) return refuse('no-tile-there');
  if (flight.some((square) => sameSquare(square, at))) return refuse('dragon-has-been-there');
  if (!shareAnEdge(dragon, at)) return refuse('dragon-too-far');
  return fairy && sameSquare(segmentById(board, fairy.segment).at, at)
    ? refuse('fairy-bars-dragon')
    : undefined;
}

function whoSteers(game: Game): Colour {
  const seats = seatsFromActive(game.state);
  return seats[((realm.of(game).flight?.length ?? 1) - 1) % seats.length] as Colour;
}

export function mustFly(game: Game): Refusal | undefined {
  return (
    realm.of(game).flight && refusal(RULE.compulsory, 'dragon-first', { player: whoSteers(game) })
  );
}

export const STEP: MoveKind<MoveOf<'dragon'>> = {
  do: 'dragon',
  rule: RULE.flight,
  steps: ['before-scoring'],
  outOfTime: () => NOT_FLYING,
  by: whoSteers,
  candidates(game): MoveOf<'dragon'>[] {
    const { dragon } = realm.of(game);
    return dragon ? SIDES.map((side) => ({ do: 'dragon', at: beside(dragon, side) })) : [];
  },
  plan: (game, { at }): Refusal | Effect =>
    checkStep(game, at) ??
    ((play): void => {
      const { flight = [] } = realm.of(play);
      const player = whoSteers(play);
      realm.update(play, { dragon: at, flight: [...flight, at] });
      play.emit({ type: 'dragon-stepped', rule: RULE.step, player, at, number: flight.length });
      for (const figure of preyOn(play, at))
        moveFigure(play, figure, HAND, { cause: 'eaten', rule: RULE.eats });
      landIfDone(play, at);
    }),
};
