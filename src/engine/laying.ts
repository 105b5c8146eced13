import { RULE } from './base-game/names.ts';
import {
  featureOf,
  linkedSegments,
  openSquares,
  tileAt,
  withTile,
  type Board,
  type Feature,
  type LaidTile,
} from './board.ts';
import type { Why } from './events.ts';
import { tilesAround } from './features.ts';
import { figuresOnFeature } from './figures.ts';
import { beside, FACING_SIDE, ROTATIONS, SIDES } from './geometry.ts';
import type { MoveOf } from './moves.ts';
import { inOpening, nameTile } from './pile.ts';
import { ask, type Placement } from './questions.ts';
import { refusal, type Refusal } from './refusal.ts';
import type { Colour, Game } from './state.ts';
import { ANY_EDGE, turnTile, type TileLayout } from './tiles.ts';
import type { Transaction } from './transaction.ts';
import { enterStep } from './turn.ts';

/** The square is taken, or an edge differs from its neighbour's. */
export function clash(board: Board, { layout, at, rotation }: Placement): Refusal | undefined {
  if (tileAt(board, at)) return refusal(RULE.placeTile, 'square-taken', {}, { squares: [at] });
  const { edges } = turnTile(layout, rotation);
  for (const side of SIDES) {
    const other = tileAt(board, beside(at, side))?.layout.edges[FACING_SIDE[side]];
    if (other && other !== edges[side] && other !== ANY_EDGE && edges[side] !== ANY_EDGE)
      return refusal(
        RULE.match,
        'edges-differ',
        { kind: edges[side], other },
        { edge: { at, side } },
      );
  }
  return undefined;
}

/** Whether the base game lets the tile lie there, before any expansion has its say. */
export function mayFit(board: Board, placement: Placement): Refusal | undefined {
  const { at } = placement;
  const touches = SIDES.some((side) => tileAt(board, beside(at, side)));
  return (
    clash(board, placement) ??
    (touches ? undefined : refusal(RULE.touch, 'not-touching', {}, { squares: [at] }))
  );
}

export function mayLay(game: Game, placement: Placement): Refusal | undefined {
  return ask(game, 'mayLay', placement, mayFit(game.state.board, placement));
}

/** Each tile on each open square, each way round, whether or not it fits. */
export function allPlacements(board: Board, layouts: readonly TileLayout[]): Placement[] {
  const squares = openSquares(board);
  return layouts.flatMap((layout) =>
    squares.flatMap((at) => ROTATIONS.map((rotation) => ({ layout, at, rotation }))),
  );
}

export function placeMove({ layout, at, rotation }: Placement): MoveOf<'place'> {
  return { do: 'place', ...nameTile(layout), at, rotation };
}

/** The tile of this turn, once it is down. */
export function laidTile({ state }: Game): LaidTile | undefined {
  return state.turn.laid && tileAt(state.board, state.turn.laid);
}

/** Lays a tile that has been found to fit, and says which features it joins. */
export function layTile(
  transaction: Transaction,
  { layout, at, rotation }: Placement,
  why: Why & { player?: Colour },
): void {
  const before = transaction.state;
  const opening = inOpening(transaction);
  const board = withTile(before.board, layout, at, rotation);
  transaction.update({ board });
  transaction.emit({
    type: 'tile-laid',
    player: before.turn.player,
    tile: layout.id,
    at,
    opening,
    ...why,
  });

  const joined = new Map<Feature, Set<Feature>>();
  for (const segment of (board.tiles.at(-1) as LaidTile).segments) {
    const feature = featureOf(board, segment.id);
    const parts = joined.get(feature) ?? new Set();
    for (const { id } of linkedSegments(before.board, segment))
      parts.add(featureOf(before.board, id));
    joined.set(feature, parts);
  }
  for (const [{ id, kind }, parts] of joined) {
    if (parts.size < 2) continue;
    const claimed = [...parts].filter((part) => figuresOnFeature(before, part).length > 0);
    transaction.emit({
      type: 'features-joined',
      rule: RULE.join,
      kind,
      segment: id,
      quiet: claimed.length < 2,
    });
  }
}

/** Lays the tile of the turn, notes what it completes, and goes on to what it causes. */
export function layTurnTile(transaction: Transaction, placement: Placement, why: Why): void {
  const before = transaction.state.board;
  transaction.updateTurn({ laid: placement.at });
  layTile(transaction, placement, why);
  const { board } = transaction.state;
  const isComplete = (on: Board, feature: Feature | undefined): boolean =>
    Boolean(feature && transaction.rules.features.get(feature.kind)?.isComplete(on, feature));

  const completed = new Set<number>();
  for (const tile of [board.tiles.at(-1) as LaidTile, ...tilesAround(board, placement.at)])
    for (const { id } of tile.segments)
      if (isComplete(board, board.features[id]) && !isComplete(before, before.features[id]))
        completed.add(featureOf(board, id).id);
  transaction.run(() => transaction.updateTurn({ completed: [...completed] }));
  enterStep(transaction, 'tile-effects');
}
