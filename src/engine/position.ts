import { RULE } from './base-game/rule-ids.ts';
import { featureOf, tileAt, withTile, type LaidTile, type Segment } from './board.ts';
import { BOX, figuresWhere, onSegment, segmentUnder, setPlace } from './figures.ts';
import { beside, SIDES } from './geometry.ts';
import { clash } from './laying.ts';
import type { Moves } from './moves.ts';
import { findInPile } from './pile.ts';
import { DEFAULT_FIGURE, locate, mayStandOn, takeFromHand } from './placing.ts';
import { firstRefused, isRefusal, refusal, type Refusal } from './refusal.ts';
import type { Spot } from './spots.ts';
import type { Colour } from './state.ts';
import type { Play } from './transaction.ts';

interface OwnedFigure {
  readonly player: Colour;
  readonly figure?: string;
}

/** A start between two turns. An expansion adds its own key by declaration merging. */
export interface Position {
  readonly tiles: readonly Moves['place'][];
  /** In the order in which they came on the board. */
  readonly figures?: readonly (OwnedFigure & Spot)[];
  /** Figures that have left the game for good. */
  readonly lost?: readonly OwnedFigure[];
  readonly scores?: Readonly<Partial<Record<Colour, number>>>;
  readonly turn?: Colour;
  /**
   * Only a corner of a real table, caught at any moment: its tiles need not hang together, what
   * caused its tokens may lie elsewhere, and a completed feature may still await its scoring.
   */
  readonly excerpt?: boolean;
}

/** Lays out a position on an empty board, or says which entry is impossible. */
export function layOut(play: Play, position: Position): Refusal | undefined {
  const refused =
    firstRefused('tiles', position.tiles, (tile) => addTile(play, tile)) ??
    (position.excerpt ? undefined : checkConnected(play)) ??
    firstRefused('figures', position.figures, (figure) => addFigure(play, figure, position)) ??
    firstRefused('lost', position.lost, (figure) => loseFigure(play, figure)) ??
    setScoresAndTurn(play, position);
  if (refused) return refused;
  for (const part of play.rules.parts) {
    const own = part.readPosition?.(play, position);
    if (own) return { ...own, path: [part.id, ...(own.path ?? [])] };
  }
  // Last, since what a figure stands on may be an expansion's doing.
  const standing = figuresWhere(play.state, () => true).slice(0, position.figures?.length ?? 0);
  return firstRefused('figures', standing, (figure) =>
    mayStandOn(play, { figure, segment: segmentUnder(play.state, figure) as Segment }),
  );
}

function addTile(play: Play, entry: Moves['place']): Refusal | undefined {
  const { at, rotation = 0 } = entry;
  const { board } = play.state;
  const layout = findInPile(play, entry);
  if (isRefusal(layout)) return layout;
  const refused = clash(board, { layout, at, rotation });
  if (!refused) play.update({ board: withTile(board, layout, at, rotation) });
  return refused;
}

function checkConnected({ state: { board } }: Play): Refusal | undefined {
  const reached = new Set<LaidTile>(board.tiles.slice(0, 1));
  for (const { at } of reached)
    for (const side of SIDES) {
      const neighbour = tileAt(board, beside(at, side));
      if (neighbour) reached.add(neighbour);
    }
  return firstRefused('tiles', board.tiles, (tile) =>
    reached.has(tile) ? undefined : refusal(RULE.touch, 'not-touching', {}, { squares: [tile.at] }),
  );
}

function addFigure(play: Play, entry: OwnedFigure & Spot, position: Position): Refusal | undefined {
  const figure =
    checkSeated(play, entry.player) ??
    takeFromHand(play, entry.player, entry.figure ?? DEFAULT_FIGURE);
  if (isRefusal(figure)) return figure;
  const segment = locate(play, entry, RULE.placeMeeple);
  if (isRefusal(segment)) return segment;
  const { board, turn } = play.state;
  const feature = featureOf(board, segment.id);
  if (play.rules.features.get(segment.kind)?.isComplete(board, feature)) {
    if (!position.excerpt)
      return refusal(
        RULE.goHome,
        'figure-on-completed',
        { kind: segment.kind },
        { feature: segment.id },
      );
    // The turn in which it was completed is then still under way.
    const completed = [...new Set([...turn.completed, feature.id])];
    play.updateTurn({
      step: 'before-scoring',
      begun: true,
      laid: board.tiles.at(-1)?.at,
      completed,
    });
  }
  setPlace(play, figure.id, onSegment(segment.id));
  return undefined;
}

function loseFigure(play: Play, entry: OwnedFigure): Refusal | undefined {
  const figure =
    checkSeated(play, entry.player) ??
    takeFromHand(play, entry.player, entry.figure ?? DEFAULT_FIGURE);
  if (isRefusal(figure)) return figure;
  setPlace(play, figure.id, BOX);
  return undefined;
}

function setScoresAndTurn(play: Play, { scores = {}, turn }: Position): Refusal | undefined {
  for (const player of Object.keys(scores) as Colour[]) {
    const absent = checkSeated(play, player);
    if (absent) return { ...absent, path: ['scores', player] };
  }
  play.update({ scores: { ...play.state.scores, ...scores } });
  if (!turn) return undefined;
  play.updateTurn({ player: turn });
  const absent = checkSeated(play, turn);
  return absent && { ...absent, path: ['turn'] };
}

export function checkSeated({ state }: Play, player: Colour): Refusal | undefined {
  return state.players.includes(player)
    ? undefined
    : refusal(RULE.meeples, 'player-not-in-game', { player });
}
