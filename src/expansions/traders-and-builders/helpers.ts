/** The builder and the pig, which help a follower and cannot stay without one. */
import { featureOf, type Feature, type SegmentId } from '../../engine/board.ts';
import type { FigureKind } from '../../engine/expansion.ts';
import {
  figuresOnFeature,
  figuresWhere,
  hasTrait,
  kindOfFigure,
  moveFigure,
  SUPPLY,
} from '../../engine/figures.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Arrival } from '../../engine/questions.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import type { Colour, Figure, Game } from '../../engine/state.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { tradersState } from './state.ts';

const HELPER = { count: 1, traits: ['living', 'helper'], strength: 0 } as const;

export const HELPERS: readonly FigureKind[] = [
  { ...HELPER, id: 'builder', standsOn: ['road', 'city'], rule: RULE.builder },
  { ...HELPER, id: 'pig', standsOn: ['field'], rule: RULE.pig },
];

export function hasFigureOn(
  game: Game,
  feature: Feature,
  player: Colour | undefined,
  kind: string,
): boolean {
  return figuresOnFeature(game.state, feature).some(
    (figure) => figure.owner === player && figure.kind === kind,
  );
}

function hasFollowerOn(game: Game, segment: SegmentId, player: Colour): boolean {
  return figuresOnFeature(game.state, featureOf(game.state.board, segment)).some(
    (figure) => figure.owner === player && hasTrait(game, figure, 'follower'),
  );
}

export function needsFollower(game: Game, { figure, segment }: Arrival): Refusal | undefined {
  if (hasFollowerOn(game, segment.id, figure.owner)) return undefined;
  const values = { player: figure.owner, figure: figure.kind, kind: segment.kind };
  return refusal(kindOfFigure(game, figure).rule, 'helper-needs-follower', values, {
    feature: segment.id,
  });
}

export function helpersLeftAlone(game: Game): Figure[] {
  return figuresWhere(game.state, () => true).filter(
    (figure) =>
      hasTrait(game, figure, 'helper') &&
      !hasFollowerOn(game, figure.place.segment as SegmentId, figure.owner),
  );
}

export function sendLoneHelpersHome(transaction: Transaction): void {
  for (const figure of helpersLeftAlone(transaction))
    moveFigure(transaction, figure, SUPPLY, { cause: 'alone', rule: RULE.alone });
}

/** Decided as the tile is laid, so that losing the builder later in the turn does not cancel it. */
export function earnSecondTile(transaction: Transaction): void {
  const { board, turn } = transaction.state;
  if (tradersState.of(transaction).secondTile !== 'none') return;
  const extended = laidTile(transaction)?.segments.find(({ id }) =>
    hasFigureOn(transaction, featureOf(board, id), turn.player, 'builder'),
  );
  if (!extended) return;
  tradersState.update(transaction, { secondTile: 'earned' });
  transaction.emit({
    type: 'second-tile-earned',
    rule: RULE.earn,
    player: turn.player,
    kind: extended.kind,
    segment: extended.id,
  });
}

export function beginSecondTile(transaction: Transaction): void {
  if (tradersState.of(transaction).secondTile !== 'earned') return;
  tradersState.update(transaction, { secondTile: 'playing' });
  transaction.emit({
    type: 'second-tile-begun',
    rule: RULE.secondTile,
    player: transaction.state.turn.player,
  });
}
