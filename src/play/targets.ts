/** What a tool can point at, and the move that pointing there makes, legal or not. */
import { featureOf, openSquares, type Segment } from '../engine/board.ts';
import { figuresWhere, segmentUnder } from '../engine/figures.ts';
import { firstRotation, sameSquare, type Rotation, type Square } from '../engine/geometry.ts';
import { DEFAULT_FIGURE } from '../engine/placing.ts';
import { findSegment, spotOf } from '../engine/spots.ts';
import type { Figure, Game } from '../engine/state.ts';
import type { MoveFields, Tool } from './choices.ts';

/** A square; with a `spot`, a part of its tile; with a `figure` too, someone who stands there. */
export interface Target {
  readonly at: Square;
  readonly spot?: string;
  readonly figure?: string;
  readonly player?: string;
  /** What lies there is to be moved. */
  readonly lifts?: true;
}

export function targetKey({ at, spot, figure, player }: Target): string {
  return [at, spot, figure, player].filter(Boolean).join(' ');
}

export function segmentOf({ state }: Game, { at, spot }: Target): Segment | undefined {
  return spot ? findSegment(state.board, { at, spot }) : undefined;
}

export function figureOf(game: Game, target: Target): Figure | undefined {
  if (!target.figure && !target.player) return undefined;
  const { figure = DEFAULT_FIGURE, player = game.state.turn.player } = target;
  const segment = segmentOf(game, target);
  return figuresWhere(game.state, ({ id }) => id === segment?.id).find(
    ({ kind, owner }) => kind === figure && owner === player,
  );
}

export function targetOfFigure({ state }: Game, figure: Figure): Target | undefined {
  const segment = segmentUnder(state, figure);
  return segment && { ...spotOf(state.board, segment), figure: figure.kind, player: figure.owner };
}

function sourceOf({ from, figure }: MoveFields): Target | undefined {
  return from && { ...from, figure, lifts: true };
}

function destinationOf(game: Game, tool: Tool, move: MoveFields): Target {
  const { at = game.state.turn.laid as Square, spot, figure, player } = move;
  return move.from || tool.figure ? { at, spot } : { at, spot, figure, player };
}

/** Whether the reader has yet to choose what the tool moves. */
export function needsSource(tool: Tool, from: Target | undefined): boolean {
  return Boolean(tool.sample.from) && !from;
}

function movesFrom(tool: Tool, from: Target | undefined): readonly MoveFields[] {
  const key = from && targetKey(from);
  return tool.moves.filter((move) => !move.from || targetKey(sourceOf(move) as Target) === key);
}

function distinct(targets: readonly Target[]): Target[] {
  return [...new Map(targets.map((target) => [targetKey(target), target])).values()];
}

export function legalTargets(game: Game, tool: Tool, from?: Target): Target[] {
  return distinct(
    needsSource(tool, from)
      ? tool.moves.flatMap((move) => sourceOf(move) ?? [])
      : movesFrom(tool, from).map((move) => destinationOf(game, tool, move)),
  );
}

/** Everything of the sort that the tool points at, for a keyboard to try. */
export function allTargets(game: Game, tool: Tool, from?: Target): Target[] {
  const { board, figures } = game.state;
  const legal = legalTargets(game, tool, from);
  const sort = needsSource(tool, from) ? sourceOf(tool.sample) : (legal[0] ?? tool.sample);
  const squares = tool.sample.tile ? openSquares(board) : board.tiles.map(({ at }) => at);
  const others: Target[] =
    sort?.spot === undefined
      ? squares.map((at) => ({ at }))
      : legal[0] && figureOf(game, legal[0])
        ? figures.flatMap((figure) => targetOfFigure(game, figure) ?? [])
        : board.segments.map((segment) => spotOf(board, segment));
  return distinct([...legal, ...others.map((other) => match(game, legal, other) ?? other)]);
}

/** The target that a touch means. A touch on a spot or a figure also matches its whole square. */
function match(game: Game, targets: readonly Target[], touched: Target): Target | undefined {
  const key = targetKey(touched);
  const isMeant = (target: Target): boolean => {
    if (!sameSquare(target.at, touched.at)) return false;
    if (target.spot === undefined) return true;
    if (target.spot !== touched.spot) return false;
    const [wanted, actual] = [figureOf(game, target), figureOf(game, touched)];
    return !wanted || !actual || wanted === actual;
  };
  return targets.find((target) => targetKey(target) === key) ?? targets.find(isMeant);
}

/** Touching any part of a feature is enough to lift a token from it. */
export function matchSource(game: Game, tool: Tool, touched: Target): Target | undefined {
  const featureAt = (target: Target): unknown => {
    const segment = segmentOf(game, target);
    return segment && featureOf(game.state.board, segment.id);
  };
  const [sources, feature] = [legalTargets(game, tool), featureAt(touched)];
  return (
    match(game, sources, touched) ??
    sources.find((source) => feature && !source.figure && featureAt(source) === feature)
  );
}

/** The legal move that points there, or else the illegal one, for the engine to explain. */
export function moveAt(game: Game, tool: Tool, touched: Target, from?: Target): MoveFields {
  const { sample } = tool;
  const meant = match(game, legalTargets(game, tool, from), touched);
  const legal = movesFrom(tool, from).find(
    (move) => meant && targetKey(destinationOf(game, tool, move)) === targetKey(meant),
  );
  if (legal) return legal;

  const picksFigure = Boolean(figureOf(game, destinationOf(game, tool, sample)));
  const figure = (picksFigure ? touched : from)?.figure;
  const spotLike = (model: { spot?: string }, { spot }: Target): { spot?: string } =>
    model.spot === undefined ? {} : { spot: spot ?? model.spot };
  return {
    ...sample,
    at: touched.at,
    ...spotLike(sample, touched),
    ...(from && sample.from && { from: { at: from.at, ...spotLike(sample.from, from) } }),
    ...(sample.figure && figure && { figure }),
    ...(sample.player && picksFigure && touched.player && { player: touched.player }),
  };
}

/** The first way round that fits the square, from `rotation` on; or else `rotation` itself. */
export function turnedToFit(tool: Tool, at: Square, rotation: Rotation): Rotation {
  const fits = (turned: Rotation): boolean =>
    tool.moves.some(
      (move) => move.at && sameSquare(move.at, at) && (move.rotation ?? 0) === turned,
    );
  return firstRotation(rotation, fits);
}
