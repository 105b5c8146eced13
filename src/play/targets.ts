/** What a tool can point at, and the move that pointing there makes, legal or not. */
import { featureOf, openSquares, type Segment } from '../engine/board.ts';
import { figuresWhere, segmentUnder } from '../engine/figures.ts';
import { firstRotation, sameSquare, type Rotation, type Square } from '../engine/geometry.ts';
import type { MoveFields, Pointer } from '../engine/inputs.ts';
import { DEFAULT_FIGURE } from '../engine/placing.ts';
import { findSegment, spotOf } from '../engine/spots.ts';
import type { Colour, Figure, Game } from '../engine/state.ts';
import type { AnyMove, Tool } from './choices.ts';

/** A square; with a `spot`, a part of its tile; with a `figure` too, someone who stands there. */
export interface Target {
  readonly at: Square;
  readonly spot?: string;
  readonly figure?: string;
  readonly player?: Colour;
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

/** As much of a target as this kind of pointer names. */
function pointedAt(pointer: Pointer | undefined, { at, spot, figure, player }: Target): Target {
  if (pointer === 'figure') return { at, spot, figure, player };
  return pointer === 'spot' ? { at, spot } : { at };
}

function sourceOf({ inputs }: Tool, { from, figure }: MoveFields): Target | undefined {
  return from && { ...pointedAt(inputs.from, { ...from, figure }), lifts: true };
}

function destinationOf(game: Game, { inputs }: Tool, move: MoveFields): Target {
  return pointedAt(inputs.to, { ...move, at: move.at ?? game.state.turn.laid ?? [0, 0] });
}

/** Whether the reader has yet to choose what the tool moves. */
export function needsSource(tool: Tool, from: Target | undefined): boolean {
  return Boolean(tool.sample.from) && !from;
}

function movesFrom(tool: Tool, from: Target | undefined): readonly AnyMove[] {
  const key = from && targetKey(from);
  return tool.moves.filter((move) => {
    const source = sourceOf(tool, move);
    return !source || targetKey(source) === key;
  });
}

export function distinct(targets: readonly Target[]): Target[] {
  return [...new Map(targets.map((target) => [targetKey(target), target])).values()];
}

export function legalTargets(game: Game, tool: Tool, from?: Target): Target[] {
  if (!tool.inputs.to) return [];
  return distinct(
    needsSource(tool, from)
      ? tool.moves.flatMap((move) => sourceOf(tool, move) ?? [])
      : movesFrom(tool, from).map((move) => destinationOf(game, tool, move)),
  );
}

/** Everything of the sort that the tool points at, for a keyboard to try. */
export function allTargets(game: Game, tool: Tool, from?: Target): Target[] {
  const { board, figures } = game.state;
  const legal = legalTargets(game, tool, from);
  const pointer = needsSource(tool, from) ? tool.inputs.from : tool.inputs.to;
  if (!pointer) return [];
  const squares = tool.inputs.tile ? openSquares(board) : board.tiles.map(({ at }) => at);
  const others: Target[] = {
    square: () => squares.map((at) => ({ at })),
    spot: () => board.segments.map((segment) => spotOf(board, segment)),
    figure: () => figures.flatMap((figure) => targetOfFigure(game, figure) ?? []),
  }[pointer]();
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

/** The legal moves that point there. Several differ in their `sides` or their `choice`. */
export function movesAt(game: Game, tool: Tool, touched: Target, from?: Target): AnyMove[] {
  const meant = match(game, legalTargets(game, tool, from), touched);
  return movesFrom(tool, from).filter(
    (move) => meant && targetKey(destinationOf(game, tool, move)) === targetKey(meant),
  );
}

/** The move that would point there, legal or not, for the engine to judge. */
export function tryAt({ inputs, sample }: Tool, touched: Target, from?: Target): AnyMove {
  const { at, spot = sample.spot, figure = sample.figure, player = sample.player } = touched;
  const source = from && {
    from: {
      at: from.at,
      ...(inputs.from !== 'square' && { spot: from.spot ?? sample.from?.spot }),
    },
    ...(inputs.from === 'figure' && { figure: from.figure ?? sample.figure }),
  };
  return withFields(sample, {
    at,
    ...(inputs.to !== 'square' && { spot }),
    ...(inputs.to === 'figure' && { figure, ...(sample.player && { player }) }),
    ...source,
  });
}

export function withFields<M extends AnyMove>(move: M, fields: Omit<MoveFields, 'do'>): M {
  return { ...move, ...fields };
}

/** The first way round that fits the square, from `rotation` on; or else `rotation` itself. */
export function turnedToFit(tool: Tool, at: Square, rotation: Rotation): Rotation {
  const fits = (turned: Rotation): boolean =>
    tool.moves.some(
      (move) => move.at && sameSquare(move.at, at) && (move.rotation ?? 0) === turned,
    );
  return firstRotation(rotation, fits);
}
