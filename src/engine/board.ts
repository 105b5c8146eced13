import {
  beside,
  FACING_HALF,
  FACING_SIDE,
  SIDES,
  sideOfHalf,
  type Rotation,
  type Side,
  type Square,
} from './geometry.ts';
import type { SegmentLayout, TurnedTile } from './tiles.ts';

/** A segment's place in `Board.segments`. It never changes, so figures and tokens hold on to it. */
export type SegmentId = number;

export interface Segment extends SegmentLayout {
  readonly id: SegmentId;
  readonly at: Square;
  /** Its place among its tile's segments. Those that a rule has added come after the printed ones. */
  readonly index: number;
}

export interface LaidTile {
  readonly layout: TurnedTile;
  readonly at: Square;
  readonly rotation: Rotation;
  readonly segments: readonly Segment[];
}

/** A whole city, road or field. Features join and split, so an `id` holds only until the board changes. */
export interface Feature {
  readonly id: number;
  readonly kind: string;
  readonly segments: readonly Segment[];
}

export type Link = readonly [SegmentId, SegmentId];

export interface Board {
  /** In the order in which they were laid. */
  readonly tiles: readonly LaidTile[];
  readonly segments: readonly Segment[];
  /** The links that rules have made. Segments that meet across an edge are linked without one. */
  readonly links: readonly Link[];
  /** The feature of each segment, by segment id: all that is linked to it, however far. */
  readonly features: readonly Feature[];
}

export const EMPTY_BOARD: Board = { tiles: [], segments: [], links: [], features: [] };

const tileIndexes = new WeakMap<Board['tiles'], Map<number, LaidTile>>();

function squareKey([x, y]: Square): number {
  return x * 0x8000 + y;
}

export function tileAt({ tiles }: Pick<Board, 'tiles'>, at: Square): LaidTile | undefined {
  let index = tileIndexes.get(tiles);
  if (!index) {
    index = new Map();
    for (const tile of tiles) index.set(squareKey(tile.at), tile);
    tileIndexes.set(tiles, index);
  }
  const tile = index.get(squareKey(at));
  // Far-off squares can share a key with near ones.
  return tile?.at[0] === at[0] ? tile : undefined;
}

/** What readers call a segment, which may play as a kind with another name. */
export function nameOf({ name, kind }: Segment): string {
  return name ?? kind;
}

export function segmentById(board: Board, id: SegmentId): Segment {
  return board.segments[id] as Segment;
}

export function featureOf(board: Board, id: SegmentId): Feature {
  return board.features[id] as Feature;
}

export function allFeatures(board: Board): Feature[] {
  return board.features.filter((feature, id) => feature.id === id);
}

export function segmentOnSide(tile: LaidTile | undefined, side: Side): Segment | undefined {
  return tile?.segments.find(({ sides }) => sides.includes(side));
}

/** The tile on which a segment lies. */
export function tileOf(board: Board, { at }: Segment): LaidTile {
  return tileAt(board, at) as LaidTile;
}

/** What is printed there, although a rule may have changed its kind since. */
export function asPrinted(board: Board, segment: Segment): SegmentLayout {
  return tileOf(board, segment).layout.segments[segment.index] ?? segment;
}

/** The segments that a rule has linked to this one. */
export function linkedByRule(board: Board, { id }: Segment): Segment[] {
  return board.links
    .filter((link) => link.includes(id))
    .map(([a, b]) => segmentById(board, a === id ? b : a));
}

/** The segments that continue this one, across its tile's edges or by a rule's link. */
export function linkedSegments(board: Board, segment: Segment): Segment[] {
  const { at, sides, halves } = segment;
  const linked = linkedByRule(board, segment);
  for (const side of sides)
    for (const other of tileAt(board, beside(at, side))?.segments ?? [])
      if (other.sides.includes(FACING_SIDE[side])) linked.push(other);
  for (const half of halves)
    for (const other of tileAt(board, beside(at, sideOfHalf(half)))?.segments ?? [])
      if (other.halves.includes(FACING_HALF[half])) linked.push(other);
  return linked;
}

/** The empty squares that share an edge with a tile. */
export function openSquares(board: Board): Square[] {
  const open = new Map<number, Square>();
  for (const tile of board.tiles)
    for (const side of SIDES) {
      const at = beside(tile.at, side);
      if (!tileAt(board, at)) open.set(squareKey(at), at);
    }
  return [...open.values()];
}
